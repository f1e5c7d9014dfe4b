import { type Checked, createSolver } from 'inkling-solver';

const solver = await createSolver();
const checked: Checked = await solver.check('https://puzz.link/p?slither/5/5/g2732c8126cg28a');
// @ts-expect-error The types must be real, and not any.
checked.verdict satisfies number;
document.querySelector('output')!.textContent = checked.verdict;
