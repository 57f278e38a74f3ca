import type { JSX } from "preact";
import { thousands } from "../../ui/text.ts";

export const PAGE_SIZE = 8;

interface Props {
  /** In the plural, such as "puzzles". */
  things: string;
  count: number;
  page: number;
  onPage: (page: number) => void;
}

/** The numbers of the items on a page. */
export function onPage(page: number, count: number): number[] {
  const first = page * PAGE_SIZE;
  return Array.from({ length: Math.min(PAGE_SIZE, count - first) }, (_, index) => first + index);
}

/** Nothing while one page holds them all. */
export function Pager({ things, count, page, onPage }: Props): JSX.Element | null {
  if (count <= PAGE_SIZE) return null;
  const last = Math.ceil(count / PAGE_SIZE) - 1;
  const turn = (name: string, sign: string, to: number): JSX.Element => {
    const possible = to !== page && to >= 0 && to <= last;
    return (
      <button
        type="button"
        aria-label={`${name} ${things}`}
        aria-disabled={!possible}
        onClick={() => possible && onPage(to)}
      >
        {sign}
      </button>
    );
  };
  return (
    <div class="list-pager">
      {turn("First", "«", 0)}
      {turn("Previous", "‹", page - 1)}
      <span class="note">
        {thousands(page * PAGE_SIZE + 1)}–{thousands(Math.min((page + 1) * PAGE_SIZE, count))} of{" "}
        {thousands(count)}
      </span>
      {turn("Next", "›", page + 1)}
      {turn("Last", "»", last)}
    </div>
  );
}
