export { type ErrorCode, InklingError } from './error.js';
export type * from './genres.js';
export type { Live, LiveResult } from './live.js';
export type { ModuleSource } from './module.js';
export { createSolver, type Solver, type SolverOptions } from './solver.js';
export type * from './types.js';
