import { refuse } from "../../refusal";
import { differ, preferred, refuseUnclear } from "../column-doubts";
import { type UncertaintyColumns, typicalSize, uncertaintyAmong } from "../table/figures";
import { STATISTIC_TAGS, UNIT_TAGS, has, hasUnknownWords, wordsBut } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";
import type { Statistic } from "../vocabulary/statistics";
import { type TestColumn, type TestRole, checkUnderstood, holdsEstimates } from "./test-columns";

/** A test's estimate, with the columns that give its error. */
export interface Result extends UncertaintyColumns<TestColumn> {
  centre: TestColumn;
  pValue?: TestColumn;
}

/** What was spent in a test, or the two spends whose difference it is. */
export interface Spends {
  spend?: TestColumn;
  before?: TestColumn;
  after?: TestColumn;
}

type Roles = (TestRole | undefined)[];

/** In the order in which they are preferred. The last two can only be refused, with their reason. */
const RESULTS: Roles = ["mean", "lift", "conversions", "cost", "average", "relative"];
const ERRORS: Roles = ["sd", "halfWidth", "low", "high", "interval", "pValue", "confidence"];
/** What an error's header may say of the figure that it belongs to. */
const TOPICS: Tag[] = [
  ...(["roi", "cost", "revenue", "count", "exposure", "traffic", "spend", "profit"] as const),
  ...(["model", "prior", "attributed", "control", "relative", "averageEffect"] as const),
];
/** An error is seldom further than this from its estimate, as a ratio. */
const FURTHEST = 200;

/** The figures that have an error and could be the test's result, the best first. A table may give both revenue and orders. */
export function resultsIn(columns: TestColumn[]): Result[] {
  const centres = columns.filter(({ role }) => RESULTS.includes(role) || role === "other" || role === "unknown");
  const errors = columns.filter(({ role }) => ERRORS.includes(role));
  const owners = new Map(errors.map((error) => [error, ownerOf(error, centres)]));
  const possible = centres.filter(({ role }) => RESULTS.includes(role));
  const candidates = preferred(possible, [({ isSettled }) => isSettled]).sort((a, b) => placeOf(a) - placeOf(b));
  const errorsOf = (centre: TestColumn): TestColumn[] => {
    const own = errors.filter((error) => owners.get(error) === centre);
    // An attributed ROAS has no error, so one that follows it is the test's. A p-value holds in any unit.
    const isSpare = (error: TestColumn): boolean => {
      const owner = owners.get(error);
      if (error.isSettled || (error.role === "pValue" && isBare(error))) return true;
      const isLent =
        centre.isSettled ||
        (owner !== undefined && has(owner.parsed, "attributed") && centre.position < error.position);
      return isBare(error) && isLent;
    };
    return own.some(({ role }) => role !== "pValue") ? own : [...new Set([...own, ...errors.filter(isSpare)])];
  };
  const results = candidates.map((centre) => resultOf(centre, errorsOf(centre)));
  const usable = results.filter(hasError);
  if (usable.length === 0) {
    const unknown = centres.filter(({ role }) => role === "unknown");
    const [unclear] = preferred(unknown, [(centre) => results.length > 0 && [...owners.values()].includes(centre)]);
    if (unclear) refuseUnclear("tests", { ...unclear, holds: "figures" });
    return results.length > 0 ? [results[0]] : refuse({ code: "testsWithoutResult" });
  }
  checkNoRival(usable[0], results);
  return usable;
}

export function hasError({ centre, sd, low, interval, pValue }: Result): boolean {
  return (sd ?? low ?? interval ?? pValue) !== undefined || holdsEstimates(centre);
}

/** The change in spend beats the actual spend, which beats a plain one, a budget and a planned one, in that order. */
export function spendsIn(columns: TestColumn[]): Spends {
  const having = (...roles: Roles): TestColumn[] => columns.filter(({ role }) => roles.includes(role));
  const [before, after] = (["before", "after"] as const).map((role) =>
    onlyOne(having(role), role, ({ isSettled }) => Number(!isSettled)),
  );
  const candidates = having("spend", "withheld");
  if (before && after && !candidates.some((column) => rankOfSpend(column) <= 0)) return { before, after };
  const spend = onlyOne(candidates, "spend", rankOfSpend);
  if (!spend) return {};
  if (rankOfSpend(spend) > 0) {
    // Beside a baseline, the spend may be the difference or the new level. A column that is not understood may be the real spend.
    const isAlike = (other: TestColumn): boolean =>
      Math.abs(Math.log(typicalSize(other) / typicalSize(spend))) < Math.log(20);
    const couldBe = (other: TestColumn): boolean =>
      other.role === "unknown"
        ? rankOfSpend(spend) > 2 || (rankOfSpend(spend) > 1 && isAlike(other))
        : hasUnknownWords(other.parsed);
    if (before) refuse({ code: "testSpendUnclear", id: spend.id, label: spend.label, before: before.label });
    const rival = [...candidates, ...having("unknown").filter(({ parsed }) => !parsed.quantity)].find(
      (other) => other !== spend && couldBe(other),
    );
    if (rival) refuseBoth([spend, rival], "spend");
  }
  return { spend, before };
}

function rankOfSpend({ parsed, role, isSettled }: TestColumn): number {
  if (isSettled) return -1;
  if (has(parsed, "planned", "forecast")) return 4;
  if (role === "withheld" || has(parsed, "change", "incremental")) return 0;
  if (has(parsed, "budget") || (has(parsed, "total") && !has(parsed, "test", "actual"))) return 3;
  return has(parsed, "actual", "test") ? 1 : 2;
}

