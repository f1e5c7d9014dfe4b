import assert from 'node:assert/strict';
import { test } from 'node:test';
import { familiesOf } from '../dialogs/families.js';
import { findableGenre, match } from '../dialogs/search.js';
import { solver } from './bench.js';

const genres = (await solver.genres()).sort((a, b) => a.name.localeCompare(b.name));

function best(query: string): string | undefined {
  const found = genres.flatMap((genre) => [match(findableGenre(genre), query) ?? []].flat().map((each) => ({ ...each, id: genre.id })));
  const [first] = found.sort((a, b) => a.rank - b.rank);
  return first && [first.id, first.feature?.label].filter(Boolean).join(': ');
}

test('each genre comes first for its name, its id and each alias', () => {
  for (const { id, name, aliases } of genres) for (const query of [id, name, ...aliases]) assert.equal(best(query), id, query);
});

test('a genre is found by a part of its name, and by the names of its variants', () => {
  const rows = {
    slith: 'slither',
    ' STAR-battle ': 'starbattle',
    nonograms: 'nonogram',
    sūdoku: 'sudoku',
    killer: 'sudoku: cage',
    'Killer Sudoku': 'sudoku: cage',
    'little killer': 'sudoku: little killer',
    Polychess: 'sudoku: Polychess line',
    thermo: 'thermometers',
    'thermo sudoku': 'sudoku: thermometer',
    'german whispers': 'sudoku: German whisper',
    antiknight: 'sudoku: anti knight',
    diagonal: 'sudoku: negative diagonal',
    jigsaw: 'sudoku: irregular regions',
    crossword: undefined,
  };
  for (const [query, want] of Object.entries(rows)) assert.equal(best(query), want, query);
});

test('a genre is in the families that its answer shows', () => {
  const rows = {
    nurikabe: ['Shading'],
    sudoku: ['Numbers'],
    slither: ['Loops'],
    yajilin: ['Shading', 'Loops'],
    numlin: ['Paths and lines'],
    fillomino: ['Regions'],
    starbattle: ['Objects'],
  };
  const found = genres.filter(({ id }) => id in rows).map((genre) => [genre.id, familiesOf(genre)]);
  assert.deepEqual(Object.fromEntries(found), rows);
});
