// What passes between the page and the engine. A reply is the JSON that the command prints, joined
// with what only the page draws. A test holds the requests to the engine's table of options.

import type { switches } from "../state/rules";

/** What is left out has its usual value. */
export interface Rules extends Partial<Record<(typeof switches)[number]["field"], boolean>> {
  base?: number;
  digits?: number[];
  blank?: string;
  reading?: number;
}

export interface Puzzle {
  text: string;
  rules: Rules;
}

/** A box for a symbol, some text, or a piece of a rule. `cell` numbers the places of all words. */
export interface Square {
  symbol?: number;
  text?: string;
  cell?: number;
  rule?: true;
}

export interface Board {
  title: string;
  statements: string[];
  /** The statements beside the main arithmetic, if the puzzle has that. */
  conditions: string[];
  hasArithmetic: boolean;
  /** What the text asks, and then its choices on one line. */
  questions: string[];
  notes: string[];
  /** Those in force: the switches, and any rules that the text states. */
  rules: Rules;
  rulesInWords: string;
  digits: number[];
  /** The unknowns. Each blank is one of its own. */
  symbols: { name: string; blank: boolean }[];
  /** Rows of equal length, and then the statements that they do not show. */
  picture: (Square | null)[][];
  lines: Square[][];
  hasCarries: boolean;
}

export type Entry = [symbol: number, digit: number];

export type Standing = "open" | "met" | "broken";

export interface Marks {
  shared: number[];
  zeros: number[];
  barred: number[];
  falseArithmetic: boolean;
  lacksCarry: boolean;
  conditions: Standing[];
  wrongCells: number[];
  /** Out of each column, units first. */
  carries: [least: number, most: number][];
  fault: string;
  filled: boolean;
  solved: boolean;
}

export interface SolveOptions {
  limit: number;
  timeout?: number;
  answer?: string;
  maximize?: string;
  minimize?: string;
}

export interface Solution {
  letters: Record<string, number>;
  blanks?: number[];
}

export interface Solved {
  solutions: Solution[];
  complete: boolean;
  reason?: string;
  /** Those of the board, and then what another rule would give. */
  notes?: string[];
  rivals?: { reading: number; name: string }[];
  board: Board;
  countText: string;
  /** The key, the answer to each question, and the choice that fits. */
  sentences: string[];
  /** Whether some solutions are left out because they miss the optimum that was asked for. */
  onlyOptimal: boolean;
  /** Each solution on one short line. */
  lines: string[];
}

/** What each unknown can still be, by its name. */
export interface Possible {
  candidates: Record<string, number[]>;
  blanks?: Record<string, number[]>;
  carries?: Record<string, number[]>;
}

export interface CaseTable {
  before: string;
  head: string[];
  rows: string[][];
  after: string;
}

export interface Step extends Possible {
  rule: string;
  text: string;
  /** What it shows, in short. */
  facts: string[];
  /** The earlier steps that it rests on, counted from 1. */
  uses: number[];
  table?: CaseTable;
  depth: number;
  contradiction: boolean;
  cells: number[];
}

export interface Hint {
  mistake: boolean;
  message: string;
  where?: string;
  rule?: string;
  introduction?: string[];
  steps?: Step[];
  culprit: number | null;
  /** The step that `where` and `rule` are about. */
  keyStep: number;
  /** Of the symbols, as the steps call them. */
  names: string[];
}

export interface Explained {
  introduction: string[];
  steps: Step[];
  conclusion: string;
  difficulty: { level: number };
  board: Board;
  /** Of the symbols, as the steps call them. */
  names: string[];
  start: Possible;
  /** The solutions that the conclusion announces. */
  lines: string[];
  sentences: string[];
}

export type Range = [least: number, most: number];

export interface Recipe {
  words?: string;
  theme?: string;
  keyword?: string;
  skeleton?: boolean;
  symbols?: string;
  pattern?: string;
  consecutive?: boolean;
  letters?: Range;
  size?: Range;
  ramp?: boolean;
  best?: number;
  form?: string;
  addends?: Range;
  repeat_words?: boolean;
  difficulty?: Range;
  phrase?: string;
  seed: number;
  limit: number;
  grade?: boolean;
}

export interface Generated {
  puzzle: string;
  difficulty?: { level: number };
}

export interface Sheet {
  title: string;
  paper: string;
  worked: boolean;
  points: boolean;
  decode_table: boolean;
  phrase: string;
}

export interface ComparisonRow {
  strategy: string;
  order: string;
  given: string;
  refusal: string;
  letters: string;
  states: string;
  worstCase: string;
  time: string;
  /** Says after how many runs the time ran out, if it did. */
  stopped: string;
  meanStates: number;
}

export interface Comparison {
  table: ComparisonRow[];
  caption: string;
  /** In SVG. */
  chart: string;
  notes: string[];
}

export interface CompareOptions {
  order: string[];
  runs: number;
  all: boolean;
  given: string[];
}

interface Call<Request, Reply, News = never> {
  request: Request;
  reply: Reply;
  news: News;
}

export interface Calls {
  draw: Call<Puzzle, Board>;
  solve: Call<Puzzle & SolveOptions, Solved, { doing: string }>;
  titles: Call<{ puzzles: string[] }, { titles: string[] }>;
  clues: Call<
    Puzzle & { limit: number },
    { givens: number | null; puzzles: string[]; notes?: string[] }
  >;
  bases: Call<Puzzle, { bases: number[] }>;
  mark: Call<Puzzle & { entries: Entry[] }, Marks>;
  hint: Call<Puzzle & { entries: Entry[]; carries: string }, Hint>;
  explain: Call<Puzzle & { answer: string }, Explained>;
  options: Call<object, { generate: { theme: { choices: string[] } } }>;
  generate: Call<
    Recipe,
    { puzzles: number; advice: string },
    { made?: Generated; done?: number; leftOut?: string; notice?: string }
  >;
  worksheet: Call<Sheet & { puzzles: string }, { html: string }>;
  compare: Call<
    Puzzle & CompareOptions,
    Comparison,
    { done: number; doing: string; soFar: Comparison }
  >;
}

/** Line and column count characters from 1, and are 0 if the fault has no one place. */
export interface Fault {
  message: string;
  line: number;
  column: number;
  excerpt: string;
  /** The engine itself failed, and the input is not to blame. */
  isTheEngines?: boolean;
}

export type Message<Name extends keyof Calls> =
  { news: Calls[Name]["news"] } | { reply: Calls[Name]["reply"] } | { error: Fault };
