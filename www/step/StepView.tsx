export function StepView(): null {
  return null;
}
