import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';

test('the module and its scripts are within 1.7 MB, even from a host that compresses nothing', () => {
  for (const script of ['index.js', 'inkling-puzzle.js']) {
    const bytes = ['inkling.wasm', 'worker.js', script].reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
    assert.ok(bytes <= 1_700_000, `with ${script}, they are ${bytes} bytes`);
  }
});
