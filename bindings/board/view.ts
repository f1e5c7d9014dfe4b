import type { Solver } from '../solver.js';
import { h } from './element.js';
import { cellsAt, isCell, middleOf, type Point, same } from './lattice.js';
import { type Picture, rendered } from './picture.js';

/** How much larger than its natural size a small board may be shown. */
const mostZoom = 1.7;

/** Shows the newest picture of a board, with a cursor, and says where on it a pointer is. */
export class BoardView {
  readonly element = h('div', {
    className: 'board',
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Board. Arrow keys move, Enter clicks, and Shift with an arrow drags.',
  });
  readonly #speech = h('span', { className: 'unseen', ariaLive: 'polite' });
  readonly #cursor = shape('rect', 'cursor');
  readonly #trail = shape('polyline', 'trail');
  readonly #solver: Solver;
  readonly #onError: (error: unknown) => void;
  #svg: SVGSVGElement | undefined;
  #picture: Picture | undefined;
  #isDrawing = false;
  #halfCell = 20;

  constructor(solver: Solver, onError: (error: unknown) => void) {
    this.#solver = solver;
    this.#onError = onError;
    this.element.append(this.#speech);
  }

  get picture(): Picture | undefined {
    return this.#picture;
  }

  show(picture: Picture): void {
    this.#picture = picture;
    if (!this.#isDrawing) void this.#catchUp();
  }

  /** Draws one picture at a time, and skips those that a newer one has overtaken. */
  async #catchUp(): Promise<void> {
    this.#isDrawing = true;
    this.element.ariaBusy = 'true';
    for (let drawn; this.#picture && drawn !== this.#picture; ) {
      drawn = this.#picture;
      try {
        this.#mount(await rendered(this.#solver, { ...drawn, drawing: { coordinates: true, ...drawn.drawing } }));
      } catch (error) {
        if (drawn === this.#picture) this.#onError(error);
      }
    }
    this.#isDrawing = false;
    this.element.ariaBusy = 'false';
  }

  #mount(svg: SVGSVGElement): void {
    this.#halfCell = Number(svg.dataset['unit']) / 2;
    svg.style.maxWidth = `${svg.viewBox.baseVal.width * mostZoom}px`;
    svg.append(this.#trail, this.#cursor);
    if (this.#svg) this.#svg.replaceWith(svg);
    else this.element.prepend(svg);
    this.#svg = svg;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point | undefined {
    const [toScreen, puzzle] = [this.#svg?.getScreenCTM(), this.#picture?.puzzle];
    if (!toScreen || !puzzle) return undefined;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    // A list beside the board may run far out, and all of it is one place.
    const near = (along: number, cells: number) => Math.max(-1, Math.min(along / this.#halfCell, 2 * cells + 1));
    return { x: near(x, puzzle.width), y: near(y, puzzle.height) };
  }

  showCursor(node: Point): void {
    const radius = this.#halfCell * (isCell(node) ? 0.92 : 0.5);
    const box = { x: node.x * this.#halfCell - radius, y: node.y * this.#halfCell - radius, width: 2 * radius, height: 2 * radius };
    for (const [name, value] of Object.entries(box)) this.#cursor.setAttribute(name, String(value));
  }

  showTrail(nodes: Point[]): void {
    this.#trail.setAttribute('points', nodes.map(({ x, y }) => `${x * this.#halfCell},${y * this.#halfCell}`).join(' '));
  }

  /** Tells a screen reader what is at a node. */
  announce(node: Point): void {
    const { puzzle, marks } = this.#picture ?? {};
    const place = cellsAt(node).join('-');
    const clues = puzzle?.clues?.filter(({ at = [] }) => at.includes(place) || (at.length === 2 && same(middleOf(at), node))) ?? [];
    const mark = marks?.cells?.[place] ?? marks?.lines?.[place] ?? marks?.borders?.[place];
    const facts = clues.map(({ kind, value }) => `${kind} ${String(value ?? '')}`);
    this.#speech.textContent = [place, ...facts, ...(mark === undefined ? [] : [`marked ${String(mark)}`])].join(', ');
  }
}

function shape(tag: string, className: string): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.classList.add(className);
  return element;
}
