import type { Message } from "../../refusal";
import type { ColumnMeaning, MEANINGS_IN } from "../column-meanings";
import { largestOf } from "../table/figures";
import type { LabelledColumn } from "../table/labelled-table";
import type { Period } from "../vocabulary/units";

/** What the user has said about one table. A formula can give only `level`. */
export interface ReadingChoices {
  /** By column id. */
  meanings?: Record<string, ColumnMeaning>;
  /** The model, date or region to use, by column id. */
  picks?: Record<string, string>;
  level?: number;
  /** How to read a mean with an sd. */
  shape?: "normal" | "lognormal";
  /** What figures are whose headers do not say. */
  measure?: "roi" | "cost";
  units?: "multiples" | "percent" | "perThousand";
  /** What a column of amounts is multiplied by, by column id: 1,000 for thousands. */
  scales?: Record<string, number>;
  /** What one unit of a currency is worth in the other amounts' own, by its sign or code. */
  rates?: Record<string, number>;
  /** How many weeks, say, an amount for each week runs for. */
  periods?: Partial<Record<Period, number>>;
  /** What a word in a cell means: a plan's direction, or a test's kind. */
  words?: Record<string, "raise" | "cut" | "hold" | "whole" | "marginal">;
  /** Whether the spend in a test brought a gain or a loss, by row id. */
  signs?: Record<string, "gain" | "loss">;
  /** The rows of a plan or of tests to leave out, by row id. */
  leftOut?: string[];
  /** The rows, by id, or else `WHOLE_TABLE`, whose figures are right although they look implausible. */
  confirmed?: string[];
  /** Today's spend, by channel, where a response curve or a plan leaves it open. */
  currentSpends?: Record<string, number>;
}

export const WHOLE_TABLE = "all";

export interface Picker {
  columnId: string;
  label: string;
  options: string[];
  picked?: string;
}

/** What the reader made of a table. It is filled in as far as reading got, so that a refusal can be put right. */
export interface ReadingAccount {
  /** The layout's name, for the user. */
  layout?: string;
  /** `usedAs` is absent for a column that was passed over. Only a column of amounts has a `scale`. `size` is about that of its largest figure. */
  columns: { id: string; label: string; usedAs?: string; scale?: number; size?: number }[];
  /** Which meanings its columns can be given. By default, a model's. */
  offers?: keyof typeof MEANINGS_IN;
  skipped: Message[];
  pickers: Picker[];
  /** Present when the table has an interval whose level it does not state, with the level that applies by default. */
  level?: { assumed?: number };
  offersShape?: boolean;
}

export function newAccount({
  columns,
  skipped,
}: { columns?: LabelledColumn[]; skipped?: Message[] } = {}): ReadingAccount {
  return {
    columns: columns?.map(({ id, label, cells }) => ({ id, label, size: largestOf(cells) })) ?? [],
    skipped: [...(skipped ?? [])],
    pickers: [],
  };
}

export function markUsed(
  account: ReadingAccount,
  column: { id: string } | undefined,
  usedAs: string,
  scale?: number,
): void {
  const entry = column && account.columns.find(({ id }) => id === column.id);
  if (entry) Object.assign(entry, { usedAs }, scale === undefined ? {} : { scale });
}
