import type { Point } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';
import type { Studio } from '../studio.js';
import { holeTool, regionTool, wallTool } from './board-tools.js';
import { ClueEditor } from './clue-editor.js';
import { clueTool, eraser, spotGesture } from './clue-tools.js';
import { admits, isSpread } from './clues.js';
import { spreadGesture } from './spread-gestures.js';
import { fits } from './values.js';

/** The tools that a genre's definition calls for. Each kind of clue has an editor, and a tool too if it has a place. */
export function settingTools({ genre, puzzle, sketch }: Studio): { editors: ClueEditor[]; tools: Tool[] } {
  const { layout } = genre;
  const editors = (layout.clues ?? []).map((kind) => new ClueEditor(kind, puzzle, layout));
  const placed = editors.filter(({ kind }) => kind.at !== 'none');
  const clueTools = placed.map((editor) => {
    const tool = clueTool(editor, isSpread(editor.kind) ? spreadGesture(editor, genre) : spotGesture(editor));
    return { ...tool, type: (key: string, node: Point) => tool.type(key, node, false) || placeByKey(placed, key, node) };
  });
  // A room genre starts with its borders, so those tools pass on what is typed.
  const typeClue = (key: string, node: Point) => clueTools.find((tool) => tool.actsOn(node))?.type(key, node) ?? false;
  const dividers = layout.regions ? [wallTool(sketch, layout), regionTool(sketch, layout, false), regionTool(sketch, layout, true)] : [];
  const regionTools = dividers.map((tool) => ({ ...tool, type: typeClue, leave: () => placed.forEach((editor) => editor.end()) }));
  const tools = layout.regions === 'rooms' ? [...regionTools, ...clueTools] : [...clueTools, ...regionTools];
  return { editors, tools: [...tools, ...(placed.length > 0 ? [eraser(puzzle, layout)] : []), holeTool(sketch, layout)] };
}

/** As in pzpr, Q, W, E and R place the first four kinds of clue that need no value. So do 1 to 4, where they are free. */
function placeByKey(editors: ClueEditor[], key: string, node: Point): boolean {
  const plain = editors.filter(({ kind, scope }) => !isSpread(kind) && fits(kind.value, null, scope) && admits(kind, node, scope.puzzle));
  const editor = plain[key.length === 1 ? Math.max('qwer'.indexOf(key), '1234'.indexOf(key)) : -1];
  return editor?.write(node, editor.at(node) ? undefined : null) ?? false;
}
