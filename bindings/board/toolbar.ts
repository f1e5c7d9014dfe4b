import type { Controls } from './controls.js';
import { button, fill, h } from './element.js';
import type { Tool } from './tool.js';

/** The choice of tool, with the chosen one's pad and help. */
export class Toolbar {
  readonly #choices = h('div', { className: 'tools', role: 'group', ariaLabel: 'Tools' });
  readonly #pad = h('div', { className: 'pad', role: 'group', ariaLabel: 'Keypad' });
  readonly #help = h('p', { className: 'help' });
  readonly element = h('div', { className: 'toolbar' }, this.#choices, this.#pad, this.#help);
  onChoose: () => void = () => undefined;
  readonly #controls: Controls;
  #chosen: Tool | undefined;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  get chosen(): Tool | undefined {
    return this.#chosen;
  }

  /** Offers these tools, and keeps the choice if one has the same name. */
  offer(tools: Tool[]): void {
    fill(this.#choices, ...tools.map((tool) => button(tool.name, () => this.#choose(tool))));
    this.#choices.hidden = tools.length < 2;
    this.#choose(tools.find(({ name }) => name === this.#chosen?.name) ?? tools[0]);
  }

  #choose(tool: Tool | undefined): void {
    this.#chosen = tool;
    for (const choice of this.#choices.children) choice.ariaPressed = String(choice.textContent === tool?.name);
    fill(this.#pad, ...(tool?.pad ?? []).map(({ key, label }) => button(label, () => this.#controls.type(key, true))));
    this.#help.textContent = tool?.help ?? '';
    this.#controls.use(tool);
    this.onChoose();
  }
}
