import type { ChosenMeaning } from "./meanings";

/** What the user has told the pane about one table. A function can give only `level`. */
export interface Choices {
  /** By column id. */
  meanings?: Record<string, ChosenMeaning>;
  /** The model, date or region to use, by column id. */
  picks?: Record<string, string>;
  level?: number;
  /** How to read a mean with an sd. */
  shape?: "normal" | "lognormal";
}

export interface Picker {
  columnId: string;
  label: string;
  options: string[];
  picked?: string;
}

/** What the reader made of a table. It is filled in as far as reading got, so a refusal can be put right. */
export interface Account {
  layout?: string;
  /** `usedAs` is absent for a column that was passed over. */
  columns: { id: string; label: string; usedAs?: string }[];
  skipped: string[];
  pickers: Picker[];
  /** Present when the table has an interval whose level its headers don't state. */
  level?: { assumed?: number };
  offersShape?: boolean;
}

export function markUsed(account: Account, column: { id: string } | undefined, usedAs: string): void {
  const entry = account.columns.find(({ id }) => id === column?.id);
  if (entry) entry.usedAs = usedAs;
}
