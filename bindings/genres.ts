import type { Puzzle } from './types.js';

export interface Genre {
  id: string;
  name: string;
  aliases: string[];
  rules: { id: string; text: string }[];
  clues: unknown[];
  example: Puzzle;
}

export type Vocabulary = unknown[];
