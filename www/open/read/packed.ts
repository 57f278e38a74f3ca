/** Many strings as one. It crosses from a worker in one copy, where an array would stall the page. */
export interface Packed {
  text: string;
  ends: Uint32Array;
}

export function pack(strings: readonly string[]): Packed {
  let end = 0;
  const ends = Uint32Array.from(strings, ({ length }) => (end += length));
  return { text: strings.join(""), ends };
}

export function stringAt({ text, ends }: Packed, index: number): string {
  return text.slice(ends[index - 1] ?? 0, ends[index] ?? 0);
}
