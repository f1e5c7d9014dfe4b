import { autocompletion, closeBrackets, closeBracketsKeymap, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Name } from '../../../bindings/index.js';
import type { Mistake } from '../mistake.js';
import { theme } from './theme.js';

export interface FieldOptions {
  label: string;
  text: string;
  names: () => Name[];
  onChange: (text: string) => void;
}

export interface Span {
  from: number;
  to: number;
}

/** Its doc is shown inside the list, since a phone has no room beside it. */
export type Documented = Completion & { doc?: string };

export const docElement = (textContent: string): HTMLElement => Object.assign(document.createElement('div'), { className: 'doc', textContent });

/** What sets one kind of field apart. */
interface Language {
  extensions: Extension;
  complete: CompletionSource;
  locate: (state: EditorState, mistake: Mistake) => Span;
}

/** An editor for one text. Tab always leaves it. */
export class CodeField {
  readonly element = document.createElement('div');
  readonly #view: EditorView;
  readonly #locate: Language['locate'];

  constructor({ label, text, onChange }: FieldOptions, { extensions, complete, locate }: Language) {
    this.element.className = 'code';
    this.#locate = locate;
    // In a shadow root, CodeMirror adopts its style sheets. Elsewhere it writes a <style>, which the page's policy forbids.
    const root = this.element.attachShadow({ mode: 'open' });
    this.#view = new EditorView({
      root,
      parent: root,
      doc: text,
      extensions: [
        extensions,
        theme,
        history(),
        bracketMatching(),
        closeBrackets(),
        autocompletion({
          // A list that opened after a quick Tab would stay open.
          override: [(context) => (this.#view.hasFocus ? complete(context) : null)],
          addToOptions: [{ render: ({ doc }: Documented) => (doc ? docElement(doc) : null), position: 100 }],
          icons: false,
          interactionDelay: 0,
        }),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
  }

  /** Underlines a mistake, or clears the last. */
  mark(mistake: Mistake | undefined): void {
    const { state, contentDOM } = this.#view;
    const found = mistake ? [{ ...this.#locate(state, mistake), severity: 'error' as const, message: mistake.message }] : [];
    this.#view.dispatch(setDiagnostics(state, found));
    contentDOM.ariaInvalid = String(mistake !== undefined);
  }

  /** Takes the focus, with the cursor at a mistake if one is given. */
  focus(mistake?: Mistake): void {
    if (mistake) this.#view.dispatch({ selection: { anchor: this.#locate(this.#view.state, mistake).from }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}

/** Finds a mistake among a formula's characters, each as it is written. One with no column takes in them all. */
export function spanAmong(characters: string[], start: number, { column, length }: Mistake): Span {
  const offset = (count: number) => start + characters.slice(0, count).join('').length;
  return column ? { from: offset(column - 1), to: offset(column - 1 + (length ?? 0)) } : { from: start, to: offset(characters.length) };
}
