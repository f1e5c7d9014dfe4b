import type { Amount, Layout } from '../genres.js';
import type { Puzzle } from '../types.js';

/** Works out an amount of a definition, such as `size-2`, for one puzzle. */
export function amountOf(amount: Amount, puzzle: Puzzle, layout: Layout): number {
  if (typeof amount === 'number') return amount;
  const [, factor = 1, name = amount, offset = 0] = /^(?:([2-9])\*)?(.+?)([+-]\d+)?$/.exec(amount) ?? [];
  const { width, height, regions } = puzzle;
  const holes = new Set(puzzle.holes);
  const cells = width * height - holes.size;
  const wholeRoom = layout.regions === 'boxes' ? width : cells;
  const measures: Record<string, number> = {
    width,
    height,
    size: Math.max(width, height),
    'width+height': width + height,
    cells,
    room: regions?.length ? Math.max(...regions.map((region) => region.filter((cell) => !holes.has(cell)).length)) : wholeRoom,
  };
  const option = puzzle.options?.[name] ?? layout.options?.find(({ id }) => id === name)?.default;
  return Number(factor) * (measures[name] ?? Number(option)) + Number(offset);
}
