import type { Marks, Place, Value } from '../index.js';
import type { PzprEditor } from './pzpr-editor.js';

const markColour = '#1565d8';
const attentionColour = '#e06c00';

/** Paths round the centre of a cell, whose sides lie at -1 and 1. */
const dot = 'M-.14 0a.14.14 0 1 0 .28 0a.14.14 0 1 0 -.28 0';
const block = 'M-.75-.75h1.5v1.5h-1.5z';
const figures: Partial<Record<string, string>> = {
  shaded: block,
  unshaded: dot,
  empty: dot,
  light: 'M-.6 0a.6.6 0 1 0 1.2 0a.6.6 0 1 0 -1.2 0',
  'top-left': 'M-1-1h2l-2 2z',
  'top-right': 'M1-1v2l-2-2z',
  'bottom-left': 'M-1 1v-2l2 2z',
  'bottom-right': 'M1 1h-2l2-2z',
  slash: 'M-1 .8l1.8-1.8l.2.2l-1.8 1.8z',
  backslash: 'M-1-.8l1.8 1.8l.2-.2l-1.8-1.8z',
  star: 'M0-.8l.47 1.45l-1.23-.9h1.52l-1.23.9z',
  tent: 'M0-.7l.7 1.3h-1.4z',
};
const letters: Partial<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→', black: '●', white: '○' };

function element(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A place in pzpr's doubled coordinates: its middle, and half the step from its first cell to its second. */
function locate(place: Place): { x: number; y: number; dx: number; dy: number } {
  const [row = 0, column = 0, lastRow = row, lastColumn = column] = (place.match(/\d+/g) ?? []).map(Number);
  return { x: column + lastColumn - 1, y: row + lastRow - 1, dx: lastColumn - column, dy: lastRow - row };
}

function stroke(place: Place, count: number, isBorder: boolean): SVGElement {
  const { x, y, dx, dy } = locate(place);
  const [across, down] = isBorder ? [dy, dx] : [dx, dy];
  const along = (shift: number) => `M${x - across + shift * down} ${y - down + shift * across}l${2 * across} ${2 * down}`;
  const d = [`M${x - 0.15} ${y - 0.15}l.3.3m0-.3l-.3.3`, along(0)][count] ?? along(-0.2) + along(0.2);
  return element('path', { d, stroke: markColour, 'stroke-width': count ? 0.18 : 0.07, 'data-mark': `${place}=${count}` });
}

/** A dashed ring, so that its colour is not the only cue. */
function ring(place: Place): SVGElement {
  const { x, y, dx, dy } = locate(place);
  const outline = { fill: 'none', stroke: attentionColour, 'stroke-width': 0.14, 'stroke-dasharray': '.3 .2' };
  return element('circle', { cx: x, cy: y, r: dx || dy ? 0.45 : 0.85, ...outline, 'data-ring': place });
}

/** A picture that lies over the editor's board and lets every click through. */
export class Overlay {
  readonly #picture = element('svg', { width: 1, height: 1, overflow: 'visible', 'aria-hidden': 'true' });
  readonly #figures = element('g', {
    fill: markColour,
    'font-family': 'sans-serif',
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
    opacity: 0.7,
  });
  readonly #editor: PzprEditor;

  constructor(editor: PzprEditor) {
    this.#editor = editor;
    this.#picture.id = 'inkling-overlay';
    Object.assign(this.#picture.style, { position: 'absolute', left: '0', top: '0', pointerEvents: 'none' });
    this.#picture.append(this.#figures);
  }

  draw({ cells = {}, lines = {}, borders = {} }: Marks, ringed: Place[]): void {
    this.#figures.replaceChildren(
      ...Object.entries(cells).flatMap(([place, value]) => this.#cell(place, value)),
      ...Object.entries(lines).map(([place, count]) => stroke(place, count, false)),
      ...Object.entries(borders).map(([place, count]) => stroke(place, count, true)),
      ...ringed.map(ring),
    );
    this.align();
  }

  align(): void {
    const { canvas, painter } = this.#editor;
    if (!canvas || !painter.context) return;
    if (this.#picture.parentNode !== canvas) canvas.append(this.#picture);
    // Both pictures then move together when the page is laid out anew.
    if (getComputedStyle(canvas).position === 'static') canvas.style.position = 'relative';
    const theirs = painter.context.child.getBoundingClientRect();
    const ours = this.#picture.getBoundingClientRect();
    const [x, y] = [theirs.left - ours.left + painter.x0, theirs.top - ours.top + painter.y0];
    this.#figures.setAttribute('transform', `translate(${x} ${y}) scale(${painter.bw} ${painter.bh})`);
  }

  #cell(place: Place, value: Value): SVGElement[] {
    const { x, y } = locate(place);
    const { qnum = -1, qnums = [] } = this.#editor.board.getc(x, y);
    const name = String(value);
    const d = figures[name];
    // A dot or a digit would only hide the clue that it follows from.
    if ((qnum !== -1 || qnums.length > 0) && (d === dot || value === qnum)) return [];
    const label = { 'data-mark': `${place}=${name}` };
    if (d) return [element('path', { d, transform: `translate(${x} ${y})`, 'fill-opacity': d === dot ? 1 : 0.6, ...label })];
    const items = [value].flat().map((item) => (typeof item === 'number' ? String(item) : (letters[String(item)] ?? String(item)[0])));
    if (items.length > 9) return [];
    const size = Array.isArray(value) ? Math.min(0.6, 3 / items.length) : 1.2;
    return [element('text', { x, y: y + 0.35 * size, 'font-size': size, ...label }, items.join(items.length > 4 ? '' : ' '))];
  }
}
