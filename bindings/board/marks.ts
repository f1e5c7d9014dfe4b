import type { Marks, Place, Value } from '../types.js';

const usualLayers = ['cells', 'lines', 'borders'] as const;
const further = 'layers.';

/** The path of one layer in the marks. */
export type Layer = (typeof usualLayers)[number] | `${typeof further}${string}`;

export const furtherLayer = (name: string): Layer => `${further}${name}`;

const isUsual = (layer: Layer): layer is (typeof usualLayers)[number] => !layer.startsWith(further);

function layersOf(...all: Marks[]): Layer[] {
  return [...usualLayers, ...new Set(all.flatMap(({ layers = {} }) => Object.keys(layers).map(furtherLayer)))];
}

function marksIn(marks: Marks, layer: Layer): Record<Place, Value> {
  return (isUsual(layer) ? marks[layer] : marks.layers?.[layer.slice(further.length)]) ?? {};
}

function withLayer(marks: Marks, layer: Layer, values: Record<Place, Value>): Marks {
  return isUsual(layer) ? { ...marks, [layer]: values } : { ...marks, layers: { ...marks.layers, [layer.slice(further.length)]: values } };
}

function built(layers: Layer[], entriesOf: (layer: Layer) => [Place, Value][]): Marks {
  return layers.reduce<Marks>((marks, layer) => withLayer(marks, layer, Object.fromEntries(entriesOf(layer))), {});
}

export const markAt = (marks: Marks, layer: Layer, place: Place): Value | undefined => marksIn(marks, layer)[place];

/** Sets one place, or leaves it undecided. */
export function withMark(marks: Marks, layer: Layer, place: Place, value: Value | undefined): Marks {
  const { [place]: old, ...others } = marksIn(marks, layer);
  return old === value ? marks : withLayer(marks, layer, value === undefined ? others : { ...others, [place]: value });
}

/** Later marks replace earlier ones at the same place. */
export function merged(...all: Marks[]): Marks {
  return built(layersOf(...all), (layer) => all.flatMap((marks) => Object.entries(marksIn(marks, layer))));
}

export interface Mark {
  layer: Layer;
  place: Place;
  value: Value;
}

export function listed(marks: Marks): Mark[] {
  return layersOf(marks).flatMap((layer) => Object.entries(marksIn(marks, layer)).map(([place, value]) => ({ layer, place, value })));
}

/** Keeps the marks that pass a test. */
export function filtered(marks: Marks, keeps: (mark: Mark) => boolean): Marks {
  return built(layersOf(marks), (layer) => Object.entries(marksIn(marks, layer)).filter(([place, value]) => keeps({ layer, place, value })));
}

export function placesOf(marks: Marks): Place[] {
  return [...new Set(listed(marks).map(({ place }) => place))];
}

/** The values that a mark allows: one, or those of its pencil marks. */
export const valuesOf = (value: Value): Value[] => (Array.isArray(value) ? value : [value]);