function onlyOne(
  columns: TestColumn[],
  meaning: string,
  rankOf: (column: TestColumn) => number,
): TestColumn | undefined {
  const [best, ...others] = [...columns].sort((a, b) => rankOf(a) - rankOf(b));
  const rival = others.find((other) => rankOf(other) === rankOf(best) && differ(other, best));
  return rival ? refuseBoth([best, rival], meaning) : best;
}

/** By role, and then a figure that is called the test's or incremental before a plain one. */
function placeOf({ role, parsed }: TestColumn): number {
  const isUnnamed = role === "mean" && !parsed.quantity && !has(parsed, "return");
  const isOwn =
    role === "mean" || role === "cost" ? has(parsed, "incremental", "test") : has(parsed, "revenue", "count");
  return (
    (isUnnamed ? RESULTS.indexOf("cost") + 0.7 : RESULTS.indexOf(role)) +
    (isOwn ? 0 : 0.2) +
    (parsed.statistic === "median" || has(parsed, "marginal") ? 0.1 : 0)
  );
}

/** Position never chooses between two figures that could each be the result. */
function checkNoRival(best: Result, all: Result[]): void {
  const { centre, sd, low, interval } = best;
  const error = sd ?? low ?? interval;
  const rival = all.find((other) => {
    if (other === best || other.centre.role !== centre.role || placeOf(other.centre) > placeOf(centre)) return false;
    const couldOwnError = !error || (isBare(error) && other.centre.position < error.position);
    return (
      differ(other.centre, centre) && (hasError(other) || couldOwnError || placeOf(other.centre) < placeOf(centre))
    );
  });
  if (rival) refuseBoth([rival.centre, centre], String(centre.role));
}

function resultOf(centre: TestColumn, errors: TestColumn[]): Result {
  const settled = errors.filter(({ isSettled }) => isSettled);
  const counted = errors.filter((error) => error.isSettled || !settled.some(({ role }) => role === error.role));
  const statisticOf = ({ role }: TestColumn): Statistic => (role === "halfWidth" ? "sd" : (role as Statistic));
  const spread = uncertaintyAmong(counted, (column) => ({
    statistic: statisticOf(column),
    share: column.parsed.share,
  }));
  const sds = counted.filter((column) => statisticOf(column) === "sd");
  // A standard deviation of single outcomes may stand beside the standard error.
  const sd = onlyOne(sds, "sd", ({ role, label }) => (role === "halfWidth" ? 2 : /\bs\.?e\b|err/i.test(label) ? 0 : 1));
  return { ...spread, sd, centre, pValue: counted.find(({ role }) => role === "pValue" || role === "confidence") };
}

/** Refuses a result with words in its headers that are not understood. */
export function checkResultUnderstood({ centre, sd, low, high, interval, pValue }: Result): void {
  for (const column of [centre, ...(sd ? [sd] : low || interval ? [low, high, interval] : [pValue])])
    if (column) checkUnderstood(column);
}

/** An error belongs to the figure that it names. A bare one belongs to the nearest on its left whose size it suits. */
function ownerOf(error: TestColumn, centres: TestColumn[]): TestColumn | undefined {
  const wordsOf = ({ parsed }: TestColumn): string =>
    wordsBut(parsed, ...STATISTIC_TAGS, ...UNIT_TAGS, "filler", "pValue").join();
  const topics = TOPICS.filter((tag) => has(error.parsed, tag));
  const isOfPercent = has(error.parsed, "percent") && centres.some(({ role }) => role === "relative");
  const filters: ((centre: TestColumn) => boolean)[] = [
    (centre) => wordsOf(error) !== "" && wordsOf(centre) === wordsOf(error),
    ({ role }) => isOfPercent && role === "relative",
    // "Test SE" is never the model's.
    ({ role }) => has(error.parsed, "test", "incremental", "effect") && RESULTS.includes(role),
    ({ role }) => has(error.parsed, "effect") && role !== "mean" && role !== "cost",
    (centre) => {
      const scaleOf = ({ parsed }: TestColumn): number => parsed.scale ?? centre.parsed.scale ?? 1;
      const ratio = (typicalSize(error) * scaleOf(error)) / (typicalSize(centre) * scaleOf(centre));
      return ratio < FURTHEST && ratio > 1 / FURTHEST;
    },
  ];
  const isAbout = ({ parsed, role }: TestColumn, topic: Tag): boolean =>
    has(parsed, topic) || (!parsed.quantity && RESULTS.includes(role) && ["roi", "revenue"].includes(topic));
  // Impressions and total sales are counted, and not estimated.
  const isEstimated = ({ parsed, role }: TestColumn): boolean =>
    role !== "other" || has(parsed, "roi", "cost", "incremental", "effect", "model");
  const named = centres.filter((centre) =>
    topics.length > 0 ? topics.every((topic) => isAbout(centre, topic)) : isEstimated(centre),
  );
  const fitting = preferred(named, filters);
  const isLeft = ({ position }: TestColumn): boolean => position < error.position;
  // An error that follows plain revenue is not that of an estimate further on.
  const followed = isBare(error) ? centres.findLast(isLeft) : undefined;
  return fitting.findLast(isLeft) ?? (followed?.parsed.quantity === "outcome" ? followed : fitting[0]);
}

function isBare({ parsed }: TestColumn): boolean {
  return !has(parsed, ...TOPICS) && !hasUnknownWords(parsed);
}

function refuseBoth(columns: TestColumn[], meaning: string): never {
  refuse({ code: "testColumnTwice", meaning, columns: columns.map(({ id, label }) => ({ id, label })) });
}
