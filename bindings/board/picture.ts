import type { Solver } from '../solver.js';
import type { Drawing, Marks, Puzzle } from '../types.js';

/** All that the renderer needs for one image. */
export interface Picture {
  puzzle: Puzzle;
  marks?: Marks | undefined;
  drawing?: Drawing | undefined;
}

export function svgOf(solver: Solver, { puzzle, marks, drawing }: Picture): Promise<string> {
  return solver.format(puzzle, 'svg', { marks, drawing, draft: true });
}

/** Draws a picture in the colours of the page that it will stand in. */
export async function rendered(solver: Solver, picture: Picture): Promise<SVGSVGElement> {
  const text = await svgOf(solver, { ...picture, drawing: { theme: 'auto', ...picture.drawing } });
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  return document.adoptNode(svg) as Element as SVGSVGElement;
}
