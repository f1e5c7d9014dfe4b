import type { Genre } from '../genres.js';
import { h } from './element.js';

/** The sentences of the rules in force. */
export function ruleList({ rules }: Genre): HTMLElement {
  const texts = new Set(rules.filter(({ idle }) => !idle).map(({ text }) => text));
  return h('ol', { className: 'rules' }, ...[...texts].map((text) => h('li', {}, text)));
}
