import type { Marks, Place, Value } from '../types.js';

export const layers = ['cells', 'lines', 'borders'] as const;
export type Layer = (typeof layers)[number];

/** Later marks replace earlier ones at the same place. */
export function merged(...all: Marks[]): Marks {
  const join = (layer: Layer) => Object.fromEntries(all.flatMap((marks) => Object.entries(marks[layer] ?? {})));
  return Object.fromEntries(layers.map((layer) => [layer, join(layer)]));
}

/** Sets one place, or leaves it undecided. */
export function withMark(marks: Marks, layer: Layer, place: Place, value: Value | undefined): Marks {
  const { [place]: old, ...others } = marks[layer] ?? {};
  return old === value ? marks : { ...marks, [layer]: value === undefined ? others : { ...others, [place]: value } };
}

/** Keeps the marks that pass a test. */
export function filtered(marks: Marks, keeps: (value: Value, place: Place, layer: Layer) => boolean): Marks {
  const kept = (layer: Layer) => Object.entries(marks[layer] ?? {}).filter(([place, value]) => keeps(value, place, layer));
  return Object.fromEntries(layers.map((layer) => [layer, Object.fromEntries(kept(layer))]));
}

export function placesOf(marks: Marks): Place[] {
  return layers.flatMap((layer) => Object.keys(marks[layer] ?? {}));
}
