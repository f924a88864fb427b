import { ownValue } from "../../own-value";
import { refuse } from "../../refusal";
import { type Cell, keyOf, textOf } from "../cells";
import type { ParsedColumn, ShortTable } from "../channel-rows";
import { TEST_MEANINGS, type TestMeaning, meaningChosen } from "../column-meanings";
import { wordsLeftIn } from "../column-doubts";
import type { ReadingChoices } from "../roi/account";
import { looksLikeDates } from "../table/dates";
import { splitEstimate } from "../table/figures";
import {
  type Header,
  OUTCOME_TAGS,
  STATISTIC_TAGS,
  UNIT_TAGS,
  has,
  hasUnknownWords,
  isOnly,
  parseHeader,
  saysPercent,
  wordsBut,
} from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";

/**
 * Beside those that a user can choose: a lift in percent, GeoLift's average, another estimate than the test's, figures
 * that are not understood, both limits in one cell, an interval's level, Robyn's 1 - p, and what GEOTEST's ROI counts.
 */
export type TestRole =
  TestMeaning | ("relative" | "average" | "other" | "unknown") | ("interval" | "level" | "confidence" | "roiCounts");

export interface TestColumn extends ParsedColumn {
  role?: TestRole;
  /** The user gave its role, or it is a tool's own column. */
  isSettled: boolean;
}

/** Tools' layouts, which are known by having all of these headers. */
const TOOLS: [name: string, Record<string, TestRole>][] = [
  ["PyMC-Marketing", { x: "before", deltax: "spend", deltay: "lift", sigma: "sd" }],
  ["Robyn", { liftabs: "lift", spend: "spend", confidence: "confidence" }],
];
/** `Model ROI` and `Last-click ROAS` are not the test's. */
const FROM_ELSEWHERE: Tag[] = [
  "model",
  "prior",
  "forecast",
  "hurdle",
  "attributed",
  "control",
  "design",
  "current",
  "comparison",
];
const UNDERSTOOD: Tag[] = [
  ...(["roi", "return", "marginal", "cost", "effect", "incremental", "lost", "change", "estimate", "test"] as const),
  ...(["spend", "actual", "withheld", "switchedOff", "planned", "current", "amount", "advertising"] as const),
  ...(["channel", "method", "total", "net", "neutral", "filler", "rate", "time", "pValue", "level"] as const),
  ...OUTCOME_TAGS,
  ...STATISTIC_TAGS,
  ...UNIT_TAGS,
];

export function isTestHeader(header: Cell): boolean {
  const parsed = parseHeader(header);
  return (
    typeof header === "string" &&
    (TOOLS.some(([, roles]) => Object.hasOwn(roles, keyOf(header))) ||
      roleOf(parsed) !== undefined ||
      isOnly(parsed, ["natural"], "test"))
  );
}

/** Gives each column a role, from the user's choice, a tool's layout or its header. */
export function testColumnsOf(
  table: ShortTable,
  { meanings }: ReadingChoices,
): { columns: TestColumn[]; tool?: string } {
  const keys = table.columns.map(({ header }) => keyOf(header));
  const [tool, roles = {}] = TOOLS.find(([, each]) => Object.keys(each).every((key) => keys.includes(key))) ?? [];
  const columns = table.columns.map((column, i): TestColumn => {
    const settled = meaningChosen(TEST_MEANINGS, meanings, column) ?? ownValue(roles, keys[i]);
    if (settled) return { ...column, role: settled, isSettled: true };
    const role = roleWithCells(column);
    return { ...column, role: tool && role !== "kind" ? undefined : role, isSettled: false };
  });
  return { columns, tool };
}

/** A word that is left over in a header that is used could change what its figures are. */
export function checkUnderstood(column: TestColumn): void {
  const { id, label, parsed, role, isSettled } = column;
  if (isSettled || parsed.whole?.name === "significance") return;
  const words = wordsLeftIn(column, ...UNDERSTOOD);
  // A net ROI may have had the spend taken off.
  if (has(parsed, "roi") && parsed.terms.some(({ text }) => text === "net")) words.push("net");
  const meaning = role === "interval" ? "high" : String(role);
  if (words.length > 0) refuse({ code: "wordsLeftOver", what: "tests", id, label, words, meaning });
}

