export function PuzzleTools(): null {
  return null;
}
