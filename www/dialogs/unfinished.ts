import { button, h } from '../../bindings/board/element.js';
import { attempt } from '../storage.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Holds what the browser would not keep, until the page is left. */
const unkept = new Map<string, string[]>();

function read(key: string): string[] {
  return unkept.get(key) ?? attempt(() => [...(JSON.parse(localStorage.getItem(key) ?? '') as string[])]) ?? [];
}

function write(key: string, texts: string[]): void {
  try {
    if (texts.length > 0) localStorage.setItem(key, JSON.stringify(texts));
    else localStorage.removeItem(key);
    unkept.delete(key);
  } catch {
    unkept.set(key, texts);
  }
}

/** Keeps what is typed into a form, key by key, until it is used or discarded. No way out of a dialog loses it. */
export class Unfinished {
  /** Says that the form was filled in again, and offers to discard that. */
  readonly element = h('div', { className: 'remark', hidden: true });
  readonly #key: string;
  readonly #form: HTMLFormElement;
  /** The form as it last was kept. The key holds a list of them, since a pasted text or another tab may start a second. */
  #kept: string | undefined;
  #isFilling = false;

  constructor(subject: string, form: HTMLFormElement) {
    this.#key = `inkling.typed.${subject}`;
    this.#form = form;
    const fresh = this.#text;
    const keep = () => this.#isFilling || this.#replace(this.#text === fresh ? undefined : this.#text);
    for (const type of ['input', 'change']) form.addEventListener(type, keep);
    const discard = button('Discard it', () => {
      this.drop();
      this.#fill(fresh);
      this.element.hidden = true;
    });
    this.element.append(h('span', { className: 'help' }, 'This is as you left it last time.'), discard);
  }

  /** Fills the form in as it was left, if it was. */
  restore(): void {
    this.#kept = read(this.#key).at(-1);
    if (this.#kept === undefined) return;
    this.#fill(this.#kept);
    this.element.hidden = false;
  }

  /** Leaves what is kept so far for another time. */
  startAnother(): void {
    this.#kept = undefined;
    this.element.hidden = true;
  }

  drop(): void {
    this.#replace(undefined);
  }

  /** A checkbox is left out, since it answers a question that may not be asked next time. */
  get #fields(): Field[] {
    return [...this.#form.querySelectorAll<Field>('[name]:not([type=checkbox])')];
  }

  get #text(): string {
    return JSON.stringify(this.#fields.map(({ name, value }) => [name, value]));
  }

  #replace(text: string | undefined): void {
    const others = read(this.#key).filter((other) => other !== this.#kept && other !== text);
    write(this.#key, text === undefined ? others : [...others, text]);
    this.#kept = text;
  }

  /** Goes field by field, as a person would, since one choice may bring up further fields. */
  #fill(text: string): void {
    this.#isFilling = true;
    for (const [name, value] of attempt(() => new Map(JSON.parse(text) as [string, string][])) ?? []) {
      const field = this.#fields.find((each) => each.name === name);
      if (!field || field.value === value || ('options' in field && ![...field.options].some((option) => option.value === value))) continue;
      field.value = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    this.#isFilling = false;
  }
}
