export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** The least value that this share of them do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Groups items by a key, in the order of the keys. */
export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const keys = [...new Set(items.map(keyOf))].sort();
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** Groups items by genre, and ends with all of them together. */
export function byGenre<Item extends { genre: string }>(items: Item[]): [string, Item[]][] {
  return [...grouped(items, (item) => item.genre), ['**all**', items]];
}
