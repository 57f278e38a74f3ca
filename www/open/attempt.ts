/** For storage, which may be blocked, full or damaged: nothing if `use` throws. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
