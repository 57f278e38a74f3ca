import type { JSX } from "preact";

const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  autoNotes: "M4 4h16v16H4zM8 8.5h.5M11.75 8.5h.5M15.5 8.5h.5M8 12h.5M15.5 12h.5M8 15.5h.5M11.75 15.5h.5",
  hint: "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  previous: "m14 6-6 6 6 6",
  last: "m7 6 6 6-6 6M17 6v12",
  close: "m6 6 12 12M18 6 6 18",
  link: "m10 14 4-4M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  dots: "M4.3 12a.7.7 0 1 0 0-.01M11.3 12a.7.7 0 1 0 0-.01M18.3 12a.7.7 0 1 0 0-.01",
};

export type IconName = keyof typeof PATHS;

/** A small picture beside a word. It says nothing to a screen reader. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