/** The sign in `80,000 ± 15%` is not the figure's own. */
export function holdsPercentages({ cells }: ParsedColumn): boolean {
  return cells.some((cell) => /^[^([±]*%/.test(textOf(cell)));
}

export function holdsEstimates({ cells }: ParsedColumn): boolean {
  return cells.some((cell) => /\d/.test(splitEstimate(cell)?.centre ?? ""));
}

function roleWithCells(column: ParsedColumn): TestRole | undefined {
  const { parsed, holds, cells, header } = column;
  // `ROI (95% CI)` heads an estimate when its cells hold one before their limits.
  const role = holdsEstimates(column) ? (estimateRoleOf(parsed) ?? "unknown") : roleOf(parsed);
  if (role === "kind") return role;
  // "Result" over words, such as "significant", is a label.
  if (holds === "words" && !parsed.quantity && !parsed.statistic && !has(parsed, "effect")) return undefined;
  const isPercent = saysPercent(column.unit) || holdsPercentages(column);
  if ((role === "lift" || role === "conversions") && isPercent) return "relative";
  const isUnknown = holds === "figures" && header !== null && hasUnknownWords(parsed) && !looksLikeDates(cells, 1);
  return role ?? (isUnknown && !has(parsed, "date", "period", "counter", "duration") ? "unknown" : undefined);
}

function roleOf(header: Header): TestRole | undefined {
  const { statistic, whole, terms } = header;
  if (whole?.name === "roiCounts") return "roiCounts";
  if (has(header, "date")) return undefined;
  if (isOnly(header, ["kind"], "test", "filler", "method")) return "kind";
  if (has(header, "pValue") || (whole?.name === "significance" && terms[0].text === "p")) return "pValue";
  if (whole?.name === "level" || (terms.length === 1 && terms[0].text === "confidence")) return "level";
  if (statistic && statistic !== "mean" && statistic !== "median") return header.isHalfWidth ? "halfWidth" : statistic;
  if (header.quantity !== "spend") return estimateRoleOf(header);
  if (has(header, "percent", "fraction")) return undefined;
  if (has(header, "current", "control")) return "before";
  if (terms.some(({ text }) => ["after", "post", "new", "nachher", "apres", "despues"].includes(text))) return "after";
  return has(header, "withheld", "cut") ? "withheld" : "spend";
}

function estimateRoleOf(header: Header): TestRole | undefined {
  const { quantity } = header;
  const isEffect = has(header, "effect", "incremental", "lost") || (has(header, "change") && quantity !== undefined);
  const isReturn = quantity === "roi" || quantity === "marginal" || (has(header, "return") && !quantity);
  const isCost = quantity === "cost" || quantity === "marginalCost";
  const isPast = header.time?.calendar.startsWith("this") && header.time.order < 0;
  if (has(header, ...FROM_ELSEWHERE) || isPast) return quantity || isEffect ? "other" : undefined;
  if (isReturn || isCost) return isCost ? "cost" : "mean";
  if (has(header, "averageEffect")) return "average";
  if (has(header, "relative") || (isEffect && has(header, "percent"))) return "relative";
  if (isEffect && (quantity === "outcome" || !quantity))
    return has(header, "count") && !has(header, "revenue", "currency", "amount") ? "conversions" : "lift";
  // "Marketing-driven revenue" may well be the lift.
  if (quantity) return quantity === "outcome" && hasUnknownWords(header) ? "unknown" : "other";
  const isUnnamed = isOnly(header, ["estimate", "test", "mean", "median"], ...STATISTIC_TAGS, ...UNIT_TAGS);
  return isUnnamed && !["test", "experiment", "study"].includes(wordsBut(header).join()) ? "mean" : undefined;
}
