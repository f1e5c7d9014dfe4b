import type { Client } from './client.js';
import { InklingError } from './error.js';
import type { Checked, Deduced, Input, Marks, Options, Warned } from './types.js';

/** What is known of the newest edit. It comes first with the verdict, and then again with `forced`. */
export interface LiveResult extends Checked, Warned {
  forced?: Marks;
  complete?: boolean;
  /** Why the edit could not be checked. The verdict is then `unknown`, and no second result follows. */
  error?: InklingError;
}

export interface Live {
  /**
   * Checks the puzzle as it now is, and drops the work on any older edit. The promise resolves when this edit
   * is finished or dropped, and never rejects: errors go to `onResult`.
   */
  update(input: Input, options?: Options): Promise<void>;
  /** Drops the work in hand. `onResult` is not called again. */
  close(): void;
}

let lastSession = 0;

function noVerdict(): Checked & Warned {
  return { verdict: 'unknown', solutions: [], difference: [], warnings: [] };
}

export function openLive(client: Client, onResult: (result: LiveResult) => void, defaults?: Options): Live {
  const session = ++lastSession;
  let newest = 0;
  let isClosed = false;
  return {
    async update(input, options) {
      if (isClosed) return;
      const edit = ++newest;
      let checked = noVerdict();
      const onVerdict = (result: Checked & Warned) => {
        checked = result;
        if (edit === newest) onResult(result);
      };
      const outcome = await client
        .call<Deduced | undefined>('live', input, { ...defaults, ...options, session, onVerdict })
        .catch((reason: unknown) => (reason instanceof InklingError ? reason : undefined));
      if (edit !== newest || !outcome) return;
      if (!(outcome instanceof InklingError)) onResult({ ...checked, forced: outcome.forced, complete: outcome.complete });
      else if (outcome.code !== 'closed') onResult({ ...noVerdict(), error: outcome });
    },
    close() {
      if (isClosed) return;
      isClosed = true;
      newest++;
      client.call('endLive', '', { session }).catch(() => undefined); // A lost worker holds no session.
    },
  };
}
