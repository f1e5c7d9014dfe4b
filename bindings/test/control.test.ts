import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import type { Progress } from 'inkling-solver';
import { endless, link, openSolver, ring, searches, seeded } from './fixtures.js';

const solver = await openSolver();

test('a time-out is no error', async () => {
  const soon = { timeout: 20 };
  assert.deepEqual(await solver.check(endless, soon), { verdict: 'unknown', solutions: [], difference: [], warnings: [] });
  assert.deepEqual(await solver.count(endless, soon), { count: 0, exact: false, warnings: [] });
  assert.equal((await solver.hint(endless, soon)).kind, 'unknown');
  for (const name of ['deduce', 'walkthrough', 'conflict', 'redundant', 'suggest'] as const) {
    assert.equal((await solver[name](endless, soon))?.complete, false, name);
  }
  assert.equal((await solver.generate({ genre: 'sudoku', width: 25, ...soon })).complete, false);
  assert.equal((await solver.check(link, { timeout: Infinity })).verdict, 'unique');
});

test('an abort rejects with its reason, before a search or during it', async () => {
  const reason = new Error('enough');
  for (const name of searches) {
    await assert.rejects(solver[name](link, { signal: AbortSignal.abort(reason) }), reason);
    const controller = new AbortController();
    await assert.rejects(solver[name](endless, { signal: controller.signal, onProgress: () => controller.abort(reason) }), reason);
  }
  await assert.rejects(solver.generate({ genre: 'sudoku', width: 25, signal: AbortSignal.timeout(5) }), { name: 'TimeoutError' });
  assert.equal((await solver.check(link)).verdict, 'unique');
});

test('verify reports progress, and heeds its time-out and its signal', async () => {
  const rule = { rule: 'count', of: 'unshaded', at: 'unshaded', in: 'cross', max: 20_000 };
  const slow = { width: 10_000, height: 1, genre: { cells: ['shaded', 'unshaded'], rules: Array(200).fill(rule) } };
  const controller = new AbortController();
  await assert.rejects(solver.verify(slow, {}, { signal: controller.signal, onProgress: () => controller.abort() }), { name: 'AbortError' });
  assert.deepEqual(await solver.verify(slow, {}, { timeout: 300 }), { solved: false, violations: [], complete: false, warnings: [] });
});

test('a call that has settled lets go of its signal', async () => {
  const { signal } = new AbortController();
  await solver.check(link, { signal });
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});

test('progress rises while a search runs, and a short call overtakes it', async () => {
  const controller = new AbortController();
  const reports: Progress[] = [];
  let long: Promise<unknown> | undefined;
  await new Promise<void>((resolve) => {
    long = solver.check(endless, { signal: controller.signal, onProgress: (progress) => reports.push(progress) > 2 && resolve() });
  });
  assert.equal((await solver.check(link)).verdict, 'unique');
  controller.abort();
  await assert.rejects(long!, { name: 'AbortError' });
  const [first, last] = [reports[0]!, reports.at(-1)!];
  assert.ok(last.elapsed > first.elapsed && last.conflicts > first.conflicts && last.solutions === 0);
});

test('of 1,000 overlapping calls with random aborts, each settles with its own answer', async () => {
  const random = seeded(1);
  const calls = Array.from({ length: 1000 }, async (_, i) => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const sort = random(20);
    if (sort < 6) setTimeout(() => controller.abort(i), random(400));
    if (sort === 0) return assert.rejects(solver.check(endless, options), (reason) => reason === i);
    try {
      if (i % 2 === 0) assert.equal((await solver.parse({ ...ring, title: `${i}` }, options)).puzzle.title, `${i}`);
      else {
        // With one shaded cell in a row, there are as many solutions as cells.
        const genre = { cells: ['shaded', 'unshaded'], rules: [{ rule: 'count', of: 'shaded', in: 'row', min: 1, max: 1 }] };
        const width = 1 + (i % 61);
        assert.deepEqual(await solver.count({ genre, width, height: 1 }, options), { count: width, exact: true, warnings: [] });
      }
    } catch (reason) {
      if (reason !== i) throw reason;
    }
  });
  await Promise.all(calls);
  assert.equal((await solver.check(link)).verdict, 'unique');
});

test('more long calls than may be paused at once all end on time', async () => {
  const results = await Promise.all(Array.from({ length: 12 }, (_, i) => solver.check(endless, { timeout: 100 + 10 * i })));
  assert.deepEqual(new Set(results.map(({ verdict }) => verdict)), new Set(['unknown']));
});
