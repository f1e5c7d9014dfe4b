// All that uses CodeMirror. It is loaded on demand, and shares no code with the page, which so stays one file.
export { formulaField } from './formula.js';
export { jsonField } from './json.js';
