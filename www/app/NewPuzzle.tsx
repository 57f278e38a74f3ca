export function NewPuzzle(_: { onClose: () => void }): null {
  return null;
}
