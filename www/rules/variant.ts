import type { Genre, GenreDefinition, Puzzle } from '../../bindings/index.js';

type Named = Puzzle['genre'];

interface Variant extends GenreDefinition {
  extends?: string;
  without?: string[];
  rules?: unknown[];
}

export const variantOf = (genre: Named): Variant => (typeof genre === 'string' ? { extends: genre } : genre);

/** Drops empty lists, and gives a variant that changes nothing its genre's plain id again. */
function tidied({ without, rules, ...rest }: Variant): Named {
  const variant = { ...rest, ...(without?.length && { without }), ...(rules?.length && { rules }) };
  return variant.extends !== undefined && Object.keys(variant).length === 1 ? variant.extends : variant;
}

/** Switches an inherited rule on or off. */
export function switched(genre: Named, id: string, isOn: boolean): Named {
  const variant = variantOf(genre);
  const others = (variant.without ?? []).filter((other) => other !== id);
  return tidied({ ...variant, without: isOn ? others : [...others, id] });
}

export function withRule(genre: Named, rule: object): Named {
  const variant = variantOf(genre);
  return tidied({ ...variant, rules: [...(variant.rules ?? []), rule] });
}

/** Removes one of the rules that the definition itself lists. */
export function withoutRule(genre: Named, index: number): Named {
  const variant = variantOf(genre);
  return tidied({ ...variant, rules: (variant.rules ?? []).toSpliced(index, 1) });
}

/** A puzzle's own definition, or one that extends its built-in genre. */
export function definitionOf(genre: Named, { name }: Genre): GenreDefinition {
  return typeof genre === 'string' ? { name: `${name} variant`, extends: genre } : genre;
}

const longestLine = 60;

/** Writes a definition for editing. What is too long for a line has each of its members on one. */
export function definitionText(value: unknown, indent = ''): string {
  const inline = JSON.stringify(value, undefined, 1).replace(/\n */g, ' ');
  if (typeof value !== 'object' || value === null || (indent !== '' && inline.length <= longestLine)) return inline;
  const [isList, inner] = [Array.isArray(value), `${indent}  `];
  const members = Object.entries(value).map(([key, member]) => inner + (isList ? '' : `${JSON.stringify(key)}: `) + definitionText(member, inner));
  return `${isList ? '[' : '{'}\n${members.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
