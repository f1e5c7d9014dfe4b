import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSolver } from '../../bindings/test/fixtures.js';
import { type Saved, Shelf } from '../shelf.js';
import { workOn } from '../studio.js';
import golden from './stored-v1.json';

const solver = await openSolver();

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

const titled = async (title: string, isEdited: boolean) => ({
  ...(await workOn(solver, { genre: 'nurikabe', width: 2, height: 2, title })),
  isEdited,
});
const titles = (shelf: Shelf) => shelf.all().map(({ puzzle }) => puzzle.title);

// Browsers hold this already. A change of format gets a new version and a file of its own beside it.
test('what version 1 stored opens, and is written back the same', async (t) => {
  t.mock.method(Date, 'now', () => golden.savedAt);
  const items = new Map([['inkling.work.abc', JSON.stringify(golden)]]);
  const shelf = new Shelf(storage(items), storage());
  const saved = shelf.last() as Saved;
  const work = await shelf.take(solver, saved);
  items.clear();
  assert.ok(shelf.save(work, saved.mode));
  assert.deepEqual(
    [...items].map(([key, text]) => [key, JSON.parse(text) as unknown]),
    [['inkling.work.abc', golden]],
  );
});

test("what is damaged, or a later release's, is passed over and left alone", async () => {
  const kept = { 'inkling.work.a': '{"version":2,"puzzle":{}}', 'inkling.work.b': '{"vers', 'inkling.work.c': 'null', other: '1' };
  const items = new Map(Object.entries(kept));
  const shelf = new Shelf(storage(items), storage());
  assert.equal(shelf.last(), undefined);
  shelf.save(await titled('new', false), 'set');
  assert.deepEqual([...items].slice(0, 4), Object.entries(kept));
});

test('browsing through many puzzles never costs an edited one', async (t) => {
  let now = 0;
  t.mock.method(Date, 'now', () => ++now);
  const shelf = new Shelf(storage(), storage());
  shelf.save(await titled('mine', true), 'set');
  for (const name of 'abcdefghijkl') shelf.save(await titled(name, false), 'set');
  assert.deepEqual(titles(shelf), [...'lkjihgfe', 'mine']);
});

test('two tabs that edit one puzzle keep both versions, and each comes back to its own', async () => {
  const lasting = storage();
  const [first, second] = [new Shelf(lasting, storage()), new Shelf(lasting, storage())];
  const work = await titled('shared', true);
  first.save(work, 'set');
  const taken = await second.take(solver, second.last() as Saved);
  second.save({ ...taken, puzzle: { ...taken.puzzle, title: 'second' } }, 'set');
  first.save({ ...work, puzzle: { ...work.puzzle, title: 'first' } }, 'set');
  assert.deepEqual(titles(first).sort(), ['first', 'second']);
  assert.deepEqual([first.last()?.puzzle.title, second.last()?.puzzle.title], ['first', 'second']);
});

test('a browser that keeps nothing is reported, and breaks nothing', async () => {
  const refuse = () => assert.fail('SecurityError');
  const shelf = new Shelf(refuse, refuse);
  assert.equal(shelf.last(), undefined);
  assert.equal(shelf.save(await titled('lost', true), 'set'), false);
});
