import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellNamed, middleOf } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';
import { seeded } from '../../bindings/test/fixtures.js';
import { wallsOf } from '../set/regions.js';
import type { Studio } from '../studio.js';
import { benchFor, cluesOf, resize, solver } from './bench.js';
import { drag, endsOf, enter, toolNamed } from './hand.js';

/** What a setter sees of a puzzle, in no order. */
function seen({ puzzle: { state: puzzle }, genre }: Studio) {
  const { width, height, clues, holes = [] } = puzzle;
  const walls = [...wallsOf(puzzle, genre.layout)].sort();
  return { width, height, clues: clues.map((clue) => JSON.stringify(clue)).sort(), holes: holes.toSorted(), walls };
}

const sweep = (tools: Tool[], name: string, first: string, ...others: string[]) =>
  drag(toolNamed(tools, name), cellNamed(first), ...others.map(cellNamed));

const toggleWall = (tools: Tool[], side: string) => drag(toolNamed(tools, 'Borders'), ...endsOf(middleOf(side.split('-'))));

test("every genre's example is whole again after any resizes that end at its size", async (t) => {
  const below = seeded(1);
  for (const { id, example, layout } of await solver.genres()) {
    await t.test(id, async () => {
      const { studio } = await benchFor(example);
      const before = seen(studio);
      for (let turn = 0; turn < 4; turn++) {
        const width = 3 + below(example.width);
        await resize(studio, width, layout.square ? width : 3 + below(example.height));
      }
      await resize(studio, example.width, example.height);
      assert.deepEqual(seen(studio), before);
      assert.equal(studio.sketch.state.offcuts.flatMap(({ clues }) => clues).length, 0);
    });
  }
});

test('resizing moves the clues beyond the far edges, and sets aside only what no longer fits', async () => {
  const clues = cluesOf('view r5c1 = 2\nview r5c4 = 2\nview r1c5 = 4\nnumber r4c4 = 1\nnumber r1c1 = 3');
  const { studio } = await benchFor({ genre: 'skyscrapers', width: 4, height: 4, clues });
  await resize(studio, 3, 3);
  assert.deepEqual(studio.puzzle.state.clues, cluesOf('view r4c1 = 2\nnumber r1c1 = 3'));
});

test('what is set aside outlasts other edits, and gives way to a newer clue', async () => {
  const clues = cluesOf('number r1c1 = 6\nnumber r6c6 = 1');
  const { studio, tools } = await benchFor({ genre: 'sudoku', width: 6, height: 6, clues });
  sweep(tools, 'Grow region', 'r1c3', 'r1c4');
  const { walls } = seen(studio);
  await resize(studio, 4, 4);
  enter(toolNamed(tools, 'Number'), cellNamed('r1c1'), 2);
  await resize(studio, 6, 6);
  assert.deepEqual(studio.puzzle.state.clues, cluesOf('number r6c6 = 1\nnumber r1c1 = 2'));
  assert.deepEqual(seen(studio).walls, walls);
});

test('loose walls and holes outlast resizing and work on other regions', async () => {
  const { studio, tools } = await benchFor({ genre: 'heyawake', width: 6, height: 6, walls: ['r5c5-r5c6'], holes: ['r6c1'] });
  sweep(tools, 'New region', 'r1c1', 'r1c2');
  sweep(tools, 'Grow region', 'r1c1', 'r2c1');
  await resize(studio, 7, 6);
  assert.deepEqual(studio.puzzle.state.walls, ['r5c5-r5c6']);
  await resize(studio, 3, 3);
  assert.deepEqual([studio.puzzle.state.walls, studio.puzzle.state.holes], [undefined, undefined]);
  await resize(studio, 6, 6);
  assert.deepEqual([studio.puzzle.state.walls, studio.puzzle.state.holes], [['r5c5-r5c6'], ['r6c1']]);
  sweep(tools, 'New region', 'r5c5', 'r5c6');
  assert.equal(studio.puzzle.state.walls, undefined, 'a region that is dragged across a wall is one piece');
});

test('two numbered rooms that are joined have both numbers again when they are parted', async () => {
  const clues = cluesOf('number r1c1 = 1\nnumber r1c2 = 0');
  const { studio, tools } = await benchFor({ genre: 'heyawake', width: 2, height: 1, clues, regions: [['r1c1'], ['r1c2']] });
  const before = seen(studio);
  for (const join of [() => toggleWall(tools, 'r1c1-r1c2'), () => sweep(tools, 'Grow region', 'r1c1', 'r1c2')]) {
    join();
    assert.equal(studio.puzzle.state.clues.length, 1);
    toggleWall(tools, 'r1c1-r1c2');
    assert.deepEqual(seen(studio), before);
  }
});

test('cells that are cut out come back with their clues and walls, in any order', async (t) => {
  for (const { id, example } of await solver.genres()) {
    await t.test(id, async () => {
      const { studio, tools } = await benchFor(example);
      const before = seen(studio);
      sweep(tools, 'Cut out', 'r1c1', 'r1c3');
      sweep(tools, 'Cut out', 'r2c2');
      const { holes } = (await solver.parse(studio.puzzle.state, { draft: true })).puzzle;
      assert.deepEqual(holes, [...(example.holes ?? []), 'r1c1', 'r1c2', 'r1c3', 'r2c2']);
      for (const cell of ['r1c2', 'r2c2', 'r1c1', 'r1c3']) sweep(tools, 'Cut out', cell);
      assert.deepEqual(seen(studio), before);
      assert.deepEqual(studio.sketch.state.offcuts, []);
    });
  }
});

test('a hole takes no clue, and the last cell is not cut out', async () => {
  const { studio, tools } = await benchFor({ genre: 'nurikabe', width: 3, height: 1 });
  sweep(tools, 'Cut out', 'r1c1', 'r1c3');
  assert.deepEqual(studio.puzzle.state.holes, ['r1c1', 'r1c2']);
  assert.equal(toolNamed(tools, 'Number').actsOn(cellNamed('r1c1')), false);
});

test('a board that shrinks to its holes keeps one cell', async () => {
  const { studio } = await benchFor({ genre: 'nurikabe', width: 3, height: 2, holes: ['r1c1', 'r1c2', 'r2c1', 'r2c2'] });
  await resize(studio, 2, 2);
  assert.deepEqual(studio.puzzle.state.holes, ['r1c1', 'r1c2', 'r2c1']);
});

test("an edit keeps the player's marks in every layer, but for those that have no place left", async () => {
  const genre = { numbers: { from: 1, to: 'size' }, layers: [{ name: 'colour', states: ['black', 'white'] }], lines: 'sides' };
  const marks = {
    cells: { r1c1: [2], r1c2: 3, r2c2: 1 },
    lines: { 'r1c1-r1c2': 1, 'r1c2-r2c2': 1 },
    layers: { colour: { r1c1: 'black', r2c2: 'white', r3c3: 'black' } },
  };
  const { studio, tools } = await benchFor({ genre, width: 3, height: 3 }, marks);
  sweep(tools, 'Cut out', 'r2c2');
  await resize(studio, 2, 2);
  const left = { cells: { r1c1: [2] }, lines: { 'r1c1-r1c2': 1 }, borders: {}, layers: { colour: { r1c1: 'black' } } };
  assert.deepEqual(studio.marks.state, left);
  studio.history.undo();
  studio.history.undo();
  assert.deepEqual(studio.marks.state, marks);
});
