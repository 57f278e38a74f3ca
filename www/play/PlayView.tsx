export function PlayView(): null {
  return null;
}
