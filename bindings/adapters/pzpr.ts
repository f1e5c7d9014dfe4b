import type { Hint, LiveResult, Solver } from '../index.js';
import { Follower, timeout } from './follower.js';
import { Panel } from './panel.js';
import { findEditor, type PzprEditor } from './pzpr-editor.js';
import { Overlay } from './pzpr-overlay.js';

/** Shows the verdict on a page of pzprxs, puzz.link or pzv.jp, with forced marks for a setter and hints for a player. */
export async function attachToPzpr(start: () => Promise<Solver>): Promise<void> {
  const editor = await findEditor();
  const panel = new Panel();
  try {
    new Adapter(editor, await start(), panel).refresh();
  } catch (thrown) {
    panel.fail(thrown);
  }
}

class Adapter {
  private readonly editor: PzprEditor;
  private readonly solver: Solver;
  private readonly panel: Panel;
  private readonly overlay: Overlay;
  private readonly follower: Follower;
  private readonly hintButton: HTMLButtonElement;
  private readonly marksButton: HTMLButtonElement;

  private result: LiveResult | undefined;
  private showsMarks = true;
  /** The hint in hand. A step is first only a nudge. */
  private hint: { work: AbortController; nudged?: Hint } | undefined;
  private pending = 0;

  constructor(editor: PzprEditor, solver: Solver, panel: Panel) {
    this.editor = editor;
    this.solver = solver;
    this.panel = panel;
    this.overlay = new Overlay(editor);
    this.hintButton = panel.addButton('hint', 'Hint', () => void this.giveHint());
    this.marksButton = panel.addButton('marks', 'Hide marks', () => this.toggleMarks());
    this.follower = new Follower(solver, panel, (result) => {
      this.result = result;
      if (!this.hint) this.drawResult();
    });
    for (const event of ['ready', 'history', 'adjust', 'mode', 'config']) editor.on(event, () => this.refreshSoon());
    for (const event of ['resize', 'canvasReady']) editor.on(event, () => setTimeout(() => this.overlay.align()));
  }

  refresh(): void {
    const { editor } = this;
    if (!editor.ready) return;
    this.dropHint();
    this.hintButton.hidden = !editor.playmode;
    this.marksButton.hidden = editor.playmode;
    this.follower.follow(linkOf(editor));
    this.drawResult();
  }

  /** Pzpr fires in the midst of an edit, and many times for one. */
  private refreshSoon(): void {
    clearTimeout(this.pending);
    this.pending = window.setTimeout(() => this.refresh());
  }

  /** A player sees no forced marks, which would give the answer away. */
  private drawResult(): void {
    const shown = this.showsMarks && !this.editor.playmode ? this.result : undefined;
    this.overlay.draw(shown?.forced ?? {}, shown?.difference ?? []);
  }

  private toggleMarks(): void {
    this.showsMarks = !this.showsMarks;
    this.marksButton.textContent = this.showsMarks ? 'Hide marks' : 'Show marks';
    this.drawResult();
  }

  private dropHint(): void {
    if (!this.hint) return;
    this.hint.work.abort();
    this.hint = undefined;
    this.hintButton.textContent = 'Hint';
    this.panel.say('');
  }

  private async giveHint(): Promise<void> {
    if (this.hint?.nudged) return this.reveal(this.hint.nudged);
    this.dropHint();
    const asked: NonNullable<Adapter['hint']> = { work: new AbortController() };
    const { signal } = asked.work;
    this.hint = asked;
    this.panel.say('Looking for a step…');
    try {
      const hint = await this.findHint(signal);
      if (hint.kind !== 'step') return this.reveal(hint);
      asked.nudged = hint;
      this.hintButton.textContent = 'Show the step';
      this.panel.say(hint.nudge);
    } catch (thrown) {
      if (!signal.aborted) this.panel.say(thrown instanceof Error ? thrown.message : String(thrown));
    }
  }

  private async findHint(signal: AbortSignal): Promise<Hint> {
    const options = { standardRules: this.follower.standardRules, signal, timeout };
    // A file holds the player's marks, and a link the setter's note of a variant.
    const { marks } = await this.solver.parse(this.editor.getFileData(), options);
    const hint = await this.solver.hint(linkOf(this.editor), { ...options, marks });
    if (hint.kind !== 'step' || hint.pattern !== 'givens') return hint;
    // Pzpr shows what the clues state outright, and lets nobody mark it.
    const cells = { ...marks.cells, ...hint.marks.cells };
    const lines = { ...marks.lines, ...hint.marks.lines };
    const borders = { ...marks.borders, ...hint.marks.borders };
    return this.solver.hint(linkOf(this.editor), { ...options, marks: { cells, lines, borders } });
  }

  private reveal(hint: Hint): void {
    this.panel.say(hint.text);
    this.overlay.draw(hint.kind === 'step' ? hint.marks : {}, hint.kind === 'mistake' ? hint.places : []);
  }
}

/** Pzpr throws where a link cannot hold a clue; its file always can. */
function linkOf(editor: PzprEditor): string {
  try {
    return editor.getURL();
  } catch {
    return editor.getFileData();
  }
}
