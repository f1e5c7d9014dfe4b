/** A browser's store. It comes as a function, since a browser that is set to keep nothing throws at the mere mention. */
export type Keeper = () => Storage;

/** Uses a store, and gives undefined if the browser refuses or what it holds is damaged. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
