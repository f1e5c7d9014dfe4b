import { fill, h } from '../../bindings/board/element.js';
import type { Layout, Parameter, Puzzle, Rule } from '../../bindings/index.js';
import { Dialog, form } from '../dialogs/dialog.js';
import { field, menu } from '../form.js';
import type { Studio } from '../studio.js';
import { withRule } from './variant.js';

/** The values that a parameter may take, if they can be listed. */
function choicesOf({ type, choices }: Parameter, layout: Layout): string[] | undefined {
  if (type === 'switch') return ['true', 'false'];
  if (type === 'clue') return (layout.clues ?? []).map(({ kind }) => kind);
  if (type !== 'class') return type.startsWith('list') ? undefined : choices;
  const named = [...(layout.cells ?? []), ...(layout.layers ?? []).flatMap(({ states }) => states ?? []), ...Object.keys(layout.groups ?? {})];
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

/** Whether a genre has all that a rule speaks of. */
function suits({ needs, parameters }: Rule, layout: Layout): boolean {
  const lacks = ({ type }: Parameter) =>
    (type === 'clue' && !layout.clues?.length) || (type === 'class' && !(layout.cells ?? layout.numbers ?? layout.lines));
  return needs.every((need) => need in layout) && !parameters.some((parameter) => parameter.required && lacks(parameter));
}

const withGaps = ({ text }: Rule) => text.replace(/\{[^}]*\}\.?/g, '…');

/** The rules that variants most often add come first. */
const common = ['no-2x2', 'connected', 'apart', 'run-length', 'count', 'forbid', 'visits-all', 'distinct'];

/** Adds a rule from the vocabulary, with a field for each of its parameters and the sentence that they make. */
export function openAdder(studio: Studio, vocabulary: Rule[]): void {
  const [{ layout }, puzzle] = [studio.genre, studio.puzzle.state];
  const rank = ({ name }: Rule) => (common.includes(name) ? common.indexOf(name) : common.length);
  const usable = vocabulary.filter((rule) => suits(rule, layout)).sort((a, b) => rank(a) - rank(b));
  const search = h('input', { type: 'search', name: 'search', placeholder: 'connected, loop, sum…', oninput: () => list() });
  const name = menu([], { name: 'rule', size: 7, required: true, onchange: () => showRule() });
  const fields = h('div', { className: 'parameters', oninput: () => void preview() });
  const wording = h('p', { className: 'wording', role: 'status' });
  let controls: [Parameter, HTMLInputElement | HTMLSelectElement][] = [];
  let previewing = new AbortController();

  const chosen = () => usable.find((rule) => rule.name === name.value);

  function list(): void {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = usable.filter((rule) => words.every((word) => `${rule.name} ${rule.text}`.toLowerCase().includes(word)));
    fill(name, ...found.map((rule) => new Option(`${rule.name}: ${withGaps(rule)}`, rule.name)));
    name.selectedIndex = 0;
    showRule();
  }

  function control(parameter: Parameter): HTMLInputElement | HTMLSelectElement {
    const [choices, { name, required }] = [choicesOf(parameter, layout), parameter];
    return choices
      ? menu(required ? choices : ['', ...choices], { name, required })
      : h('input', { name, required, placeholder: parameter.type });
  }

  function showRule(): void {
    controls = (chosen()?.parameters ?? []).map((parameter) => [parameter, control(parameter)]);
    fill(fields, ...controls.map(([{ name, doc }, input]) => field(name, input, h('small', {}, doc))));
    void preview();
  }

  function changed(): Puzzle {
    const given = controls.filter(([, { value }]) => value.trim() !== '');
    const parameters = given.map(([{ name, type }, { value }]) => [name, valueOf(value.trim(), type.startsWith('list'))] as const);
    return { ...puzzle, genre: withRule(puzzle.genre, { rule: name.value, ...Object.fromEntries(parameters) }) };
  }

  /** Until the fields make a rule, the sentence keeps its gaps. */
  async function preview(): Promise<void> {
    previewing.abort();
    const { signal } = (previewing = new AbortController());
    const genre = await studio.solver.describe(changed(), { draft: true, signal }).catch(() => undefined);
    if (!signal.aborted) wording.textContent = genre?.rules.at(-1)?.text ?? chosen()?.text ?? 'No rule has those words.';
  }

  list();
  const add = () => dialog.finish(() => studio.revise(changed()));
  const dialog: Dialog = new Dialog('Add a rule', form('Add', add, field('Find', search), field('Rule', name), wording, fields));
  dialog.element.classList.add('broad');
  dialog.keepTyping(`rule for ${studio.genre.name}`).restore();
}
