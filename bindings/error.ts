export type ErrorCode = 'bad-input' | 'unsupported' | 'too-large' | 'closed' | 'internal';

/** What a call rejects with, unless it was aborted. The message names the cause and the place. */
export class InklingError extends Error {
  override readonly name = 'InklingError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
