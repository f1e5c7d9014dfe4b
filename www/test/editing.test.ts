import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellNamed } from '../../bindings/board/lattice.js';
import { benchFor, cluesOf } from './bench.js';
import { drag, key, toolNamed } from './hand.js';

test('a line or cage is changed by dragging it, and never lies hidden under a copy', async (t) => {
  const rows: [tool: string, before: string, dragged: string, after: string][] = [
    ['Thermometer', 'thermometer r1c1 r1c2', 'r1c2 r2c2', 'thermometer r1c1 r1c2 r2c2'],
    ['Thermometer', 'thermometer r1c1 r1c2 r1c3', 'r1c3 r1c2', 'thermometer r1c1 r1c2'],
    ['Thermometer', 'thermometer r1c1 r1c2', 'r1c2 r1c1', ''],
    ['Thermometer', 'thermometer r1c1 r1c2', 'r1c1 r1c2', 'thermometer r1c1 r1c2'],
    ['Thermometer', 'thermometer r1c1 r1c2', 'r1c1 r1c3', 'thermometer r1c1 r1c2 r1c3'],
    ['Thermometer', 'thermometer r1c1 r1c2 r1c3', 'r1c1 r1c2', 'thermometer r1c1 r1c2'],
    ['Thermometer', 'thermometer r1c1 r1c2', 'r1c3 r1c1', 'thermometer r1c3 r1c2 r1c1'],
    ['Arrow', 'arrow r1c1 r1c2', 'r1c1 r2c1', 'arrow r1c1 r1c2\narrow r1c1 r2c1'],
    ['Arrow', 'arrow r1c1 r1c2 r1c3', 'r1c1 r1c2 r2c2', 'arrow r1c1 r1c2 r1c3\narrow r1c1 r1c2 r2c2'],
    ['German whisper', 'whisper r1c1 r1c2 = 3', 'r1c1 r2c1', 'whisper r2c1 r1c1 r1c2 = 3'],
    ['Cage', 'cage r1c1 r1c2 = 7', 'r1c2 r2c2', 'cage r1c1 r1c2 r2c2 = 7'],
    ['Cage', 'cage r1c1 r1c2 r1c3 = 7', 'r1c2 r1c1', 'cage r1c1 r1c2 = 7'],
    ['Cage', 'cage r1c1 r1c2 = 7', 'r1c1', 'cage r1c1 r1c2 = 7'],
    ['Cage', 'cage r1c1 r1c2 = 7', 'r1c3 r1c1', 'cage r1c3 r1c2 r1c1 = 7'],
  ];
  for (const [name, before, dragged, after] of rows) {
    await t.test(`${before}, then ${dragged}`, async () => {
      const { studio, tools } = await benchFor({ genre: 'sudoku', width: 6, height: 6, clues: cluesOf(before) });
      const [first = '', ...others] = dragged.split(' ');
      drag(toolNamed(tools, name), cellNamed(first), ...others.map(cellNamed));
      assert.deepEqual(studio.puzzle.state.clues, after ? cluesOf(after) : []);
    });
  }
});

test('a cell is taken out of an area, unless that would break it', async () => {
  const genre = { cells: ['shaded', 'unshaded'], clues: [{ kind: 'pen', at: 'area' }] };
  const { studio, tools } = await benchFor({ genre, width: 3, height: 1, clues: cluesOf('pen r1c1 r1c2 r1c3') });
  for (const cell of ['r1c2', 'r1c3']) key(toolNamed(tools, 'Pen'), cellNamed(cell), 'x');
  assert.deepEqual(studio.puzzle.state.clues, cluesOf('pen r1c1 r1c2'));
});

test('digits join only while they come together, and one that is refused blocks no other', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const list = (min: number, max: number) => ({ type: 'list', min: 1, max: 4, of: { type: 'number', min, max } });
  const rows: [type: object, keys: string, want: unknown, refusals: number][] = [
    [list(1, 99), '4 5', [45], 0],
    [list(1, 99), '4 away 5', [5], 0],
    [list(1, 99), '4 wait 5', [4, 5], 0],
    [list(1, 99), '0 3', [3], 1],
    [list(1, 99), '? 3', [3], 1],
    [list(1, 6), '2 9 3', [2, 3], 1],
    [list(3, 20), '1 2', [12], 0],
    [list(3, 20), '1 , 4', [4], 0],
    [list(3, 15), '1 7 4', [7, 4], 0],
    [{ type: 'number', min: 1, max: 99 }, '4 away 5', 5, 0],
    [{ type: 'number', min: 1, max: 99 }, '4 wait 5', 5, 0],
    [{ type: 'number', min: 1, max: 99 }, '1 0', 10, 0],
    [{ type: 'tuple', parts: [1, 2].map(() => ({ type: 'number', min: 1, max: 5 })) }, '9 2 0 3', [2, 3], 2],
  ];
  for (const [value, keys, want, refusals] of rows) {
    const genre = { cells: ['shaded', 'unshaded'], clues: [{ kind: 'sum', at: 'outside', value }] };
    const { studio, editors } = await benchFor({ genre, width: 4, height: 4 });
    const editor = editors[0] ?? assert.fail();
    const onRefuse = (editor.onRefuse = t.mock.fn());
    for (const each of keys.split(' ')) {
      if (each === 'away') editor.end();
      else if (each === 'wait') now += 5000;
      else editor.type(each, cellNamed('r0c1'));
    }
    assert.deepEqual([studio.puzzle.state.clues[0]?.value, onRefuse.mock.callCount()], [want, refusals], keys);
  }
});

test('clicks on the chosen cell count up, but never over a number that was typed', async () => {
  const { studio, tools } = await benchFor({ genre: 'nurikabe', width: 3, height: 3 });
  const [tool, node] = [toolNamed(tools, 'Number'), cellNamed('r1c1')];
  const click = () => tool.press({ point: node, node, reverse: false, again: true }).end?.();
  click();
  click();
  assert.deepEqual(studio.puzzle.state.clues, cluesOf('number r1c1 = 2'));
  key(tool, node, '7');
  click();
  assert.deepEqual(studio.puzzle.state.clues, cluesOf('number r1c1 = 7'));
});
