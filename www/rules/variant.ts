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

/** A puzzle's own definition, or its built-in genre spelt out whole. */
export function definitionOf(genre: Named, { name, layout, rules }: Genre): GenreDefinition {
  return typeof genre === 'string' ? { name, ...layout, rules: rules.map(({ definition }) => definition) } : genre;
}

/** Writes a definition for editing, with each item of a list on a line. */
export function definitionText(definition: GenreDefinition): string {
  const inline = (value: unknown) => JSON.stringify(value, undefined, 1).replace(/\n */g, ' ');
  const member = (value: unknown) =>
    Array.isArray(value) && typeof value[0] === 'object' ? `[\n    ${value.map(inline).join(',\n    ')}\n  ]` : inline(value);
  return `{\n${Object.entries(definition)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${member(value)}`)
    .join(',\n')}\n}`;
}
