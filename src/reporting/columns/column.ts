import type { Verdict } from "../../decisions/verdict";

// A result's columns are public: users' formulas depend on their headers and order, and programs on their keys.
// So a new one goes at the end.

/** The kinds of number, each of which has one format in a cell and one in a terminal. */
export type FigureKind = "roi" | "money" | "count" | "probability" | "bias" | "percent" | "date";

interface Values extends Record<FigureKind, number> {
  text: string;
  flag: boolean;
  verdict: Verdict;
}

export interface Column {
  header: string;
  /** A kind of value, or the words that it may hold. */
  holds: keyof Values | readonly string[];
  /** No row leaves it empty. */
  always?: true;
  /** For the reference page. */
  about: string;
}

/** In order, each under the key that it has in the library's records. */
export type Columns = Readonly<Record<string, Column>>;

export type ValueIn<Each extends Column> = Each["holds"] extends keyof Values
  ? Values[Each["holds"]]
  : Each["holds"][number];

/** A row as the library gives it. A value is null where it was not supplied, or cannot be had. */
export type RecordOf<Some extends Columns> = {
  -readonly [Key in keyof Some]: ValueIn<Some[Key]> | (Some[Key] extends { always: true } ? never : null);
};
