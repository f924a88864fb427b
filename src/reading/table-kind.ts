import { attempt, isRefused } from "../refusal";
import type { Table } from "./cells";
import { type MeantTable, nameColumn, tablesIn, withMeanings } from "./roi/columns";
import { mentionsSpend } from "./roi/headers";
import { isCentre, isDetail, isUncertainty } from "./roi/meanings";
import { quantitiesIn } from "./roi/quantities";
import { wordsOf } from "./table/statistic-headers";

export type TableKind = "roi" | "details" | "prior" | "weekly" | "tests" | "plan";

const TEST_OUTCOME = /^(lift|incremental (revenue|sales|conversions|outcome))$/;
const PLAN =
  /^((optm|init) (spend|response) unit|(non )?optimi[sz]ed( spend| budget)?|(optimal|planned|proposed|recommended|new) (spend|budget|allocation)|(spend |budget )?change( percent| pct)?)$/;
const EXPOSURE = /click|impression|imps|grp|view|reach|organic|mail|newsletter/i;
const OUTCOME =
  /^((total|net|gross|weekly|daily|monthly|online|unit|new) )*(sales|revenue|sales revenue|turnover|customers|signups|leads|installs|subscriptions|units sold|conversions|orders|bookings|kpi|y|umsatz|absatz|ventas|vendas|ventes|vendite|ingresos|omzet|chiffre d affaires)( (usd|eur|gbp|k|m|in|units|volume|value|amount|total))*$/;

/** What a range seems to hold, from its headers. Undefined when nothing marks it. */
export function tableKind(range: Table): TableKind | undefined {
  const kind = attempt(() =>
    kindOfTable(withMeanings(tablesIn(range, (header) => isCentre(header) || isDetail(header))[0])),
  );
  return isRefused(kind) ? undefined : kind;
}

export function kindOfTable(table: MeantTable): TableKind | undefined {
  const { columns } = table;
  const has = (pattern: RegExp): boolean =>
    columns.some(({ label, holds }) => holds !== "words" && pattern.test(wordsOf(label)));
  const means = (...meanings: unknown[]): boolean => columns.some(({ meaning }) => meanings.includes(meaning));
  const estimates = quantitiesIn(table).filter(
    ({ measure, centre }) =>
      measure !== "other" && measure !== "marginal" && !/^(test|init|optm)/.test(centre.subject ?? ""),
  );
  const names = nameColumn(table);
  const isRowPerChannel =
    names !== undefined && !table.isTurned && (names.meaning === "name" || names.cells.length < 20);
  if (means("biasInRoi")) return "details";
  const hasKindOfTest = columns.some(
    ({ label, cells }) => /^(kind|natural)$/i.test(label) && /^(whole|marginal|true|false)$/i.test(String(cells[0])),
  );
  if (has(/^(delta y|lift abs)$/) || hasKindOfTest) return "tests";
  if (estimates.some(({ hasUncertainty }) => hasUncertainty) || means("metric", "distribution", "chain", "drawNumber"))
    return "roi";
  if (isRowPerChannel && has(PLAN)) return "plan";
  if (has(/^(test (i?roi|i?roas|cpa)|att)$/) || (has(TEST_OUTCOME) && means("spend") && columns.some(isUncertainty)))
    return "tests";
  const figures = columns.filter(
    ({ holds, meaning }) => holds === "figures" && meaning !== "index" && meaning !== "slice",
  );
  const saysReturns = estimates.some(({ measure }) => measure === "roi");
  // A model may name its channels after their spend, but then it names them all so, or after clicks and the like.
  const spends = figures.filter(({ label }) => mentionsSpend(label));
  const hasOutcome =
    has(OUTCOME) ||
    (spends.length > Math.max(1, figures.length / 2) &&
      figures.some((column) => !spends.includes(column) && !EXPOSURE.test(column.label)));
  if (hasOutcome && !saysReturns && figures.length > 1 && (!isRowPerChannel || means("slice"))) return "weekly";
  if (estimates.length > 0) return "roi";
  if (
    isRowPerChannel &&
    columns.some(isDetail) &&
    !columns.some(isUncertainty) &&
    new Set(names.cells).size * 20 > names.cells.length
  )
    return columns.filter(isDetail).every(({ meaning }) => meaning === "priorMean" || meaning === "priorSd")
      ? "prior"
      : "details";
  return figures.length > 0 && table.positions.length >= 20 ? "roi" : undefined;
}
