import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { StreamLanguage } from '@codemirror/language';
import { EditorState, type Text } from '@codemirror/state';
import { hoverTooltip, placeholder } from '@codemirror/view';
import type { Name } from '../../../bindings/index.js';
import { CodeField, docElement, type Documented, type FieldOptions, spanAmong } from './field.js';

interface FormulaOptions extends FieldOptions {
  example: string;
  /** Text outside the field that gives it variables: a rule's `for`, or a heading. */
  outer: () => string;
}

const identifiers = /[\p{L}_][\p{L}\d_]*/gu;
const boosts = { own: 2, clue: 2, keyword: 1, standard: 0 };

/** Offers the names, and as variables all other words that `outer` has or the formula binds. */
export function completeFormula(context: CompletionContext, names: Name[], formula: string, outer: string): CompletionResult | null {
  const typed = context.matchBefore(/[\p{L}\d_]+/u);
  if (typed ? /^\d/.test(typed.text) : !context.explicit) return null;
  const bindings = formula.match(/\b(?:for|let)\s[^()[\]]*?(?:\sin\b|=)/g) ?? [];
  const words = new Set([outer, ...bindings].join(' ').match(identifiers));
  const options = new Map<string, Documented>();
  for (const { name, heading, doc, sort } of names.toReversed()) {
    options.set(name, { label: name, detail: heading.slice(name.length), doc, boost: boosts[sort] });
  }
  for (const label of words) if (!options.has(label)) options.set(label, { label, boost: 3 });
  return { from: typed?.from ?? context.pos, options: [...options.values()], validFor: /^[\p{L}\d_]+$/u };
}

function language(names: () => Name[]) {
  const styles = { own: 'typeName', clue: 'typeName', keyword: 'keyword', standard: null };
  return StreamLanguage.define({
    languageData: { closeBrackets: { brackets: ['(', '[', "'"] } },
    token(stream) {
      if (stream.match(/^\d+/)) return 'number';
      if (stream.match(/^(['"]).*?\1/)) return 'string';
      if (!stream.eatWhile(/[\p{L}\d_]/u)) stream.next();
      return styles[names().find(({ name }) => name === stream.current())?.sort ?? 'standard'];
    },
  });
}

function docsOnHover(names: () => Name[]) {
  return hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    const known = word && names().find(({ name, doc }) => doc && name === state.sliceDoc(word.from, word.to));
    if (!known) return null;
    return { pos: word.from, end: word.to, create: () => ({ dom: docElement(`${known.heading}: ${known.doc}`) }) };
  });
}

const ink = (text: Text) => text.toString().replace(/\s/g, '');

/** Drops an edit that only breaks the line. */
const typesNoLineBreak = EditorState.transactionFilter.of((edit) => {
  const [before, after] = [edit.startState.doc, edit.newDoc];
  return after.lines > before.lines && ink(after) === ink(before) ? [] : edit;
});

/** A formula is one line, which wraps. Enter takes a completion, and otherwise does nothing. */
export function formulaField(options: FormulaOptions): CodeField {
  const { names, example, outer } = options;
  return new CodeField(options, {
    extensions: [language(names), docsOnHover(names), placeholder(example), typesNoLineBreak],
    complete: (context) => completeFormula(context, names(), context.state.doc.toString(), outer()),
    locate: ({ doc }, mistake) => spanAmong([...doc.toString()], 0, mistake),
  });
}
