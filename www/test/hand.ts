// Uses tools as a person with a finger does: by taps, drags and the keys of the pad.
import assert from 'node:assert/strict';
import type { Point } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';

export function toolNamed(tools: Tool[], name: string): Tool {
  const tool = tools.find((each) => each.name === name);
  assert.ok(tool, `no tool is called ${name}`);
  return tool;
}

/** Presses at a node and moves through the others. With none, it is a tap. */
export function drag(tool: Tool, node: Point, ...through: Point[]): void {
  assert.ok(tool.actsOn(node), `${tool.name} does not act at ${JSON.stringify(node)}`);
  const held = tool.press({ point: node, node, reverse: false, again: false });
  for (const point of through) held.move?.(point);
  held.end?.();
}

export function key(tool: Tool, node: Point, wanted: string): void {
  assert.ok(
    tool.pad.some((each) => each.key === wanted),
    `the pad of ${tool.name} has no key ${wanted}`,
  );
  assert.ok(tool.type(wanted, node, true), `${tool.name} ignores its key ${wanted}`);
}

/** By one key if the pad has it, and otherwise digit by digit. */
export function enter(tool: Tool, node: Point, value: number | string): void {
  const text = String(value);
  for (const each of tool.pad.some(({ key }) => key === text) ? [text] : text) key(tool, node, each);
}

export { endsOf } from '../../bindings/board/lattice.js';
