import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Input } from 'inkling-solver';
import { assertRefused, endless, link, nurikabe, openSolver, ring, searches } from './fixtures.js';

const solver = await openSolver();

test('every call refuses an input with its code, its cause and its place', async () => {
  const calls = [
    ...[...searches, 'parse' as const, 'describe' as const].map((name) => (input: Input) => solver[name](input)),
    (input: Input) => solver.verify(input, {}),
    (input: Input) => solver.format(input, 'json'),
  ];
  for (const call of calls) {
    await assertRefused(call('hello'), 'bad-input', /"hello" is no puzzle/);
    await assertRefused(call(JSON.stringify(ring).slice(0, -5)), 'bad-input', /cut short/);
    await assertRefused(call(nurikabe(2, 2, { r3c1: 1 })), 'bad-input', /clues\[0\]\.at: r3c1 is off the 2×2 board/);
    await assertRefused(call({ ...ring, genre: 'nurikab' }), 'unsupported', /the nearest is "nurikabe"/);
    await assertRefused(call({ ...ring, options: { torus: true } }), 'unsupported', /"torus"/);
    await assertRefused(call({ ...ring, genre: { extends: 'nurikabe', rules: [{ rule: 'magic' }] } }), 'unsupported', /genre\.rules\[0\]\.rule/);
    await assertRefused(call({ ...ring, width: 101, height: 100 }), 'too-large', /10000 cells/);
  }
  assert.equal((await solver.check(ring)).verdict, 'unique');
});

test('arguments that the types forbid reject, and never throw', async () => {
  const wrong = (value: unknown) => value as never;
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  await assertRefused(solver.check(wrong(undefined)), 'bad-input', /empty/);
  await assertRefused(solver.check(wrong(circular)), 'bad-input', /the input cannot be written as JSON/);
  await assertRefused(solver.check(link, wrong({ mark: {} })), 'bad-input', /options: unknown key "mark"; the nearest is "marks"/);
  await assertRefused(solver.check(link, { timeout: -1 }), 'bad-input', /options\.timeout/);
  await assertRefused(solver.check(link, { timeout: wrong('5') }), 'bad-input', /options\.timeout/);
  await assertRefused(solver.check(link, { signal: wrong(new AbortController()) }), 'bad-input', /options\.signal/);
  await assertRefused(solver.count(link, { limit: 0 }), 'bad-input', /options\.limit/);
  await assertRefused(solver.verify(ring, { cells: { r9c9: 'shaded' } }), 'bad-input', /marks\.cells\.r9c9/);
  await assertRefused(solver.format(link, wrong('pzrp')), 'unsupported', /the nearest is "pzpr"/);
  await assertRefused(solver.format(link, 'fpuzzles'), 'unsupported', /./);
  await assertRefused(solver.generate(wrong(undefined)), 'bad-input', /genre/);
  await assertRefused(solver.generate({ genre: 'tapa', difficulty: 'herd' }), 'bad-input', /the nearest is "hard"/);
  assert.equal((await solver.check(link, wrong({ marks: null, signal: null, timeout: null, onProgress: null }))).verdict, 'unique');
});

test('close rejects the calls in flight and all later ones, and leaves other solvers alone', async () => {
  const doomed = await openSolver();
  const inFlight = doomed.check(endless);
  doomed.close();
  doomed.close();
  await assertRefused(inFlight, 'closed', /closed/);
  await assertRefused(doomed.genres(), 'closed', /closed/);
  assert.equal((await solver.check(link)).verdict, 'unique');
});
