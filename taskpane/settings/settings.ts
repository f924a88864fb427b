import { DEFAULT_DECISION } from "../../src/bias/decision";
import type { Bias } from "../../src/bias/probability";
import type { Choices } from "../../src/reading/roi/account";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import type { Address } from "../../src/sheet-content";

/** Raise it only together with a tested migration: workbooks keep what earlier releases stored. */
export const FORMAT_VERSION = 1;

/** What the user has told the pane about one table of ROIs. */
export interface TableSettings extends Choices {
  details?: Address;
  /** A BENCHMARKS result. */
  benchmarks?: Address;
  prior?: Address;
  /** Benchmarks that the user typed, by channel name. */
  typedBenchmarks?: Record<string, number>;
  /** The channel that each unmatched name in the details stands for. */
  aliases?: Record<string, string>;
}

export interface MeasuredBias extends Bias {
  from: "lift tests" | "placebos";
}

/** Everything that the pane keeps in a workbook. */
export interface Settings {
  version: typeof FORMAT_VERSION;
  confidence: number;
  /** Absent until typed, because a cost per acquisition has no default target. */
  breakEven?: number;
  heldSpread: number;
  sort: "verdict" | "spend" | "table";
  measured?: MeasuredBias;
  /** By `placeOf` the table. */
  tables: Record<string, TableSettings>;
  /** The weekly table whose roles were last confirmed. */
  weekly?: Address[];
  /** The confirmed roles, by `placeOf` the weekly table. */
  roles: Record<string, ColumnRole[]>;
}

export const DEFAULT_SETTINGS: Settings = {
  version: FORMAT_VERSION,
  confidence: DEFAULT_DECISION.confidence,
  heldSpread: DEFAULT_DECISION.heldSpread,
  sort: "verdict",
  tables: {},
  roles: {},
};

/** A table is known by its first cell, so its settings outlast new rows and a fresh export pasted over it. */
export function placeOf([{ sheet, row, column }]: Address[]): string {
  return `${sheet}!${row},${column}`;
}
