import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Marks, Puzzle, Verdict } from 'inkling-solver';
import { openSolver } from './fixtures.js';

interface Case {
  puzzle: Puzzle;
  verdict: Verdict;
  count?: number;
  solution?: Marks;
  /** It leaves out the lines that are never drawn. */
  forced?: Marks;
}

const path = '../shared/cases/founding.jsonl';

function drawn({ cells = {}, lines = {} }: Marks): Marks {
  return { cells, lines: Object.fromEntries(Object.entries(lines).filter(([, count]) => count > 0)) };
}

test('each founding case gets its labels', { skip: !existsSync(path) && `${path} is not here` }, async () => {
  const solver = await openSolver();
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const { puzzle, verdict, count, solution, forced } = JSON.parse(line) as Case;
    const checked = await solver.check(puzzle);
    assert.equal(checked.verdict, verdict, line);
    if (solution) assert.deepEqual(drawn(checked.solutions[0]!), drawn(solution), line);
    if (count !== undefined) assert.deepEqual(await solver.count(puzzle), { count, exact: true, warnings: [] }, line);
    if (forced) assert.deepEqual(drawn((await solver.deduce(puzzle)).forced), drawn(forced), line);
  }
});
