import { sentence } from '../../bindings/board/element.js';
import { InklingError } from '../../bindings/error.js';

/** What is wrong with a definition, and where. */
export interface Mistake {
  /** Keys and indexes, from the definition down. */
  path: (string | number)[];
  column?: number | undefined;
  length?: number | undefined;
  message: string;
}

/** Reads an error, if it is about a definition. */
export function mistakeOf(error: unknown): Mistake | undefined {
  if (error instanceof SyntaxError) return { path: [], message: sentence(`This is not JSON: ${error.message}`) };
  if (!(error instanceof InklingError) || !error.path) return undefined;
  const { path, column, length, message } = error;
  const steps = [...path.matchAll(/\[(\d+)\]|\."((?:\\.|[^"])*)"|\.([^.[]+)/g)];
  return {
    path: steps.map(([, index, quoted, key]) => quoted ?? key ?? Number(index)),
    column,
    length,
    message: sentence(message.replace(`${path}: `, '')),
  };
}
