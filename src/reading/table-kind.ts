import { attempt, isRefused } from "../refusal";
import { type Table, keyOf } from "./cells";
import { hasEventHeaders } from "./geo/geo-events";
import { isAllocatorHeader } from "./plan/plan-columns";
import { type MeantTable, nameColumn, tablesIn, withMeanings } from "./roi/columns";
import { mentionsSpend } from "./roi/headers";
import { curveColumnsOf } from "./roi/layouts/curves";
import { isCentre, isDetail, isUncertainty } from "./roi/meanings";
import { quantitiesIn } from "./roi/quantities";
import { looksLikeDates } from "./table/dates";
import { type Header, OUTCOME_TAGS, UNIT_TAGS, has, isOnly, parseHeader } from "./vocabulary/header";

export type TableKind = "roi" | "details" | "prior" | "weekly" | "tests" | "plan" | "geo" | "geoEvents";

const HEADER_ROWS = 10;

/** What a range seems to hold, from its headers. Undefined when nothing marks it. */
export function tableKind(range: Table): TableKind | undefined {
  if (range.rows.slice(0, HEADER_ROWS).some(hasEventHeaders)) return "geoEvents";
  const kind = attempt(() => {
    const table = withMeanings(tablesIn(range, (header) => isCentre(header) || isDetail(header))[0]);
    // With several channels' spend, it is likelier to be what a model was built on.
    const spends = table.columns.filter(({ label }) => mentionsSpend(label) || has(parseHeader(label), "medium"));
    return holdsRegionalSales(table) && spends.length < 2 ? "geo" : kindOfTable(table);
  });
  return isRefused(kind) ? undefined : kind;
}

export function kindOfTable(table: MeantTable): Exclude<TableKind, "geo" | "geoEvents"> | undefined {
  const { columns } = table;
  const heads = (fits: (header: Header) => boolean): boolean =>
    columns.some(({ header, holds }) => holds !== "words" && fits(parseHeader(header)));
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
  if (columns.some(({ header }) => ["deltay", "liftabs"].includes(keyOf(header))) || hasKindOfTest) return "tests";
  const curve = curveColumnsOf(table);
  if (curve) return curve.hasUncertainty ? "roi" : "details";
  // Meridian's optimiser gives each channel's spend and outcome, and no ROI need stand beside them.
  if (means("metric") && means("spend") && heads(isLift) && estimates.length === 0) return "plan";
  if (estimates.some(({ hasUncertainty }) => hasUncertainty) || means("metric", "distribution", "chain", "drawNumber"))
    return "roi";
  const movesMoney = (["from", "to"] as const).every((side) =>
    columns.some(({ header, holds }) => holds === "words" && isOnly(parseHeader(header), [side], "channel")),
  );
  if (movesMoney || (isRowPerChannel && (heads(isPlanned) || columns.some(({ header }) => isAllocatorHeader(header)))))
    return "plan";
  if (heads(isTestResult) || (heads(isLift) && means("spend") && columns.some(isUncertainty))) return "tests";
  const figures = columns.filter(
    ({ holds, meaning }) => holds === "figures" && meaning !== "index" && meaning !== "slice",
  );
  const saysReturns = estimates.some(({ measure }) => measure === "roi");
  // A model may name its channels after their spend, but then it names them all so, or after clicks and the like.
  const spends = figures.filter(({ label }) => mentionsSpend(label));
  const hasOutcome =
    heads(isOutcome) ||
    (spends.length > Math.max(1, figures.length / 2) &&
      figures.some((column) => !spends.includes(column) && !has(parseHeader(column.header), "exposure", "unpaid")));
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

/** An outcome by date and region: down a column of regions, or across a column for each, too large to be ROIs. */
export function holdsRegionalSales({ columns }: MeantTable): boolean {
  const others = columns.filter(
    ({ meaning, cells, header }) =>
      meaning !== "index" &&
      !(meaning === "slice" && (has(parseHeader(header), "date", "period") || looksLikeDates(cells))),
  );
  if (!columns.some((column) => column.meaning === "slice" && !others.includes(column))) return false;
  if (others.some(({ measure }) => measure !== undefined && measure !== "other")) return false;
  const headers = others.map(({ header }) => parseHeader(header));
  if (headers.some((header) => isOnly(header, ["market"], "counter", "name")))
    return headers.some((header) => isOutcome(header) || isOnly(header, ["outcome"]));
  const isSeries = ({ meaning, holds, cells }: (typeof others)[number]): boolean =>
    !meaning && holds === "figures" && cells.slice(0, 50).some((cell) => Number(cell) > 100);
  return others.length > 2 && others.every(isSeries) && !headers.some((header) => has(header, "medium", "spend"));
}

function isOutcome(header: Header): boolean {
  const isY = header.terms.length === 1 && header.terms[0].text === "y";
  return (
    isY ||
    isOnly(
      header,
      ["revenue", "count"],
      "total",
      "net",
      "rate",
      "amount",
      "filler",
      "planned",
      "group",
      "scale",
      "currency",
    ) ||
    (isOnly(header, ["outcome"]) && header.terms[0].text === "kpi")
  );
}

function isLift(header: Header): boolean {
  return (
    has(header, "effect", "incremental") && isOnly(header, ["effect", ...OUTCOME_TAGS], "incremental", ...UNIT_TAGS)
  );
}

function isTestResult(header: Header): boolean {
  return (
    isOnly(header, ["averageEffect"]) || (has(header, "test") && isOnly(header, ["roi", "cost"], "test", ...UNIT_TAGS))
  );
}

function isPlanned(header: Header): boolean {
  const isOptimised = header.terms.some(({ text }) => text.includes("optimi"));
  const isNewSpend = has(header, "planned") && has(header, "spend") && !has(header, "hurdle");
  return (
    isOnly(header, ["change"], "spend", ...UNIT_TAGS, "rate") ||
    ((isOptimised || isNewSpend) &&
      isOnly(header, ["planned", "current"], "spend", "scale", "currency", "rate", "time"))
  );
}
