import { sum } from "../../numerics/moments";
import { type Message, attempt, isRefused } from "../../refusal";
import { numbersIn, roughly } from "../table/figures";
import { has, hasUnknownWords, parseHeader } from "../vocabulary/header";
import type { MeantColumn, MeantTable } from "./columns";
import { isCentre, isMarginal } from "./meanings";
import { isFromElsewhere, quantitiesIn, rivalQuantities } from "./quantities";

/** A marginal ROI is seldom a smaller share of its ROI than this. */
const LEAST_SHARE = 0.05;

/** A sampler's or a regression's summary has statistics of its own, and no columns that people added. */
export function isFromSampler({ columns }: MeantTable): boolean {
  return columns.some(({ meaning }) => meaning === "rHat" || meaning === "effectiveSize" || meaning === "significance");
}

/**
 * In a table with no marginal ROI, a column that is not understood and lies below the ROI on every row may be one.
 * Without it, a channel could be kept that should be reduced.
 */
export function marginalDoubtIn(table: MeantTable): Message | undefined {
  const unread = table.columns.filter((column) => {
    const header = parseHeader(column.header);
    const isOpen =
      (!column.meaning && hasUnknownWords(header)) ||
      (isCentre(column) && column.measure === "roi" && Boolean(column.subject) && !isFromElsewhere(column));
    return (
      isOpen &&
      !column.isChosen &&
      column.holds === "figures" &&
      !has(
        header,
        "percent",
        "fraction",
        "spend",
        "counter",
        "time",
        "test",
        "current",
        "planned",
        "forecast",
        "net",
        "profit",
      )
    );
  });
  if (unread.length === 0 || table.columns.some(isMarginal) || isFromSampler(table)) return undefined;
  const quantities = quantitiesIn(table);
  const [main] = rivalQuantities(quantities);
  if (!main?.hasUncertainty || main.measure === "cost") return undefined;
  const liesBelow = (column: MeantColumn): boolean => {
    const values = attempt(() => numbersIn(table, column).values);
    if (isRefused(values) || quantities.some(({ centre, hasUncertainty }) => centre === column && hasUncertainty))
      return false;
    const shares = values.map((value, row) => value / roughly(main.centre.cells[row])).filter(Boolean);
    const addUpToOne = values.length > 1 && Math.abs(sum(values) - 1) < 0.01;
    return (
      shares.length > 0 &&
      shares.every((share) => share > LEAST_SHARE && share <= 1) &&
      !addUpToOne &&
      !values.every(Number.isInteger)
    );
  };
  const columns = unread
    .filter((column) => column !== main.centre && liesBelow(column))
    .map(({ id, label }) => ({ id, label }));
  return columns.length > 0 ? { code: "mayBeMarginal", columns: columns.slice(0, 20) } : undefined;
}
