import { ownValue } from "../../own-value";
import { refuse } from "../../refusal";
import { textOf } from "../cells";
import { type Header, has, parseHeader } from "../vocabulary/header";
import { type Period, areOneCurrency } from "../vocabulary/units";
import type { LabelledColumn, LabelledTable } from "./labelled-table";
import { parseNumberText } from "./number-text";

/** A column of amounts, whose figures are read at their real size. */
export type MoneyColumn<Column extends LabelledColumn = LabelledColumn> = Column & {
  scale: number;
  /** Its header, a title, its cells or the user said what its scale is. */
  isScaleStated: boolean;
  /** The rate of exchange that is part of its scale. */
  exchange?: number;
  /** Absent once it has been exchanged. */
  currency?: string;
  rate?: Period;
};

export interface MoneyTerms {
  /** The user's scales, by column id, and rates of exchange, by currency. */
  choices?: { scales?: Record<string, number>; rates?: Record<string, number> };
  /** A title such as "Revenue in $m" speaks only of its own kind. A count takes no scale from a title about money. */
  holds: "spend" | "revenue" | "count";
  /** The column whose unit it has unless it states its own, as an error has its estimate's. */
  like?: MoneyColumn;
}

const MOST_CELLS = 5000;

/** The unit of a column of amounts: the user's, else its header's, else that of the titles and notes around it. */
export function asMoney<Column extends LabelledColumn>(
  table: LabelledTable,
  column: Column,
  { choices = {}, holds, like }: MoneyTerms,
): MoneyColumn<Column> {
  const { id, label } = column;
  const own = [parseHeader(column.header), parseHeader(column.unit)];
  const around = unitsAround(table, holds);
  const rate = [...own, like, ...around].find((unit) => unit?.rate)?.rate;
  const chosen = ownValue(choices.scales, id);

  const texts = column.cells
    .slice(0, MOST_CELLS)
    .flatMap((cell) => (typeof cell === "string" && parseNumberText(cell)) || []);
  const currencies = [...new Set([...own, ...texts].flatMap((unit) => unit.currency ?? []))];
  const other = currencies.find((currency) => !areOneCurrency(currency, currencies[0]));
  if (other) refuse({ code: "currenciesInColumn", id, label, currencies: [currencies[0], other] });
  const stated = chosen === undefined ? own.flatMap(({ scale }) => scale ?? []) : [chosen];
  const titled = around.flatMap(({ scale }) => scale ?? []);
  const said = stated.length > 0 ? stated : like?.isScaleStated ? [like.scale / (like.exchange ?? 1)] : titled;
  // "Spend ($)" under a title that says thousands may be the exception to it, or may not.
  const mayBeExempt = stated.length === 0 && (said[0] ?? 1) !== 1 && own.some(({ currency }) => currency);
  if (mayBeExempt || new Set(said).size > 1) refuse({ code: "scaleUnclear", ids: [id], label });
  const currency = currencies[0] ?? (like ?? around.find((unit) => unit.currency))?.currency;
  const exchange = currencies.length === 0 && like ? like.exchange : ownValue(choices.rates, currency ?? "");
  return {
    ...column,
    scale: (said[0] ?? 1) * (exchange ?? 1),
    isScaleStated: said.length > 0 || texts.some(({ scale }) => scale),
    exchange,
    currency: exchange ? undefined : currency,
    rate,
  };
}

/** Amounts that go into one sum must be in one currency. */
export function checkOneCurrency(columns: (MoneyColumn | undefined)[]): void {
  const [first, ...others] = columns.flatMap((column) =>
    column?.currency ? { ...column, currency: column.currency } : [],
  );
  const other = others.find(({ currency }) => !areOneCurrency(currency, first.currency));
  if (other) refuse({ code: "twoCurrencies", label: other.label, currencies: [other.currency, first.currency] });
}

/** The clauses of titles and notes that give a unit, such as "All figures in £000s" and "spend per week". */
function unitsAround(
  { titles, notes }: LabelledTable,
  holds: MoneyTerms["holds"],
): Pick<Header, "scale" | "currency" | "rate">[] {
  return [...titles, ...notes]
    .flatMap((row) => row.flatMap((cell) => textOf(cell).split(/[;,.]\s+(?![^(]*\))/)))
    .map(parseHeader)
    .filter((clause) => {
      const named = (["spend", "revenue", "count", "exposure"] as const).filter((kind) => has(clause, kind));
      // "2026 budget, $k" names the whole table, where "Spend in $k" names some of it.
      if (named.length === 0 || (has(clause, "budget") && holds === "spend"))
        return holds !== "count" || !clause.currency;
      return named.includes(holds);
    })
    .map((clause) => ({
      scale: clause.scale,
      currency: has(clause, "number") ? undefined : clause.currency,
      // "Weekly report" says nothing of its figures.
      rate:
        clause.quantity ||
        has(clause, "amount", "change") ||
        clause.terms.length === 1 ||
        clause.terms.some(({ text }) => text === "per")
          ? clause.rate
          : undefined,
    }));
}
