import type { Drawing, Step, Walkthrough } from '../types.js';
import { type Child, h } from './element.js';
import { merged, placesOf } from './marks.js';

/** Draws a step: its new marks, all that it rests on, and faintly the marks of its what-if. */
export function drawingOf({ marks, because, chain = [] }: Step): Drawing {
  return {
    fresh: marks,
    faint: merged(...chain.map((link) => link.marks)),
    highlights: [
      { style: 'cause', clues: because.clues, places: because.marks },
      { style: 'focus', places: placesOf(marks) },
    ],
  };
}

export function wordsOf({ text, pattern, chain = [] }: Step): Child[] {
  const links = chain.map((link) => h('li', {}, link.text));
  const name = pattern === undefined ? '' : `${pattern.charAt(0).toUpperCase()}${pattern.slice(1)}: `;
  const rest = text.toLowerCase().startsWith(name.toLowerCase()) ? text.slice(name.length) : text;
  return [
    h('p', {}, name !== '' && h('strong', {}, name), rest),
    links.length > 0 && h('details', {}, h('summary', {}, 'Line by line'), h('ol', {}, ...links)),
  ];
}

/** A walkthrough without its step that only restates what the clues give. */
export const stepsToTake = ({ steps }: Walkthrough): Step[] => steps.filter(({ pattern }) => pattern !== 'givens');
