import { button, type Child, h, sentence } from '../../bindings/board/element.js';
import { messageOf } from '../../bindings/error.js';
import { Unfinished } from './unfinished.js';

/** Whether keys and pastes are for a dialog or a field, and not for the board. */
export const isTyping = (): boolean =>
  document.querySelector('dialog[open], select:focus, input:not([type=checkbox], [type=range]):focus') !== null;

export const closeDialog = (): void => document.querySelector<HTMLDialogElement>('dialog[open]')?.close();

/** A modal dialog that is open from when it is made, and gone once it closes. */
export class Dialog {
  readonly element: HTMLDialogElement;
  readonly #error = h('p', { className: 'error', role: 'alert' });
  readonly #closing = new AbortController();
  #unfinished: Unfinished | undefined;

  constructor(title: string, ...content: Child[]) {
    const header = h(
      'div',
      { className: 'heading' },
      h('h2', {}, title),
      button('Close', () => this.close()),
    );
    this.element = h('dialog', { ariaLabel: title, onclose: () => this.close() }, header, ...content, this.#error);
    // The backdrop's events come to the dialog, from beyond its box.
    this.element.onmousedown = ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = this.element.getBoundingClientRect();
      const isOutside = target === this.element && (clientX < left || clientX > right || clientY < top || clientY > bottom);
      if (isOutside && !this.element.querySelector('form')) this.close();
    };
    closeDialog();
    document.body.append(this.element);
    this.element.showModal();
    // On a phone, a field with the focus would raise a keyboard over the dialog.
    if (!matchMedia('(pointer: coarse)').matches) this.element.querySelector<HTMLElement>('input, textarea, select')?.focus();
  }

  /** Fires when the dialog closes. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Keeps what is typed into the dialog's form until `finish` succeeds. The next dialog on this subject can restore it. */
  keepTyping(subject: string): Unfinished {
    const form = this.element.querySelector('form') as HTMLFormElement;
    this.#unfinished = new Unfinished(subject, form);
    form.before(this.#unfinished.element);
    return this.#unfinished;
  }

  close(): void {
    this.#closing.abort();
    this.element.close();
    this.element.remove();
  }

  /** Shows an error, or clears the last. */
  complain(error: unknown): void {
    this.#error.textContent = error ? sentence(messageOf(error)) : '';
    if (error) this.#error.scrollIntoView({ block: 'nearest' });
  }

  /** Does some work, and shows its error if it fails. It says whether it succeeded. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    this.complain(undefined);
    try {
      await work();
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  /** Closes once some work has succeeded. */
  async finish(work: () => Promise<unknown>): Promise<void> {
    if (!(await this.attempt(work))) return;
    this.close();
    this.#unfinished?.drop();
  }
}

/** A form whose button, or Enter, runs an action once the fields are valid. */
export function form(label: string, action: () => unknown, ...content: Child[]): HTMLFormElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    action();
  };
  return h('form', { onsubmit }, ...content, h('button', { className: 'primary' }, label));
}
