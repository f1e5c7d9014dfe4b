import { type Child, h } from '../bindings/board/element.js';

export function field(label: string, control: HTMLElement, ...after: Child[]): HTMLElement {
  return h('label', { className: 'field' }, h('span', {}, label), control, ...after);
}

/** A menu of values, each alone or with its label. */
export function menu(choices: (string | [string, string])[], properties: Partial<HTMLSelectElement> = {}): HTMLSelectElement {
  const options = choices.map((choice) => (typeof choice === 'string' ? new Option(choice, choice) : new Option(choice[1], choice[0])));
  const select = h('select', {}, ...options);
  Object.assign(select, properties);
  return select;
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => unknown, name = ''): HTMLElement {
  const input = h('input', { type: 'checkbox', name, checked, onchange: () => onChange(input.checked) });
  return labelled(label, input);
}

/** A checkbox with its label after it. */
export function labelled(label: string, input: HTMLInputElement): HTMLElement {
  return h('label', { className: 'check' }, input, h('span', {}, label));
}

export function numberInput(name: string, value: number, min: number, max: number): HTMLInputElement {
  return h('input', { type: 'number', name, value: String(value), min: String(min), max: String(max), required: true });
}

/** A button that passes over the second click of a double click, which may have been meant for what stood there before. */
export function singleClickButton(label: string, action: () => unknown, ariaLabel: string | null = null): HTMLButtonElement {
  return h('button', { type: 'button', ariaLabel, onclick: ({ detail }) => detail > 1 || action() }, label);
}
