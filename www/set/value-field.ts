import { h } from '../../bindings/board/element.js';
import type { Point } from '../../bindings/board/lattice.js';
import type { ValueType } from '../../bindings/index.js';
import { menu } from '../form.js';
import type { ClueEditor } from './clue-editor.js';
import { expected, holdsWords, leavesOf, readSpelt, readWords, spelt, speltWords } from './values.js';

const banks: [shapes: string, name: string][] = [
  ['#### ##/## ###/#.. ###/.#. ##./.##', 'the five tetrominoes'],
  [
    '.##/##./.#. ##### ####/#... ##../.### ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##',
    'the twelve pentominoes',
  ],
  ['### ## ## # # #', 'a fleet of six ships'],
  ['#### ### ### ## ## ## # # # #', 'a fleet of ten ships'],
];

/** Whether a value holds what the keys cannot say: shapes, or lists within lists. */
export const needsField = (type: ValueType | undefined): boolean =>
  leavesOf(type).some((leaf) => leaf.type === 'shape') || (type?.parts ?? [type?.of]).some((inner) => inner?.of ?? inner?.parts);

/** A text field for the value of a clue: of the whole puzzle, or the one at the cursor. */
export class ValueField {
  readonly element: HTMLElement;
  readonly #editor: ClueEditor;
  readonly #holdsWords: boolean;
  readonly #input = h('input', { type: 'text', autocomplete: 'off', spellcheck: false, onchange: () => this.#commit() });
  #node: Point = { x: 1, y: 1 };

  constructor(editor: ClueEditor) {
    this.#editor = editor;
    const { kind, value: type, at } = editor.kind;
    this.#holdsWords = holdsWords(type, editor.scope);
    const usual = menu([['', 'Or take a usual set…'], ...banks], {
      ariaLabel: 'A usual set of shapes',
      hidden: type?.of?.type !== 'shape',
    });
    usual.onchange = () => {
      [this.#input.value, usual.value] = [usual.value, ''];
      this.#commit();
    };
    this.#input.name = kind;
    const name = h('span', {}, at === 'none' ? editor.name : `${editor.name} at the cursor`);
    const takes = this.#holdsWords ? 'words with spaces between' : type && expected(type, editor.scope);
    const help = h('small', {}, takes ? `Takes ${takes}.` : 'Type anything to place it.');
    this.element = h('div', { className: 'value' }, h('label', { className: 'field' }, name, this.#input, help), usual);
  }

  show(node: Point): void {
    this.#node = node;
    const value = this.#editor.valueAt(node);
    const spell = this.#holdsWords && Array.isArray(value) ? speltWords : spelt;
    Object.assign(this.#input, { value: value === null ? '_' : spell(value ?? null), ariaInvalid: null });
  }

  #commit(): void {
    const [text, type] = [this.#input.value.trim(), this.#editor.kind.value];
    const value = this.#holdsWords ? readWords(text) : type ? readSpelt(type, text) : null;
    const suits = this.#editor.write(this.#node, text === '' ? undefined : value);
    this.#input.ariaInvalid = String(!suits);
  }
}
