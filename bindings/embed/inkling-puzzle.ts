// <inkling-puzzle src="link">: a playable puzzle with hints, for any static page.
import boardStyles from '../board/board.css';
import { Controls } from '../board/controls.js';
import { button, type Child, fill, h } from '../board/element.js';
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
    this.#player = undefined;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback(): void {
    if (!this.#player) this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
  }

  async #load(): Promise<void> {
    this.#watcher.disconnect();
    const edition = ++this.#edition;
    try {
      const [solver, source] = await Promise.all([sharedSolver(), this.#source()]);
      const parsed = await solver.parse(source, { genre: this.getAttribute('genre') ?? undefined });
      const genre = await solver.describe(parsed.puzzle);
      if (edition === this.#edition) this.#play(solver, parsed, genre);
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

  #play(solver: Solver, parsed: Parsed, genre: Genre): void {
    const view = new BoardView(solver, (error) => this.#fail(error));
    const [undo, redo] = [button('Undo', () => marks.undo()), button('Redo', () => marks.redo())];
    const marks = new History<Marks>(parsed.marks, refresh);
    const game = { puzzle: parsed.puzzle, layout: genre.layout, marks, givens: genre.givens ?? {} };
    const player = (this.#player = new Player(solver, view, game));
    const toolbar = new Toolbar(new Controls(view));
    toolbar.offer(playTools(game));
    player.actions.append(undo, redo, view.zoom);
    player.onSolved = () => this.dispatchEvent(new Event('solved', { bubbles: true }));
    this.#frame.onkeydown = (event) => marks.obey(event);
    const rules = h('details', {}, h('summary', {}, `Rules of ${genre.name}`), ruleList(genre));
    fill(this.#frame, caption(parsed, genre), view.element, toolbar.element, player.element, rules);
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

if (!customElements.get('inkling-puzzle')) customElements.define('inkling-puzzle', InklingPuzzle);
