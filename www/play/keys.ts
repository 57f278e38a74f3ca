export type Action = "erase" | "undo" | "redo" | "notes" | "autoNotes" | "hint" | "dismiss" | "pause";
export type Command = Action | { digit: number; asNote: boolean };

const PLAIN: Partial<Record<string, Action>> = {
  backspace: "erase",
  delete: "erase",
  escape: "dismiss",
  n: "notes",
  a: "autoNotes",
  h: "hint",
  p: "pause",
  z: "undo",
  y: "redo",
};

function digitOf(event: KeyboardEvent): Command | undefined {
  const typed = /^\d$/.test(event.key) ? Number(event.key) : undefined;
  const [, block, printed] = /^(Numpad|Digit)(\d)$/.exec(event.code) ?? [];
  if (block === "Numpad") {
    // Windows hides Shift on the number pad: with Num Lock on, it sends End, Home or an arrow instead.
    const hiddenShift = typed === undefined && event.getModifierState("NumLock");
    return { digit: Number(printed), asNote: event.shiftKey || hiddenShift };
  }
  // If Shift was needed to type the digit, as on a French keyboard, it does not ask for a note.
  if (typed !== undefined) return { digit: typed, asNote: false };
  return block ? { digit: Number(printed), asNote: event.shiftKey } : undefined;
}

/** What a key press asks for, if anything. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey) return undefined;
  // In a script other than Latin, a letter is known by its place on the keyboard.
  const isForeign = /^[^ -~]$/.test(event.key) && event.code.startsWith("Key");
  const key = (isForeign ? event.code.slice(3) : event.key).toLowerCase();
  if (key === "z" && event.shiftKey) return "redo";
  if (event.ctrlKey || event.metaKey) return key === "z" || key === "y" ? PLAIN[key] : undefined;
  return digitOf(event) ?? PLAIN[key];
}
