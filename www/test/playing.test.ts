import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Marks, Puzzle } from 'inkling-solver';
import { type Game, isBlank } from '../../bindings/board/cell-tools.js';
import { History } from '../../bindings/board/history.js';
import { cellNamed, middleOf } from '../../bindings/board/lattice.js';
import { playTools, progressOf } from '../../bindings/board/player.js';
import type { Tool } from '../../bindings/board/tool.js';
import { openSolver } from '../../bindings/test/fixtures.js';
import { drag, endsOf, enter, toolNamed } from './hand.js';

const solver = await openSolver();

async function gameOf(input: Puzzle | string): Promise<{ game: Game; tools: Tool[] }> {
  const { puzzle } = await solver.parse(input);
  const { layout, givens = {} } = await solver.describe(puzzle);
  const game = { puzzle, layout, givens, marks: new History<Marks>({}, () => undefined) };
  return { game, tools: playTools(game) };
}

test("every genre's example can be solved with its tools, with no dot or cross", async (t) => {
  for (const { id, example } of await solver.genres()) {
    await t.test(id, async () => {
      const { game, tools } = await gameOf(example);
      const { cells = {}, lines = {}, borders = {} } = (await solver.check(example)).solutions[0] ?? {};
      const isSolved = async () => (await solver.verify(example, progressOf(game))).solved;
      assert.equal(await isSolved(), false);
      for (const [place, value] of Object.entries(cells)) {
        if (isBlank(game.layout, value) || game.givens.cells?.[place] !== undefined) continue;
        const [node, tool] = [cellNamed(place), game.layout.numbers ? (tools[0] as Tool) : toolNamed(tools, 'Cells')];
        drag(tool, node);
        if (tool.pad.length > 0) enter(tool, node, value as number | string);
        else if (game.marks.state.cells?.[place] !== value) drag(tool, node);
      }
      for (const [place, count] of Object.entries(lines)) {
        const [from = '', to = ''] = place.split('-');
        for (let drawn = game.marks.state.lines?.[place] ?? 0; drawn < count; drawn++)
          drag(toolNamed(tools, 'Lines'), cellNamed(from), cellNamed(to));
      }
      for (const place of Object.keys(borders)) drag(toolNamed(tools, 'Borders'), ...endsOf(middleOf(place.split('-'))));
      assert.equal(await isSolved(), true);
    });
  }
});

test('a drag shades the cells that it passes, but no clue', async () => {
  const { game, tools } = await gameOf('genre: nurikabe\n. 1 .');
  drag(toolNamed(tools, 'Cells'), cellNamed('r1c1'), cellNamed('r1c3'));
  assert.deepEqual(game.marks.state, { cells: { r1c1: 'shaded', r1c3: 'shaded' } });
});

test('a tap between two islands lays a whole bridge, and a second doubles it', async () => {
  const { game, tools } = await gameOf('genre: hashikake\n2 . . 2');
  for (const count of [1, 2, 0]) {
    drag(toolNamed(tools, 'Lines'), middleOf(['r1c2', 'r1c3']));
    assert.deepEqual(game.marks.state.lines, { 'r1c1-r1c2': count, 'r1c2-r1c3': count, 'r1c3-r1c4': count });
  }
});

test('a click in a corner of a cell puts a triangle there', async () => {
  const { game, tools } = await gameOf({ genre: 'shakashaka', width: 2, height: 2 });
  toolNamed(tools, 'Cells').press({ point: { x: 0.4, y: 1.6 }, node: { x: 1, y: 1 }, reverse: false, again: false });
  assert.deepEqual(game.marks.state.cells, { r1c1: 'bottom-left' });
});

test('pencil marks go on and off one by one, and two digits make a number on a large board', async () => {
  const { game, tools } = await gameOf({ genre: 'sudoku', width: 16, height: 16 });
  for (const value of [3, 12, 5, 3]) enter(toolNamed(tools, 'Pencil'), cellNamed('r1c1'), value);
  for (const digit of '14') toolNamed(tools, 'Numbers').type(digit, cellNamed('r1c2'), false);
  assert.deepEqual(game.marks.state.cells, { r1c1: [12, 5], r1c2: 14 });
});
