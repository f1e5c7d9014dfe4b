import { fill, h } from '../../bindings/board/element.js';
import type { Bench, Mode } from '../mode.js';
import type { Studio } from '../studio.js';
import { Analysis } from './analysis.js';
import { boardForm } from './board-form.js';
import { ClueEditor } from './clue-editor.js';
import { clueTool, eraser } from './clue-tools.js';
import { regionTool } from './regions.js';
import { ValueField } from './value-field.js';

/** Setting: a tool for each kind of clue that the genre has, and the verdict on each edit. */
export class SetMode implements Mode {
  readonly element: HTMLElement;
  readonly #studio: Studio;
  readonly #bench: Bench;
  readonly #analysis: Analysis;
  readonly #value = new ValueField();
  readonly #fields = h('div', { className: 'toolbar' });
  #editors: ClueEditor[] = [];
  #placeless: [ClueEditor, ValueField][] = [];
  #toolsFor: string | undefined;

  constructor(studio: Studio, bench: Bench) {
    this.#studio = studio;
    this.#bench = bench;
    this.#analysis = new Analysis(studio, bench.view);
    this.element = h('div', {}, this.#analysis.element, boardForm(studio));
  }

  refresh(): void {
    const { genre, width, height, options, regions } = this.#studio.puzzle.state;
    const toolsFor = JSON.stringify([genre, width, height, options, regions?.map((region) => region.length)]);
    if (toolsFor !== this.#toolsFor) this.#offerTools();
    this.#toolsFor = toolsFor;
    this.#showValues();
    this.#analysis.refresh();
  }

  leave(): void {
    this.#analysis.stop();
    this.#fields.remove();
    this.#toolsFor = undefined;
  }

  #offerTools(): void {
    const [{ layout }, store, { toolbar, controls }] = [this.#studio.genre, this.#studio.puzzle, this.#bench];
    const editors = (layout.clues ?? []).map((kind) => new ClueEditor(kind, store, layout));
    this.#editors = editors.filter(({ kind }) => kind.at !== 'none');
    this.#placeless = editors.filter(({ kind }) => kind.at === 'none').map((editor) => [editor, new ValueField()]);
    toolbar.element.append(fill(this.#fields, this.#value.element, ...this.#placeless.map(([, field]) => field.element)));
    toolbar.onChoose = controls.onMove = () => this.#showValues();
    toolbar.offer([
      ...this.#editors.map(clueTool),
      ...(layout.regions ? [regionTool(store, layout, false), regionTool(store, layout, true)] : []),
      ...(this.#editors.length > 0 ? [eraser(store, layout)] : []),
    ]);
  }

  #showValues(): void {
    const { toolbar, controls } = this.#bench;
    this.#value.show(this.#editors.find(({ name }) => name === toolbar.chosen?.name), controls.cursor);
    for (const [editor, field] of this.#placeless) field.show(editor, controls.cursor);
  }
}
