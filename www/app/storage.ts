/** Storage may be forbidden, full or damaged. The page then merely forgets. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
