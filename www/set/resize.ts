import { cellName, cellNamed, middleOf, type Size } from '../../bindings/board/lattice.js';
import type { Clue, Layout, Place } from '../../bindings/index.js';
import type { Draft } from '../studio.js';
import { admits, isSpread, kindOf } from './clues.js';
import { labelsOf, withRegions } from './regions.js';
import { fits } from './values.js';

/** Takes all clues and regions off the board. A bank of shapes stays, as part of the rules. */
export function emptied({ regions, clues, ...rest }: Draft): Draft {
  return { ...rest, clues: clues.filter(({ at, value }) => !at && String(value).includes('#')) };
}

/** Moves the right and bottom edges, with the clues outside them. Clues that no longer fit are dropped. */
export function resized(old: Draft, layout: Layout, size: Size): Draft {
  const { regions, ...rest } = old;
  let puzzle: Draft = { ...rest, ...size };
  if (regions && layout.regions === 'rooms') puzzle = withRegions({ ...puzzle, clues: [] }, layout, labelsOf(old, layout));

  function moved(place: Place): Place {
    const { x, y } = cellNamed(place);
    return cellName({ x: x > 2 * old.width ? 2 * size.width + 1 : x, y: y > 2 * old.height ? 2 * size.height + 1 : y });
  }

  function kept(clue: Clue): Clue[] {
    const kind = kindOf(layout, clue);
    if (!kind || !fits(kind.value, clue.value ?? null, { puzzle, layout })) return [];
    if (!clue.at) return [clue];
    const at = kind.at === 'outside' ? clue.at.map(moved) : clue.at;
    const isCutOff = (place: Place) => {
      const [was, is] = [cellNamed(clue.at?.[0] ?? place), cellNamed(place)];
      return (is.x > 2 * size.width && was.x < 2 * old.width) || (is.y > 2 * size.height && was.y < 2 * old.height);
    };
    const nodes = isSpread(kind) ? at.map(cellNamed) : [middleOf(at)];
    const stands = nodes.every((node) => admits(kind, node, size)) && !(kind.at === 'outside' && at.some(isCutOff));
    return stands ? [{ ...clue, at }] : [];
  }

  return { ...puzzle, clues: old.clues.flatMap(kept) };
}
