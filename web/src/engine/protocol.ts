// What passes between the page and the engine. bindings/wasm is the other side.

/** As in the JSON of the command. What is left out has its usual value. */
export interface Rules {
  base?: number;
  repeat_digits?: boolean;
  leading_zeros?: boolean;
  lone_zero?: boolean;
  digits?: number[];
  digits_as_letters?: boolean;
  case_sensitive?: boolean;
  blank?: string;
  blanks_differ?: boolean;
  plain?: boolean;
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

export interface Marks {
  shared: number[];
  zeros: number[];
  barred: number[];
  falseArithmetic: boolean;
  wrongCells: number[];
  /** Out of each column, units first. */
  carries: [least: number, most: number][];
  fault: string;
  filled: boolean;
  solved: boolean;
}

export interface Solved {
  board: Board;
  count: string;
  complete: boolean;
  reason: string;
  /** Sentences: the key, the answer to each question, and the choice that fits. */
  answers: string[];
  /** What another rule would give. */
  ruleNotes: string[];
  /** Whether some solutions are left out because they miss the optimum that was asked for. */
  onlyOptimal: boolean;
  solutions: { digits: number[]; text: string }[];
}

export interface Step {
  text: string;
  depth: number;
  contradiction: boolean;
  cells: number[];
  /** What each variable can still be. */
  values: number[][];
}

export interface Reasoning {
  /** Of the variables: the symbols, then the carries. */
  names: string[];
  introduction: string[];
  start: number[][];
  steps: Step[];
}

export interface Hint {
  mistake: boolean;
  message: string;
  culprit: number | null;
  where: string;
  rule: string;
  reasoning: Reasoning | null;
}

export interface Explained {
  board: Board;
  reasoning: Reasoning;
  conclusion: string;
  answers: string[];
  level: number;
}

export type Range = [least: number, most: number];

export interface Recipe {
  words?: string;
  theme?: string;
  keyword?: string;
  skeleton?: boolean;
  form?: string;
  addends?: Range;
  repeat_words?: boolean;
  difficulty?: Range;
  phrase?: string;
  seed: number;
  limit: number;
}

export interface Graded {
  text: string;
  level: number;
}

export interface Sheet {
  title: string;
  paper: string;
  worked: boolean;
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
}

export interface Comparison {
  rows: ComparisonRow[];
  caption: string;
  /** In SVG. */
  chart: string;
}

interface Call<Request, Reply, News = never> {
  request: Request;
  reply: Reply;
  news: News;
}

export interface Calls {
  read: Call<Puzzle, Board>;
  solve: Call<Puzzle & { limit: number; seconds?: number }, Solved>;
  mark: Call<Puzzle & { entries: Entry[] }, Marks>;
  hint: Call<Puzzle & { entries: Entry[] }, Hint>;
  explain: Call<Puzzle, Explained>;
  themes: Call<object, string[]>;
  generate: Call<
    Recipe,
    { puzzles: number; words: number },
    { puzzle?: Graded; done?: number; leftOut?: string }
  >;
  worksheet: Call<Sheet & { puzzles: Puzzle[] }, string>;
  compare: Call<
    Puzzle & { orders: string[]; runs: number; all: boolean; given: boolean },
    Comparison,
    { done: number; running: string; table: Comparison }
  >;
}

/** Line and column count characters from 1, and are 0 if the fault has no one place. */
export interface Fault {
  message: string;
  line: number;
  column: number;
  excerpt: string;
}

export type Message<Name extends keyof Calls> =
  { news: Calls[Name]["news"] } | { reply: Calls[Name]["reply"] } | { error: Fault };
