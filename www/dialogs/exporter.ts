import { button, h, row } from '../../bindings/board/element.js';
import { svgOf } from '../../bindings/board/picture.js';
import { standaloneHtml } from '../../bindings/embed/standalone.js';
import type { FormatName } from '../../bindings/index.js';
import { checkbox, field, menu } from '../form.js';
import type { Studio } from '../studio.js';
import { Dialog } from './dialog.js';

const formats: [FormatName, string][] = [
  ['share', 'Link to this page'],
  ['pzpr', 'puzz.link'],
  ['penpa', 'Penpa+'],
  ['kudamono', 'Kudamono'],
  ['sudokupad', 'SudokuPad'],
  ['fpuzzles', 'f-puzzles'],
  ['json', 'JSON'],
  ['pzprv3', 'pzprv3 file'],
  ['text', 'Typed grid'],
];

export function openExporter(studio: Studio): void {
  const { solver } = studio;
  const puzzle = studio.puzzle.state;
  const title = puzzle.title ?? studio.genre.name;
  let withMarks = false;
  const marks = () => (withMarks ? studio.marks.state : undefined);
  const format = menu(formats, { name: 'format', onchange: () => write() });
  const output = h('textarea', { readOnly: true, rows: 5, name: 'output', onfocus: () => output.select() });
  const status = h('span', { className: 'help', role: 'status' });

  function write(): void {
    output.value = status.textContent = '';
    void dialog.attempt(async () => {
      const text = await solver.format(puzzle, format.value as FormatName, { marks: marks() });
      output.value = format.value === 'share' ? new URL(text, location.href).href : text;
    });
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(output.value);
    status.textContent = 'Copied.';
  }

  const svg = async () => new Blob([await svgOf(solver, { puzzle, marks: marks() })], { type: 'image/svg+xml' });
  const files: Record<string, () => Promise<Blob>> = {
    json: async () => new Blob([await solver.format(puzzle, 'json', { marks: marks() })], { type: 'application/json' }),
    svg,
    png: async () => rasterised(await svg()),
    html: async () => playable(title, await solver.format(puzzle, 'json', { marks: marks() })),
  };
  const saves = Object.entries(files).map(([extension, make]) =>
    button(extension === 'html' ? 'Playable HTML' : extension.toUpperCase(), () =>
      dialog.attempt(async () => download(await make(), `${title}.${extension}`)),
    ),
  );
  const dialog: Dialog = new Dialog(
    'Share',
    field('Format', format),
    field('Text', output),
    row(button('Copy', () => dialog.attempt(copy), { className: 'primary' }), status),
    checkbox('With my marks', false, (checked) => ((withMarks = checked), write())),
    h('h3', {}, 'Save a file'),
    row(...saves),
  );
  write();
}

async function rasterised(svg: Blob): Promise<Blob> {
  const image = h('img', { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(3, 4096 / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function playable(title: string, source: string): Promise<Blob> {
  async function file(name: string): Promise<Blob> {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} did not load: the server answered ${response.status}`);
    return response.blob();
  }
  const [script, worker, module] = await Promise.all([file('inkling-puzzle.js'), file('worker.js'), file('inkling.wasm')]);
  return new Blob([await standaloneHtml(title, source, { script: await script.text(), worker, module })], { type: 'text/html' });
}

function download(file: Blob, name: string): void {
  const link = h('a', { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
