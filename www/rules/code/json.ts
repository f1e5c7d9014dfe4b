import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { json, jsonLanguage } from '@codemirror/lang-json';
import { syntaxTree } from '@codemirror/language';
import type { Name } from '../../../bindings/index.js';
import type { Mistake } from '../mistake.js';
import { CodeField, type FieldOptions, type Span, spanAmong } from './field.js';
import { completeFormula } from './formula.js';

type Node = ReturnType<typeof syntaxTree>['topNode'];

const values = ['Object', 'Array', 'String', 'Number', 'True', 'False', 'Null'];

function keyOf(text: string, property: Node | null | undefined): string | undefined {
  const name = property?.getChild('PropertyName');
  return name ? text.slice(name.from + 1, name.to - 1) : undefined;
}

function member(text: string, node: Node, key: string | number): Node | null | undefined {
  if (typeof key === 'string') return node.getChildren('Property').find((property) => keyOf(text, property) === key)?.lastChild;
  return values.flatMap((type) => node.getChildren(type)).sort((a, b) => a.from - b.from)[key];
}

/** Finds a mistake in a definition's text: where it stops being JSON, or else as much of its path as is there. */
export function locateInJson(text: string, mistake: Mistake): Span {
  const tree = jsonLanguage.parser.parse(text);
  for (const cursor = tree.cursor(); cursor.next(); ) if (cursor.type.isError) return { from: cursor.from, to: cursor.to };
  let node = tree.topNode.firstChild ?? tree.topNode;
  for (const key of mistake.path) node = member(text, node, key) ?? node;
  if (mistake.column) node = member(text, node, 'is') ?? node;
  if (node.name !== 'String') return { from: node.from, to: mistake.path.length > 0 ? node.to : node.from };
  const characters = text.slice(node.from + 1, node.to - 1).match(/\\ud[89ab]..\\u.{4}|\\u.{4}|\\?./giu) ?? [];
  return spanAmong(characters, node.from + 1, mistake);
}

/** Completes inside the strings that are formulas. */
function complete(context: CompletionContext, names: Name[]): CompletionResult | null {
  const [text, node] = [context.state.doc.toString(), syntaxTree(context.state).resolveInner(context.pos, -1)];
  const [key = '', object] = [keyOf(text, node.parent), node.parent?.parent];
  const isDefined = keyOf(text, object?.parent) === 'define';
  if (node.name !== 'String' || !object || !(isDefined || ['for', 'holds', 'is'].includes(key))) return null;
  const source = (formula: Node | null | undefined) => (formula ? text.slice(formula.from, formula.to) : '');
  const outer = isDefined ? key : key === 'holds' ? source(member(text, object, 'for')) : '';
  return completeFormula(context, names, source(node), outer);
}

export function jsonField(options: FieldOptions): CodeField {
  return new CodeField(options, {
    extensions: json(),
    complete: (context) => complete(context, options.names()),
    locate: ({ doc }, mistake) => locateInJson(doc.toString(), mistake),
  });
}
