import type { LiveResult, Verdict } from '../index.js';

const style = `
  :host { all: initial; position: fixed; right: 12px; bottom: 12px; z-index: 2147483647; }
  section { max-width: min(20rem, 90vw); padding: 8px 12px; border: 1px solid #888; border-radius: 8px;
    background: #fff; color: #222; font: 14px/1.4 -apple-system, 'Segoe UI', Roboto, Arial, sans-serif; box-shadow: 0 1px 4px #0004; }
  p { margin: 0; overflow-wrap: anywhere; }
  ul { margin: 0; padding-left: 1.2em; color: #9a5200; overflow-wrap: anywhere; }
  #verdict { font-weight: 600; }
  [data-state=unique] #verdict { color: #17692f; }
  [data-state=multiple] #verdict { color: #9a5200; }
  [data-state=none] #verdict, [data-state=refused] #verdict { color: #b01818; }
  [aria-busy=true] #verdict { opacity: 0.5; transition: opacity 0s 0.2s; }
  button { margin: 6px 6px 0 0; padding: 3px 10px; border: 1px solid #888; border-radius: 5px;
    background: #fff; color: inherit; font: inherit; cursor: pointer; }
  img { display: block; max-width: 100%; max-height: 50vh; margin-top: 6px; }
  [hidden] { display: none; }`;

const headlines: Record<Verdict | 'refused', string> = {
  unique: '✓ Unique',
  multiple: '≠ Several solutions',
  none: '✕ No solution',
  unknown: '? No verdict in time',
  refused: '! Cannot check',
};

/** The badge in a corner of an editor's page. It lives in a shadow root, so neither one's styles reach the other. */
export class Panel {
  readonly #host = document.createElement('inkling-badge');
  readonly #section = document.createElement('section');
  readonly #verdict = this.add('p', 'verdict');
  readonly #warnings = this.add('ul', 'warnings');
  readonly #message = this.add('p', 'message');

  constructor() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    const root = this.#host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#section);
    this.#section.ariaLabel = 'Inkling';
    this.#verdict.role = this.#message.role = 'status';
    this.#warnings.ariaLive = 'polite';
    this.#verdict.textContent = 'Inkling is loading';
    // Editors take any key on the page as input to the board.
    for (const type of ['keydown', 'keyup']) this.#host.addEventListener(type, (event) => event.stopPropagation());
    document.body.append(this.#host);
  }

  add<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id: string): HTMLElementTagNameMap[Tag] {
    return this.#section.appendChild(Object.assign(document.createElement(tag), { id }));
  }

  /** A click leaves the focus where it was, so that typing goes on in the editor. */
  addButton(id: string, label: string, onClick: () => void): HTMLButtonElement {
    const button = this.add('button', id);
    button.textContent = label;
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = onClick;
    return button;
  }

  /** Says that the verdict on show belongs to an older edit. */
  wait(): void {
    this.#section.ariaBusy = 'true';
  }

  show({ verdict, warnings, error }: Pick<LiveResult, 'verdict' | 'warnings'> & { error?: Error }): void {
    const state = error ? 'refused' : verdict;
    this.#section.ariaBusy = 'false';
    this.#section.dataset['state'] = state;
    this.#verdict.textContent = headlines[state];
    this.#warnings.replaceChildren(...warnings.map((textContent) => Object.assign(document.createElement('li'), { textContent })));
    this.say(error?.message ?? '');
  }

  fail(thrown: unknown): void {
    this.show({ verdict: 'unknown', warnings: [], error: thrown instanceof Error ? thrown : new Error(String(thrown)) });
  }

  say(text: string): void {
    this.#message.textContent = text;
  }
}
