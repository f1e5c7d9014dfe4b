import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ring, twoWays } from '../../bindings/test/fixtures.js';
import { Library } from '../library.js';
import { emptied } from '../set/reshape.js';
import { type Saved, Shelf } from '../shelf.js';
import { Studio } from '../studio.js';
import { firstExample } from '../welcome.js';
import { resize, solver } from './bench.js';
import version1 from './stored-v1.json';
import version2 from './stored-v2.json';

// No two saves share a time.
let now = version2.savedAt;
Date.now = () => ++now;

function storage(items = new Map<string, string>()): () => Storage {
  return () => ({
    length: items.size,
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  });
}

const holding = (stored: object) => new Map([['inkling.work.abc', JSON.stringify(stored)]]);

/** Loads the page in a tab, as far as its storage goes. */
async function visit(lasting = storage(), tab = storage()) {
  const shelf = new Shelf(lasting, tab);
  const saved = shelf.last();
  const studio = new Studio(solver, saved ? await shelf.take(solver, saved) : [await firstExample(solver)]);
  studio.watch(() => shelf.save(studio.history.state, 'play'));
  const library = new Library(studio, shelf, () => firstExample(solver));
  const titles = () => shelf.all().flatMap(({ puzzle }) => puzzle.title ?? []);
  return { shelf, studio, library, titles, reload: () => visit(lasting, tab) };
}

const shaded = (...cells: string[]) => ({ cells: Object.fromEntries(cells.map((cell) => [cell, 'shaded'])) });

// Browsers hold these already. A change of format gets a new version and a file of its own beside them.
test('what version 1 stored opens whole, with its walls in the puzzle', async () => {
  const { studio, shelf } = await (await visit(storage(holding(version1)))).reload();
  assert.deepEqual(studio.puzzle.state, { ...version1.puzzle, walls: version1.walls });
  assert.deepEqual(studio.marks.state, version1.marks);
  assert.equal(shelf.all().length, 1);
});

test('what version 2 stored opens, and is written back the same', async () => {
  const items = holding(version2);
  await visit(storage(items));
  assert.deepEqual(
    [...items].map(([key, text]) => [key, JSON.parse(text) as unknown]),
    [['inkling.work.abc', { ...version2, savedAt: now }]],
  );
});

test("what is damaged, or a later release's, is passed over and left alone", async () => {
  const later = JSON.stringify({ ...version2, version: 3 });
  const kept = { 'inkling.work.a': later, 'inkling.work.b': '{"vers', 'inkling.work.c': 'null', other: '1' };
  const items = new Map(Object.entries(kept));
  assert.equal((await visit(storage(items))).shelf.all().length, 1);
  assert.deepEqual([...items].slice(0, 4), Object.entries(kept));
});

test('browsing through many examples costs nothing but examples that were only looked at', async () => {
  const { library, studio, titles } = await visit(storage(holding({ ...version1, isEdited: false })));
  await library.open({ genre: { name: 'Orchard', cells: ['tree', 'empty'] }, width: 2, height: 2, title: 'invented' });
  await library.open({ ...ring, title: 'generated' });
  await library.open({ ...ring, title: 'played' }, { isExample: true });
  studio.marks.set(shaded('r1c1'));
  for (const title of 'abcdefghijkl') await library.open({ ...ring, title }, { isExample: true });
  assert.deepEqual(titles(), [...'lkjihgfe', 'played', 'generated', 'invented', 'Kept for ever']);
  assert.deepEqual(
    library.inventions().map(({ name }) => name),
    ['Orchard'],
  );
});

test('Restart and Clear are undone after a reload, and that loses nothing either', async () => {
  let page = await visit();
  await page.library.open({ ...ring, clues: [...ring.clues, ...twoWays.clues] });
  page.studio.marks.set(shaded('r3c1', 'r3c2'));
  page.studio.marks.set({});
  page.studio.marks.set(shaded('r3c3'));
  page.studio.sketch.set({ puzzle: emptied(page.studio.puzzle.state), offcuts: [] });
  page = await page.reload();
  page.studio.history.undo();
  assert.equal(page.studio.puzzle.state.clues.length, 2);
  page.studio.history.undo();
  assert.deepEqual(page.studio.marks.state, shaded('r3c1', 'r3c2'));
  page = await page.reload();
  page.studio.history.undo();
  assert.deepEqual([page.studio.puzzle.state.clues, page.studio.marks.state.cells], [[], shaded('r3c3').cells]);
});

test('a board that was shrunk grows back whole after a reload', async () => {
  const page = await visit();
  await page.library.open(ring);
  await resize(page.studio, 1, 1);
  const { studio } = await page.reload();
  await resize(studio, 3, 3);
  assert.deepEqual(studio.puzzle.state.clues, ring.clues);
});

test('a link that is opened again goes on where it was left, unless it brings other marks', async () => {
  const { library, studio } = await visit();
  await library.open(ring, { marks: shaded('r1c1') });
  studio.marks.set(shaded('r1c2'));
  for (const marks of [{}, shaded('r1c1')]) {
    await library.open(twoWays);
    assert.equal(await library.open(ring, { marks }), true);
    assert.deepEqual([studio.marks.state, studio.history.state.opening.mode], [shaded('r1c2'), 'play']);
  }
  assert.equal(await library.open(ring, { marks: shaded('r3c3') }), false);
  assert.deepEqual(studio.marks.state, shaded('r3c3'));
  assert.equal(library.shelf.all().length, 4, 'the first example, the other puzzle and the two games');
});

test('a removed puzzle comes back by no undo, reload or other tab', async () => {
  const lasting = storage();
  const page = await visit(lasting);
  const { library, studio, shelf, titles } = page;
  for (const title of ['first', 'second', 'third']) await library.open({ ...ring, title });
  const other = await visit(lasting);
  for (const title of ['first', 'third']) await library.remove(shelf.all().find(({ puzzle }) => puzzle.title === title) as Saved);
  assert.equal(studio.puzzle.state.title, 'second');
  while (studio.history.canUndo) studio.history.undo();
  while (studio.history.canRedo) studio.history.redo();
  other.shelf.save(other.studio.history.state, 'set');
  await page.reload();
  assert.deepEqual(titles(), ['second']);
});

test('two tabs that edit one puzzle keep both versions, and each comes back to its own', async () => {
  const lasting = storage();
  const tabs = { first: await visit(lasting), second: await visit(lasting) };
  for (const [title, { studio }] of Object.entries(tabs)) studio.puzzle.set({ ...studio.puzzle.state, title });
  assert.deepEqual(tabs.first.titles().sort(), ['first', 'second']);
  for (const [title, tab] of Object.entries(tabs)) assert.equal((await tab.reload()).studio.puzzle.state.title, title);
});

test('a browser that keeps nothing is reported, and breaks nothing', async () => {
  const refuse = () => assert.fail('SecurityError');
  const { shelf, studio } = await visit(refuse, refuse);
  assert.equal(shelf.save(studio.history.state, 'set'), false);
});
