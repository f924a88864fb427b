import { DEFAULT_DECISION } from "../../src/bias/decision";
import type { Bias } from "../../src/bias/probability";
import type { ReadingChoices } from "../../src/reading/roi/account";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import type { Address } from "../../src/sheet-content";

/** Raise it only together with a tested migration: workbooks keep what earlier releases stored. */
export const FORMAT_VERSION = 1;

/** What the user has told the pane about one table of ROIs. */
export interface TableSettings extends ReadingChoices {
  /** The cells that were selected when these were first set. */
  area?: Address;
  details?: Address;
  /** A BENCHMARKS result. */
  benchmarks?: Address;
  prior?: Address;
  /** Benchmarks that the user typed, by channel name. */
  typedBenchmarks?: Record<string, number>;
  /** The channel that each unmatched name in the details stands for. */
  aliases?: Record<string, string>;
  /** The weekly table's place and its roles, as JSON, when the Benchmarks tab wrote the sheet that these verdicts use. */
  writtenFrom?: { sheet: string; place: string; roles: string };
}

/** What the sender keeps out of a review workbook. It is saved, so that nothing slips back in. */
export interface ShareSettings {
  leftOut: string[];
  includeSpend: boolean;
  valuesOnly: boolean;
  /** What the sender wrote in place of each range's address. */
  sourceNames: Record<string, string>;
}

export interface MeasuredBias extends Bias {
  from: "lift tests" | "placebos";
}

/** Everything that the pane keeps in a workbook. */
export interface Settings {
  version: typeof FORMAT_VERSION;
  confidence: number;
  /** Absent until typed. */
  breakEven?: number;
  /** Takes the break-even's place for a table of costs per acquisition. It has no default. */
  targetCost?: number;
  heldSpread: number;
  sort: "verdict" | "spend" | "table";
  measured?: MeasuredBias;
  /** By `placeOf` the table. */
  tables: Record<string, TableSettings>;
  /** The weekly table whose roles were last confirmed. */
  weekly?: Address[];
  /** The confirmed roles, by `placeOf` the weekly table. */
  roles: Record<string, ColumnRole[]>;
  share?: ShareSettings;
}

export const DEFAULT_SETTINGS: Settings = {
  version: FORMAT_VERSION,
  confidence: DEFAULT_DECISION.confidence,
  heldSpread: DEFAULT_DECISION.heldSpread,
  sort: "verdict",
  tables: {},
  roles: {},
};
