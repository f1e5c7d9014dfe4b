import type { BuiltInGenre } from '../../bindings/index.js';

/** Something that can be searched for. */
export interface Findable {
  names: string[];
  /** What it has that a variant is named after: kinds of clue, and options. */
  features?: Feature[];
}

export interface Feature {
  label: string;
  names: string[];
  /** The kind of clue that it is, or the switch. */
  kind?: string;
  option?: string;
}

export interface Match {
  /** Lower is better, and 0 is the very name. */
  rank: number;
  /** Set if it was found by one. */
  feature?: Feature;
}

/** What setters call the variants that a kind of clue or an option makes, in any genre that has it. */
const variantNames: Partial<Record<string, string[]>> = {
  cage: ['killer'],
  thermometer: ['thermo'],
  'white-dot': ['kropki', 'consecutive pairs'],
  'black-dot': ['kropki', 'ratio'],
  x: ['xv'],
  inequality: ['greater than', 'comparison'],
  odd: ['odd even'],
  'extra-region': ['windoku', 'hyper'],
  'negative-diagonal': ['diagonal'],
  minimum: ['fortress'],
};

export function findableGenre({ id, name, aliases, layout }: BuiltInGenre): Findable {
  const feature = (key: string, label = key.replaceAll('-', ' ')) => ({ label, names: [...(variantNames[key] ?? []), key, label] });
  const features: Feature[] = [
    ...(layout.clues ?? []).map(({ kind, name }) => ({ ...feature(kind, name === 'clue' ? undefined : name), kind })),
    ...(layout.options ?? []).filter((option) => option.default === false).map(({ id: option }) => ({ ...feature(option), option })),
    ...(layout.regions === 'boxes' ? [{ label: 'irregular regions', names: ['jigsaw', 'irregular'] }] : []),
  ];
  return { names: [name, id, ...aliases], features };
}

/** Only letters and digits count, in any case and with any accents. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** 0 for the very name, 1 for its plural, 2 for its start, 3 for any part of it, and otherwise Infinity. */
function closeness(names: string[], query: string): number {
  const [all, wanted] = [names.map(plain).filter(Boolean), plain(query)];
  if (all.includes(wanted)) return 0;
  if (all.some((name) => wanted === `${name}s`)) return 1;
  if (all.some((name) => name.startsWith(wanted))) return 2;
  return all.some((name) => name.includes(wanted)) ? 3 : Infinity;
}

/** Says how well a query fits. A variant is found by its feature alone, or with the genre's name before or after it. */
export function match({ names, features = [] }: Findable, query: string): Match | undefined {
  const byName = closeness(names, query);
  if (byName < Infinity) return { rank: byName };
  const [genre = ''] = names;
  // Of two genres with a feature, the one with more variants is likelier meant: Sudoku for "jigsaw", and not Samurai.
  const tieBreak = 1 / (1 + features.length);
  const byFeature = features.map((feature) => {
    const phrases = feature.names.flatMap((name) => [name, `${name} ${genre}`, `${genre} ${name}`]);
    return { rank: 4 + closeness(phrases, query) + tieBreak, feature };
  });
  return byFeature.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank)[0];
}
