import type { JSX } from "preact";

interface Props {
  title: string | undefined;
  onChange: (title: string) => void;
}

/** Nothing for a problem that came without a title. */
export function TitleField({ title, onChange }: Props): JSX.Element | null {
  if (title === undefined) return null;
  return (
    <label class="field">
      Title
      <input type="text" value={title} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
