/** A cell such as `r2c3`, or two neighbours such as `r2c3-r2c4`. Rows and columns count from 1. */
export type Place = string;

/** What a clue, option or cell holds. */
export type Value = number | string | boolean | Value[];

/** One thing that the setter put on or beside the board. It is known by its index in `clues`. */
export interface Clue {
  kind: string;
  at?: Place[];
  value?: Value;
}

/** A genre written as data: its states, clue kinds and rules, or `extends` with changes. */
export type GenreDefinition = Record<string, unknown>;

export interface Puzzle {
  version?: number;
  /** A genre's id or usual name, or a definition. */
  genre: string | GenreDefinition;
  width: number;
  height: number;
  options?: Record<string, Value>;
  clues?: Clue[];
  regions?: Place[][];
  /** Walls beside the outlines of `regions`, each between two cells. A wall need not close a room. */
  walls?: Place[];
  /** Cells that the board lacks, which give it an outline. */
  holes?: Place[];
  title?: string;
  author?: string;
}

/** A puzzle, or a link, JSON or a text format that holds one. */
export type Input = Puzzle | string;

/** A solution, a player's progress or a set of forced facts. A missing place is undecided. */
export interface Marks {
  /** A list holds the values still possible. */
  cells?: Record<Place, Value>;
  /** Between two cells' centres: 0, 1, or 2 for a double bridge. */
  lines?: Record<Place, number>;
  /** Along the side that two cells share: 0 or 1. */
  borders?: Record<Place, number>;
  /** Further values in each cell, by the name of their layer. */
  layers?: Record<string, Record<Place, Value>>;
}

export interface Progress {
  /** Milliseconds since the search began. */
  elapsed: number;
  /** The dead ends that the search has learnt from. */
  conflicts: number;
  solutions: number;
}

