import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, link, openSolver } from './fixtures.js';

const solver = await openSolver();

const pattern = { rule: 'forbid', of: 'a', pattern: Array<string>(16).fill('#.#####.########').with(0, '#'.repeat(16)) };
const expanding = { width: 100, height: 100, genre: { cells: ['a', 'b'], rules: Array(10).fill(pattern) } };

test('a signal holds while a huge input is read, and a time-out too while a model is built', async () => {
  const clue = { kind: 'number', at: ['r1c1'], value: 2 };
  const huge = { genre: 'slither', width: 100, height: 100, clues: Array<typeof clue>(39_000).fill(clue) };
  // Each would be refused, were it given the time.
  for (const input of [expanding, huge]) {
    await assert.rejects(solver.check(input, { signal: AbortSignal.timeout(5) }), { name: 'TimeoutError' });
  }
  assert.equal((await solver.check(expanding, { timeout: 5 })).verdict, 'unknown');
  assert.equal((await solver.check(link)).verdict, 'unique');
});

test('what is too large is refused in bounded memory, and the next call is served', async () => {
  await assertRefused(solver.check('1'.repeat(5 << 20)), 'too-large', /the limit is 4194304/);
  await assertRefused(solver.check(`{"clues": ${'['.repeat(1e6)}`), 'too-large', /nests more than 64 deep/);
  await assertRefused(solver.check(expanding), 'too-large', /need more than 256 MB/);
  assert.equal((await solver.check(link)).verdict, 'unique');
  const megabytes = process.resourceUsage().maxRSS >> 10;
  assert.ok(megabytes < 1500, `${megabytes} MB`);
});
