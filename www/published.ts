import type { Draft } from './work.js';

function kakugram(title: string, rows: string, columns: string): Draft {
  const [across, down] = [rows.split(' / '), columns.split(' / ')];
  const clue = (place: string, sums: string) => ({ kind: 'sums', at: [place], value: sums.split(' ').map(Number) });
  const clues = [...across.map((sums, i) => clue(`r${i + 1}c0`, sums)), ...down.map((sums, i) => clue(`r0c${i + 1}`, sums))];
  return { genre: 'kakugram', title, author: 'Hempuli', width: down.length, height: across.length, clues };
}

/** The two Kakugrams that Arvi "Hempuli" Teikari published. The larger, as its clues reached us, has two solutions. */
export const published: [Draft, Draft] = [
  kakugram(
    'Kakugram 2',
    '1 8 2 / 4 7 15 / 17 19 3 / 2 2 / 4 16 / 2 35 / 9 8 / 5 3 / 24 28',
    '11 2 8 / 10 22 / 1 12 7 / 5 5 / 24 6 / 26 9 / 2 32 / 14 10 / 4 4',
  ),
  kakugram(
    'Kakugram 1',
    '17 30 5 / 25 6 17 / 5 / 34 5 / 9 9 2 / 5 4 21 / 5 24 / 15 14 / 14 6 12 / 9 20 / 23 9',
    '17 39 8 / 16 5 31 / 8 10 8 / 8 8 8 / 8 7 30 / 20 30 8 / 6 10 10 / 12 9 7 / 0 / 12 / 10',
  ),
];
