// Puts boards to pzprxs's own answer checker, for the sweep in solver/internal/pzprxs.
// Each line of input holds some pzprv3 files or links as JSON, and is answered by a line with a reading of each.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

interface Cell {
  qnum: number;
  anum: number;
  getNum(): number;
  getmaxnum(): number;
  isShade(): boolean;
  allowShade(): boolean;
}

interface Border {
  line: number;
  checkStableLine(line: number): boolean;
}

interface Editor {
  board: { cell: ArrayLike<Cell>; border: ArrayLike<Border> };
  checker: { resetCache(): void };
  open(text: string): void;
  setConfig(name: string, value: boolean): void;
  check(): ArrayLike<string>;
  getURL(): string;
}

interface Reading {
  faults: string[];
  link?: string;
  error?: string;
}

const pzpr = createRequire(import.meta.url)(resolve(process.argv[2] ?? '.')) as { Puzzle: new (options: { type: 'player' }) => Editor };

const hidesNumber = (cell: Cell) => cell.qnum >= 0 && cell.anum >= 0 && cell.getNum() !== cell.anum;
const isTooLarge = (cell: Cell) => cell.anum >= 0 && cell.anum > cell.getmaxnum();

/** A checker need not look for what its editor does not let a player draw, so the editor is asked too. */
function undrawable({ board }: Editor): string[] {
  const faults = [];
  if (Array.from(board.cell).some((cell) => cell.isShade() && !cell.allowShade())) faults.push('cannotShade');
  if (Array.from(board.border).some((side) => side.line > 0 && side.checkStableLine(side.line))) faults.push('cannotDrawLine');
  if (Array.from(board.cell).some(hidesNumber)) faults.push('cannotWriteOnClue');
  if (Array.from(board.cell).some(isTooLarge)) faults.push('cannotWriteSoLarge');
  return faults;
}

function read(editor: Editor, text: string, wantsLink: boolean): Reading {
  try {
    editor.open(text);
  } catch (error) {
    return { faults: [], error: String(error) };
  }
  try {
    if (wantsLink) return { faults: [], link: editor.getURL() };
    editor.setConfig('multierr', true);
    editor.checker.resetCache();
    return { faults: [...new Set([...undrawable(editor), ...Array.from(editor.check())])] };
  } catch (error) {
    return wantsLink ? { faults: [], error: String(error) } : { faults: ['checkerThrows'] };
  }
}

// Making an editor costs far more than a check, so one serves each genre and set of rule options, which it would carry over.
const editors = new Map<string, Editor>();

interface Request {
  rules: string;
  texts: string[];
  wantsLinks: boolean;
  isFresh: boolean;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { rules, texts, wantsLinks, isFresh } = JSON.parse(line) as Request;
  const editor = (isFresh ? undefined : editors.get(rules)) ?? new pzpr.Puzzle({ type: 'player' });
  editors.set(rules, editor);
  console.log(JSON.stringify(texts.map((text) => read(editor, text, wantsLinks))));
}
