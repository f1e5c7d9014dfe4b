import type { Unexplained } from './types.js';

export type ErrorCode = 'bad-input' | 'unsupported' | 'too-large' | 'closed' | 'internal';

/** What a call rejects with, unless it was aborted. The message names the cause and the place. */
export class InklingError extends Error {
  override readonly name = 'InklingError';
  readonly code: ErrorCode;
  /** What a link draws or says without naming a rule. Call again with the option `assign` to read it. */
  readonly unexplained: Unexplained[];
  /** Where a mistake in a genre's definition is, as in `genre.rules[0].holds`. */
  declare readonly path?: string;
  /** Counts code points from 1 to a mistake in the formula at `path`. */
  declare readonly column?: number;
  /** How many are at fault, if any: what is missing at the end has no length. */
  declare readonly length?: number;

  constructor(code: ErrorCode, message: string, unexplained: Unexplained[] = []) {
    super(message);
    this.code = code;
    this.unexplained = unexplained;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
