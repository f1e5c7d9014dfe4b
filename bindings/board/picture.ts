import type { Solver } from '../solver.js';
import type { Drawing, Marks, Puzzle } from '../types.js';

/** All that the renderer needs for one image. */
export interface Picture {
  puzzle: Puzzle;
  marks?: Marks | undefined;
  drawing?: Drawing | undefined;
}

/** Draws a picture in the colours of the page that it will stand in. */
export async function rendered(solver: Solver, { puzzle, marks, drawing }: Picture, signal?: AbortSignal): Promise<SVGSVGElement> {
  const text = await solver.format(puzzle, 'svg', { marks, drawing: { theme: 'auto', ...drawing }, draft: true, signal });
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  return document.adoptNode(svg) as Element as SVGSVGElement;
}
