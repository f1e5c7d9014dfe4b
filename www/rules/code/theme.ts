import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.propertyName], color: 'var(--pen)' },
  { tag: [tags.typeName, tags.string], color: 'var(--accent)' },
  { tag: [tags.number, tags.bool], color: 'light-dark(#92500a, #f3b96b)' },
]);

const look = EditorView.theme({
  '&': { border: '1px solid var(--edge)', borderRadius: '5px', background: 'var(--paper)' },
  '&.cm-focused': { outline: '2px solid var(--pen)' },
  '.cm-scroller': { font: 'inherit' },
  '.cm-content': { padding: '0.4rem 0.15rem', caretColor: 'var(--ink)' },
  '.cm-placeholder': { color: 'var(--quiet)', fontStyle: 'italic' },
  '.cm-lintRange-error': { background: 'none', textDecoration: 'underline wavy var(--alarm)', textDecorationSkipInk: 'none' },
  '.cm-lintPoint-error:after': { borderBottomColor: 'var(--alarm)' },
  '.cm-tooltip': { border: '1px solid var(--edge)', borderRadius: '5px', background: 'var(--paper)', boxShadow: '0 2px 8px #0003' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { width: 'min(22rem, 80vw)', maxHeight: '13rem', font: 'inherit', '& > li': { padding: '0.2rem 0.5rem' } },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--pen)', color: 'var(--paper)' },
  '.cm-completionDetail': { margin: '0' },
  '.doc, .cm-diagnostic': { maxWidth: '22rem', padding: '0.4rem 0.6rem', font: '0.85rem/1.4 var(--sans)', whiteSpace: 'normal' },
  'li .doc': { padding: '0.1rem 0' },
  'li:not([aria-selected]) .doc': { display: 'none' },
});

export const theme = [look, syntaxHighlighting(colours)];
