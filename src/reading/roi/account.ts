import type { Message } from "../../refusal";
import type { ChosenMeaning } from "./meanings";

/** What the user has said about one table of ROIs. A formula can give only `level`. */
export interface ReadingChoices {
  /** By column id. */
  meanings?: Record<string, ChosenMeaning>;
  /** The model, date or region to use, by column id. */
  picks?: Record<string, string>;
  level?: number;
  /** How to read a mean with an sd. */
  shape?: "normal" | "lognormal";
  /** What figures are whose headers do not say. */
  measure?: "roi" | "cost";
  units?: "multiples" | "percent" | "perThousand";
}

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
  /** `usedAs` is absent for a column that was passed over. */
  columns: { id: string; label: string; usedAs?: string }[];
  skipped: Message[];
  pickers: Picker[];
  /** Present when the table has an interval whose level it does not state, with the level that applies by default. */
  level?: { assumed?: number };
  offersShape?: boolean;
}

export function newAccount({
  columns,
  skipped,
}: Partial<Pick<ReadingAccount, "columns" | "skipped">> = {}): ReadingAccount {
  return {
    columns: columns?.map(({ id, label }) => ({ id, label })) ?? [],
    skipped: [...(skipped ?? [])],
    pickers: [],
  };
}

export function markUsed(account: ReadingAccount, column: { id: string } | undefined, usedAs: string): void {
  const entry = column && account.columns.find(({ id }) => id === column.id);
  if (entry) entry.usedAs = usedAs;
}
