export type Cell = string | number;

/** Writes a number to about three digits, and one that is missing as nothing. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return '';
  return value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

export function times(ratio: number): string {
  return Number.isFinite(ratio) ? `${figure(ratio)}×` : '';
}

/** Writes a table whose columns line up in a terminal too. A column with nothing in it is left out. */
export function table(heads: string[], rows: Cell[][]): string {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const columns = heads
    .map((head, i) => [head, ...texts.map((row) => row[i] ?? '')])
    .filter((column) => column.slice(1).some(Boolean))
    .map(([head = '', ...cells], i) => {
      const width = Math.max(3, head.length, ...cells.map((cell) => cell.length));
      const rule = i === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`;
      return [head, rule, ...cells].map((text) => (i === 0 ? text.padEnd(width) : text.padStart(width)));
    });
  return (columns[0] ?? []).map((_, line) => `| ${columns.map((column) => column[line]).join(' | ')} |`).join('\n');
}
