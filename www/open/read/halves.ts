// One course keeps a problem's variables in NAME.var and its constraints in NAME.con.
// Browsers and editors add to such names, as in `ex1 (1).var` and `ex1.var.txt`.

const HALF = /^(.*?)(?: ?\(\d+\))?\.(var|con)(?: ?\(\d+\))?(?:\.txt)?$/i;

function halfOf({ name }: File): { stem: string; half: string } | undefined {
  const [, stem = "", half] = HALF.exec(name.toLowerCase()) ?? [];
  return half ? { stem, half } : undefined;
}

/** The extension of the half that is missing, if these files are one half alone. */
export function missingHalf(files: File[]): string | undefined {
  const half = files.length === 1 && files[0] ? halfOf(files[0])?.half : undefined;
  return half && (half === "var" ? ".con" : ".var");
}

/** The files in groups that are each read as one text. Two halves that come alone need not share a name. */
export function paired(files: File[]): File[][] {
  const halves = files.map(halfOf);
  const groups: File[][] = [];
  const waiting = new Map<string, File[]>();
  for (const [index, file] of files.entries()) {
    const { stem, half } = halves[index] ?? {};
    const key = (half: string): string => (files.length === 2 ? half : `${stem}.${half}`);
    const other = half && key(half === "var" ? "con" : "var");
    const partner = other && waiting.get(other);
    if (partner) {
      partner.push(file);
      waiting.delete(other);
    } else {
      const group = [file];
      groups.push(group);
      if (half) waiting.set(key(half), group);
    }
  }
  return groups;
}
