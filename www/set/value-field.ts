import { h } from '../../bindings/board/element.js';
import type { Point } from '../../bindings/board/lattice.js';
import type { ClueEditor } from './clue-editor.js';
import { expected, readSpelt, spelt } from './values.js';

/** A text field for the value of the clue at the cursor. It takes what keys alone cannot say, such as shapes. */
export class ValueField {
  readonly #name = h('span');
  readonly #input = h('input', { type: 'text', autocomplete: 'off', spellcheck: false, onchange: () => this.#commit() });
  readonly #help = h('small');
  readonly element = h('label', { className: 'field value' }, this.#name, this.#input, this.#help);
  #target: { editor: ClueEditor; node: Point } | undefined;

  show(editor: ClueEditor | undefined, node: Point): void {
    const type = editor?.kind.value;
    this.#target = editor && { editor, node };
    this.element.hidden = !type || (editor.kind.at !== 'none' && (type.type === 'number' || type.type === 'choice'));
    if (!type) return;
    this.#name.textContent = editor.kind.at === 'none' ? editor.name : 'Value';
    Object.assign(this.#input, { name: editor.kind.kind, value: spelt(editor.valueAt(node) ?? null), ariaInvalid: null });
    this.#help.textContent = `Takes ${expected(type, editor.scope)}.`;
  }

  #commit(): void {
    if (!this.#target) return;
    const { editor, node } = this.#target;
    const text = this.#input.value.trim();
    const suits = editor.write(node, text === '' ? undefined : readSpelt(editor.kind.value, text));
    this.#input.ariaInvalid = String(!suits);
  }
}
