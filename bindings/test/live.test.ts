import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Clue, LiveResult } from 'inkling-solver';
import { clash, endless, openSolver, ring, seeded, twoWays } from './fixtures.js';

const solver = await openSolver();

function listen() {
  const heard: LiveResult[] = [];
  return { heard, live: solver.live((result) => heard.push(result)) };
}

test('each of many random edits gets the verdict and then the forced marks of a fresh call', async () => {
  const random = seeded(2);
  const verdicts = new Set();
  const { heard, live } = listen();
  for (const { id, example } of await solver.genres()) {
    if (!['slither', 'nurikabe', 'sudoku', 'mashu', 'heyawake', 'skatesweeper', 'tapa'].includes(id)) continue;
    const clues: (Clue | undefined)[] = [...example.clues];
    for (let edit = 0; edit < 25; edit++) {
      // Put a clue back, take it away, or give it the value of another of its kind.
      const at = random(clues.length);
      const [own, other] = [example.clues[at]!, example.clues[random(clues.length)]!];
      clues[at] = [own, own, undefined, other.kind === own.kind ? { ...other, at: own.at } : own][random(4)];
      const puzzle = { ...example, clues: clues.filter((clue) => clue !== undefined) };
      const { verdict, solutions } = await solver.check(puzzle);
      const cells = Object.entries(solutions[0]?.cells ?? {}).slice(0, random(3));
      const marks = verdict === 'unique' ? { cells: Object.fromEntries(cells) } : {};
      await live.update(puzzle, { marks });
      const { forced } = await solver.deduce(puzzle, { marks });
      const results = heard.splice(0);
      assert.deepEqual(results.map((result) => [result.verdict, result.forced]), [[verdict, undefined], [verdict, forced]]);
      for (const solution of results[0]!.solutions) assert.ok((await solver.verify(puzzle, solution)).solved);
      verdicts.add(verdict);
    }
  }
  assert.deepEqual(verdicts, new Set(['unique', 'multiple', 'none']));
});

test('work on an older edit is dropped, and only the newest is heard of', async () => {
  const { heard, live } = listen();
  await Promise.all([live.update(endless), live.update(clash), live.update('nonsense'), live.update(twoWays)]);
  assert.deepEqual(heard.map(({ verdict, complete }) => [verdict, complete]), [['multiple', undefined], ['multiple', true]]);
});

test('an edit that cannot be read is reported, and the next is served', async () => {
  const { heard, live } = listen();
  await live.update('nonsense');
  await live.update(ring);
  assert.deepEqual(heard.map(({ verdict, error }) => error?.code ?? verdict), ['bad-input', 'unique', 'unique']);
});

test('the options of live apply to each edit, and an update may override them', async () => {
  const verdicts: string[] = [];
  const live = solver.live(({ verdict, forced }) => forced && verdicts.push(verdict), { timeout: 20 });
  await live.update(endless);
  await live.update(twoWays, { timeout: Infinity, marks: { cells: { r1c2: 'shaded' } } });
  assert.deepEqual(verdicts, ['unknown', 'unique']);
});

test('nothing is heard after close, and sessions leave one another alone', async () => {
  const [closed, open] = [listen(), listen()];
  const updates = [closed.live.update(endless), open.live.update(ring)];
  closed.live.close();
  await Promise.all([...updates, closed.live.update(ring)]);
  assert.deepEqual([closed.heard.length, open.heard.length], [0, 2]);
});
