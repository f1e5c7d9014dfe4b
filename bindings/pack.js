// Packs the genres' files into one, for solver/genres/packed.go. Embedded singly, they are scattered and compress badly.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';

/** Parsing would reorder the keys that are numbers, and a codec's table goes by their order. */
const withoutSpaces = (json) => json.replace(/("(?:\\.|[^"\\])*")|\s+/g, '$1');

/** Files of one name go together, and among them those that begin alike once a genre's names are passed over. */
const likeness = ({ path, text }) => basename(path) + text.replace(/"(name|credit|aliases)":(".*?"|\[.*?\]),/g, '');

function record({ path, text }) {
  const [header, name, body] = [Buffer.alloc(3), Buffer.from(path), Buffer.from(text)];
  header.writeUInt8(name.length);
  header.writeUInt16BE(body.length, 1);
  return Buffer.concat([header, name, body]);
}

/** Returns the flags that make `go build` use the pack. */
export function packGenres(root) {
  const [folder, pack, overlay] = ['solver/genres', '.tools/packed.txt', '.tools/overlay.json'].map((path) => join(root, path));
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.json') || basename(path) === 'example.txt')
    .map((path) => ({ path: path.replace(sep, '/'), text: readFileSync(join(folder, path), 'utf8') }))
    .map(({ path, text }) => ({ path, text: path.endsWith('.json') ? withoutSpaces(text) : text }))
    .map((file) => ({ ...file, key: likeness(file) + file.path }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  mkdirSync(join(root, '.tools'), { recursive: true });
  writeFileSync(pack, Buffer.concat(files.map(record)));
  writeFileSync(overlay, JSON.stringify({ Replace: { [join(folder, 'packed.txt')]: pack } }));
  return ['-tags=packed', `-overlay=${overlay}`];
}
