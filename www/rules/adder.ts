import { fill, h } from '../../bindings/board/element.js';
import type { Layout, Parameter, Rule } from '../../bindings/index.js';
import { Dialog, form } from '../dialogs/dialog.js';
import { field, menu } from '../form.js';
import type { Studio } from '../studio.js';
import { withRule } from './variant.js';

/** The values that a parameter may take, if they can be listed. */
function choicesOf({ type, choices }: Parameter, layout: Layout): string[] | undefined {
  if (type === 'switch') return ['true', 'false'];
  if (type === 'clue') return (layout.clues ?? []).map(({ kind }) => kind);
  if (type !== 'class') return type.startsWith('list') ? undefined : choices;
  const named = [...(layout.cells ?? []), ...Object.keys(layout.groups ?? {})];
  const classes = [...new Set(named), ...(layout.numbers ? ['number'] : []), ...(layout.lines ? ['line'] : [])];
  return [...classes, 'any', ...classes.map((name) => `not ${name}`)];
}

/** Reads a field as JSON if it is JSON, and otherwise as a word or as words between commas. */
function valueOf(text: string, isList: boolean): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = isList ? text.split(',').map((item) => valueOf(item.trim(), false)) : text;
  }
  return isList && !Array.isArray(value) ? [value] : value;
}

/** Adds a rule from the vocabulary, with a field for each of its parameters. */
export function openAdder(studio: Studio, vocabulary: Rule[]): void {
  const { layout } = studio.genre;
  const usable = vocabulary.filter(({ needs }) => needs.every((need) => need in layout));
  const name = menu(usable.map((rule) => rule.name), { name: 'rule', onchange: () => showRule() });
  const fields = h('div', { className: 'parameters' });
  let controls: [Parameter, HTMLInputElement | HTMLSelectElement][] = [];

  function control(parameter: Parameter): HTMLInputElement | HTMLSelectElement {
    const [choices, { name, required }] = [choicesOf(parameter, layout), parameter];
    return choices ? menu(required ? choices : ['', ...choices], { name, required }) : h('input', { name, required, placeholder: parameter.type });
  }

  function showRule(): void {
    const rule = usable[name.selectedIndex];
    controls = (rule?.parameters ?? []).map((parameter) => [parameter, control(parameter)]);
    fill(fields, h('p', {}, rule?.text), ...controls.map(([{ name, doc }, input]) => field(name, input, h('small', {}, doc))));
  }

  function add(): Promise<void> {
    const given = controls.filter(([, { value }]) => value.trim() !== '');
    const parameters = given.map(([{ name, type }, { value }]) => [name, valueOf(value.trim(), type.startsWith('list'))] as const);
    const puzzle = studio.puzzle.state;
    return dialog.finish(() => studio.adopt({ ...puzzle, genre: withRule(puzzle.genre, { rule: name.value, ...Object.fromEntries(parameters) }) }));
  }

  showRule();
  const dialog: Dialog = new Dialog('Add a rule', form('Add', add, field('Rule', name), fields));
}