/** How to watch a call and when to end it. */
export interface Control {
  /** Milliseconds, after which the call gives what it has proved. */
  timeout?: number | undefined;
  /** Rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called some twenty times a second while a long call runs. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** What an input does not say for itself. */
export interface ParseOptions extends Control {
  /** The genre of a typed grid, or of a Penpa+ link whose tags do not give it. */
  genre?: string | undefined;
  /** Reads a puzzle that is marked as a variant, without the rules that its setter gave in words. */
  standardRules?: boolean | undefined;
  /** Reads a puzzle half set, with too few or too many of a clue, or a `?` for any value. It can be drawn, described and finished, but not solved. */
  draft?: boolean | undefined;
  /** Answers the `unexplained` list of an earlier refusal: for each `id`, one of its `choices`. */
  assign?: Record<string, string> | undefined;
}

/** A set of like drawings, or a sentence, that may stand for a rule. */
export interface Unexplained {
  /** Its key in the option `assign`. */
  id: string;
  /** Describes it, as in "3 grey lines". */
  text: string;
  /** The whole of a sentence, which `text` may cut short. */
  sentence?: string;
  places: Place[];
  /** The kinds of clue or the options that it may stand for, the likeliest first, and last `decoration`. */
  choices: string[];
}

export interface Options extends ParseOptions {
  /** Solve under these. Marks that the input itself carries are not applied. */
  marks?: Marks | undefined;
}

export interface CountOptions extends Options {
  /** Where to stop counting; 1000 if left out. */
  limit?: number | undefined;
}

export interface SuggestOptions extends Options {
  /** The two solutions to describe, as `check` or `live` gave them. Any that does not solve the puzzle is passed over. */
  solutions?: Marks[] | undefined;
  /** Called with each repair as it is proved. A later one is never larger than an earlier one. */
  onRepair?: ((repair: Repair) => void) | undefined;
}

/** How the places of clues pair off. */
export type Symmetry = 'none' | 'rotational' | 'mirror' | 'flip' | 'diagonal' | 'antidiagonal' | 'quarter';

export interface StripOptions extends Options {
  /** The indices of the clues that must stay. */
  pinned?: number[] | undefined;
  /** The symmetry to keep. If left out, every symmetry that the clues have is kept. */
  symmetry?: Symmetry | undefined;
  /** Chooses among the minimal sets. */
  seed?: number | undefined;
}

/** The time limit is for each puzzle. */
export interface BookletOptions extends ParseOptions {
  /** If left out, the genre's name where there is just one. */
  title?: string | undefined;
  noSolutions?: boolean | undefined;
}

export interface FormatOptions extends Options {
  /** Matters only to `svg`. */
  drawing?: Drawing | undefined;
}

export interface EmbedOptions extends Options {
  /** The URL of `inkling-puzzle.js`. Without one, the page must load that itself. */
  script?: string | undefined;
  /** They go on the element, such as `id`, or `no-hints` with an empty value. */
  attributes?: Record<string, string> | undefined;
}

/** How a board is drawn, and what is drawn over it. */
export interface Drawing {
  /** `light` if left out; `auto` follows the page's `color-scheme`. */
  theme?: 'light' | 'dark' | 'print' | 'auto' | undefined;
  /** Shown faintly wherever there is no other mark. */
  faint?: Marks | undefined;
  /** Shown over all other marks. */
  fresh?: Marks | undefined;
  /** Those of a what-if, shown in pencil in place of any others. */
  supposed?: Marks | undefined;
  /** Clues that the puzzle does not have. For highlights, their indexes follow those of its own. */
  ghosts?: Clue[] | undefined;
  highlights?: Highlight[] | undefined;
  /** Leaves room for outside clues even where there are none yet. */
  margins?: boolean | undefined;
  /** Names the rows and columns, as hints do. */
  coordinates?: boolean | undefined;
  /** Leaves out the paper and the puzzle, so that the rest can lie over an editor's own board. */
  overlay?: boolean | undefined;
}

export interface Highlight {
  style: 'focus' | 'cause' | 'fault' | 'doubt' | 'spare';
  places?: Place[] | undefined;
  clues?: number[] | undefined;
}

export type FormatName =
  | 'json'
  | 'share'
  | 'text'
  | 'svg'
  | 'pzpr'
  | 'pzprv3'
  | 'kudamono'
  | 'kudamono-old'
  | 'fpuzzles'
  | 'fpuzzles-json'
  | 'sudokupad'
  | 'penpa';

export interface GenerateOptions extends Control, Pick<ParseOptions, 'standardRules' | 'assign'> {
  /** Needed unless `start` names it. */
  genre?: string | GenreDefinition | undefined;
  /** A draft to finish. Its clues and rooms stay, and each `?` gets a value. */
  start?: Input | undefined;
  /** Lets a draft gain clues where its own cannot make it unique. */
  addClues?: boolean | undefined;
  /** What the solution must hold, such as a picture. */
  marks?: Marks | undefined;
  width?: number | undefined;
  height?: number | undefined;
  /** The cells that the board lacks, such as `r1c1`. */
  holes?: string[] | undefined;
  /** The same arguments give the same puzzle on every platform. */
  seed?: number | undefined;
  /** `easy`, `medium`, `hard` or `expert`. Without one, the puzzle has no clue to spare, unless its genre sets a limit. Formulas of its own set medium. */
  difficulty?: string | undefined;
  /** A technique that the puzzle's walkthrough must use, such as `X-wing`. */
  technique?: string | undefined;
  /** Techniques that it must not use, such as `what-if`. */
  forbid?: string[] | undefined;
  /** Pairs off the places of clues. `true` is rotational. */
  symmetry?: Exclude<Symmetry, 'quarter'> | boolean | undefined;
  /** The kinds of clue to use, in place of the genre's usual ones. */
  clues?: string[] | undefined;
  options?: Record<string, Value> | undefined;
}

/** A part of every result that is an object. */
export interface Warned {
  /** What the reader passed over or assumed. Show them beside the result. */
  warnings: string[];
}

/** `unknown` means that time ran out. */
export type Verdict = 'unique' | 'multiple' | 'none' | 'unknown';

export interface Checked {
  verdict: Verdict;
  /** One when unique, two when multiple, and at most one when unknown. */
  solutions: Marks[];
  /** The places where two solutions differ. */
  difference: Place[];
}

export interface Deduced {
  verdict: Verdict;
  /** What all solutions share, or as much as was proved when `complete` is false. */
  forced: Marks;
  complete: boolean;
}

export interface Counted {
  count: number;
  /** False past the limit, or when time ran out. */
  exact: boolean;
}

export interface Violation {
  rule: string;
  text: string;
  places: Place[];
}

export interface Verified {
  solved: boolean;
  violations: Violation[];
  /** False when time ran out. `solved` is then false, and `violations` holds those found so far. */
  complete: boolean;
}

export interface Forbidden {
  /** False if the search met no such answer, or time ran out. That does not prove that there is none. */
  found: boolean;
  /** A finished answer. */
  marks: Marks;
  /** Where it breaks the rule. */
  violations: Violation[];
  /** The ids of any further rules that it breaks. */
  others: string[];
}

/** New facts, with all that they follow from and nothing else. */
export interface Step {
  kind: 'step';
  marks: Marks;
  because: { clues: number[]; rules: string[]; marks: Place[] };
  text: string;
  /** Where to look, without giving the step away. */
  nudge: string;
  /** 1 for one rule at a glance; it rises with the size of the argument. */
  level: number;
  /** The places that the nudge points at. */
  look?: Place[];
  /** The name that players know the step by. */
  pattern?: string;
  /** Tells a what-if: the supposition, each consequence, and the rule that breaks. */
  chain?: { marks: Marks; rule?: string; text: string }[];
}

export type Hint =
  | Step
  | { kind: 'mistake'; places: Place[]; text: string }
  | { kind: 'solved' | 'ambiguous' | 'impossible' | 'unknown'; text: string };

export interface Difficulty {
  score: number;
  label: string;
}

export interface Walkthrough {
  steps: Step[];
  solved: boolean;
  /** The hint after the last step, which says why there are no more. */
  end: Hint;
  /** The index of the hardest step, or -1 if there are no steps. */
  hardest: number;
  difficulty: Difficulty;
  /** The techniques that the steps use, from the easiest. `generate` can ask for them by these names. */
  techniques: string[];
  complete: boolean;
}

/** Clues, rules and marks that cannot hold together, none of which can be left out. */
export interface Conflict {
  clues: number[];
  rules: string[];
  marks: Place[];
  text: string;
  /** The places, beside the clues, where a rule cannot be met. It is missing if a mark is to blame or the trouble is not local. */
  look?: Place[];
  /** False when time ran out: there may be more members than are needed, or none if no conflict was proved. */
  complete: boolean;
}

/** What a half-made board still needs. */
export interface Lacking {
  /** Each is a reason why no answer could suit the clues, with the clues and places at fault. */
  lacks: { text: string; clues: number[]; places: Place[] }[];
  /** False when time ran out, or there were too many to list. */
  complete: boolean;
}

export interface Redundancy {
  verdict: Verdict;
  /** Each clue whose removal, alone, leaves the same unique solution. */
  clues: number[];
  complete: boolean;
}

/** Edits that together make a puzzle unique. Indices are those of the puzzle's clues before any edit. */
export interface Repair {
  add: Clue[];
  /** Clues that keep their place and take another value, or lose theirs if it is null. */
  change: { clue: number; value: Value | null }[];
  remove: number[];
  /** The edits in words, as in "Add number 3 at r2c2". */
  text: string;
}

export interface Suggestions {
  verdict: Verdict;
  /** The smallest repairs that were found, those nearest to the ambiguity first. */
  repairs: Repair[];
  /** The repairs that only add clues. */
  suggestions: { add: Clue[] }[];
  /** The repairs that only give one clue another value. */
  changes: { clue: number; value: Value }[];
  /** The two solutions that `difference` and `text` are about. */
  solutions: Marks[];
  difference: Place[];
  text: string;
  complete: boolean;
}

export interface Stripped {
  verdict: Verdict;
  /** Has the same unique solution. It is the puzzle as given if that is not unique, and null if time ran out before it was read. */
  puzzle: (Puzzle & { clues: Clue[] }) | null;
  /** The indices of the clues that went, in the puzzle as given. */
  removed: number[];
  /** Those of the clues that stay without their value, as an Akari's walls may. */
  blanked: number[];
  /** The symmetries that were kept. */
  symmetries: Symmetry[];
  /** False when time ran out, and more clues may be spare. */
  complete: boolean;
}

export interface Generated {
  /** Null if time ran out before there was a unique puzzle. */
  puzzle: (Puzzle & { clues: Clue[] }) | null;
  solution: Marks;
  difficulty: Difficulty;
  /** Those that its walkthrough uses. */
  techniques: string[];
  /** False when time ran out or the techniques are not as asked. The puzzle may then have clues to spare. */
  complete: boolean;
}

export interface Parsed extends Warned {
  puzzle: Puzzle & { clues: Clue[] };
  /** The player's progress or the answer, if the input has any. */
  marks: Marks;
  format: FormatName | 'iss' | 'sudokumaker';
  /** The rules in force, those that a link switched on among them. */
  rules: { id: string; text: string }[];
}
