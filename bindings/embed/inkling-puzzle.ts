// <inkling-puzzle src="link">: a playable puzzle with hints, for any static page.
import boardStyles from '../board/board.css';
import { Controls } from '../board/controls.js';
import { button, type Child, fill, h, sentence } from '../board/element.js';
import { newGame } from '../board/game.js';
import { History } from '../board/history.js';
import { Player, playTools } from '../board/player.js';
import { ruleList } from '../board/rules.js';
import { Toolbar } from '../board/toolbar.js';
import { BoardView } from '../board/view.js';
import { messageOf } from '../error.js';
import type { Genre } from '../genres.js';
import type { Solver } from '../solver.js';
import type { Marks, Parsed } from '../types.js';
import embedStyles from './embed.css';
import { Memory } from './memory.js';
import { sharedSolver } from './shared-solver.js';

// A constructed sheet needs no leave from the page's style-src.
const styles = new CSSStyleSheet();
styles.replaceSync(boardStyles + embedStyles);

class InklingPuzzle extends HTMLElement {
  static readonly observedAttributes = ['src', 'genre'];
  readonly #frame = h('figure', { className: 'inkling' }, 'Loading the puzzle…');
  readonly #watcher = new IntersectionObserver((entries) => entries.some(({ isIntersecting }) => isIntersecting) && void this.#load(), {
    rootMargin: '300px',
  });
  #player: Player | undefined;
  #onStorage: ((event: StorageEvent) => void) | undefined;
  #edition = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
  }

  attributeChangedCallback(): void {
    this.#edition++;
    this.#player?.stop();
    this.#player = this.#onStorage = undefined;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback(): void {
    addEventListener('storage', this);
    if (!this.#player) this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    removeEventListener('storage', this);
    this.#watcher.disconnect();
  }

  handleEvent(event: StorageEvent): void {
    this.#onStorage?.(event);
  }

  async #load(): Promise<void> {
    this.#watcher.disconnect();
    const edition = ++this.#edition;
    try {
      const [solver, source] = await Promise.all([sharedSolver(), this.#source()]);
      const named = this.getAttribute('genre') ?? undefined;
      const parsed = await solver.parse(source, { genre: named });
      const genre = await solver.describe(parsed.puzzle);
      const memory = this.hasAttribute('no-storage') ? undefined : new Memory(source, named);
      const past = await memory?.recall((marks) => solver.verify(parsed.puzzle, marks));
      if (edition === this.#edition) this.#play(solver, parsed, genre, memory, past);
    } catch (error) {
      if (edition === this.#edition) this.#fail(error);
    }
  }

  /** A `src` that names a file is fetched. Any other is the puzzle itself, and no host is asked for it. */
  async #source(): Promise<string> {
    const src = this.getAttribute('src') ?? this.textContent;
    if (!/^[^\s?#]+\.(json|txt)$/i.test(src)) return src;
    const response = await fetch(src);
    if (!response.ok) throw new Error(`${src} did not load: the server answered ${response.status}`);
    return response.text();
  }

  #fail(error: unknown): void {
    fill(this.#frame, h('p', { role: 'alert' }, `This puzzle cannot be shown: ${messageOf(error)}`));
  }

  #play(solver: Solver, parsed: Parsed, genre: Genre, memory: Memory | undefined, past: Marks[] = [parsed.marks]): void {
    const view = new BoardView(solver, (error) => this.#fail(error));
    const [undo, redo] = [button('Undo', () => marks.undo()), button('Redo', () => marks.redo())];
    const unkept = h('p', { className: 'help', role: 'status', hidden: true }, 'This browser is not keeping your marks.');
    const marks = History.through<Marks>(past, () => {
      unkept.hidden = memory?.keep(marks.state) ?? true;
      refresh();
    });
    const game = newGame(parsed.puzzle, genre, marks);
    const player = (this.#player = new Player(solver, view, game));
    const controls = new Controls(view);
    controls.checkpoint = () => marks.checkpoint();
    const toolbar = new Toolbar(controls);
    this.#onStorage = (event) => memory?.follow(event, (newer) => marks.set(newer));
    toolbar.offer(playTools(game));
    player.actions.append(undo, redo, view.zoom);
    player.onSolved = () => this.dispatchEvent(new Event('solved', { bubbles: true }));
    this.#frame.onkeydown = (event) => marks.obey(event);
    const rules = h('details', {}, h('summary', {}, genre.name ? `Rules of ${genre.name}` : 'Rules'), ruleList(genre));
    fill(this.#frame, caption(parsed, genre), warnings(parsed), view.element, toolbar.element, player.element, unkept, rules);
    refresh();

    function refresh(): void {
      [undo.disabled, redo.disabled] = [!marks.canUndo, !marks.canRedo];
      player.refresh();
    }
  }
}

function caption({ puzzle: { title, author } }: Parsed, genre: Genre): Child {
  return h('figcaption', {}, h('strong', {}, title ?? genre.name), author !== undefined && ` by ${author}`);
}

function warnings({ warnings }: Parsed): Child {
  return warnings.length > 0 && h('ul', { className: 'warnings', ariaLabel: 'Warnings' }, ...warnings.map((text) => h('li', {}, sentence(text))));
}

if (!customElements.get('inkling-puzzle')) customElements.define('inkling-puzzle', InklingPuzzle);
