import { DEFAULT_DECISION, breakEvenOf } from "../bias/decision";
import type { Details } from "../reading/roi/details";
import type { StatedHurdle } from "../reading/roi/remarks";
import { type Message, refuse } from "../refusal";
import type { Choices } from "./choices";
import type { Channel } from "./study";

/** What the figures are per unit of spend. Conversions are an inverted cost, and are judged as one. */
export type Outcome = "revenue" | "conversions" | "cost";

export type Hurdle = Pick<Channel, "breakEven" | "margin" | "isOnRevenue" | "target" | "hasOwnHurdle"> & {
  notes: Message[];
};

/** What one table, or the user, says that a channel must clear. */
export type Hurdles = Pick<Details, "margin" | "breakEven" | "targetCost" | "targetRoi"> & { isTyped?: boolean };

/** What sets the break-even of a channel that has none of its own. */
export interface HurdleTerms {
  outcome: Outcome;
  choices: Choices;
  /** From titles and notes. */
  stated: StatedHurdle[];
  /** Some channel has a margin or a break-even of its own. */
  othersHaveOne: boolean;
  /** The conversions for each unit of spend are so many that a break-even of 1 or more is no target cost. */
  isBreakEvenAnRoi: boolean;
  /** The ROIs were given in percentage points. */
  isInPoints: boolean;
}

/** Beside ROIs in percentage points, a break-even this large is in them too. */
const POINTS_FROM = 50;

export function hasHurdle({ margin, breakEven, targetCost, targetRoi }: Hurdles): boolean {
  return (margin ?? breakEven ?? targetCost ?? targetRoi) !== undefined;
}

/** Refuses the user's figures that make no sense, whichever channels they would apply to. */
export function checkHurdleChoices({ breakEven, targetCost, margin, margins = {} }: Choices): void {
  if (breakEven !== undefined) breakEvenOf(breakEven);
  if (typeof targetCost === "number" && !(targetCost > 0)) refuse({ code: "targetNeeded" });
  for (const value of defined(margin, ...Object.values(margins)))
    if (!(value > 0 && value <= 1)) refuse({ code: "impossibleDetail", figure: "margin", label: "Margin", value });
}

/** The strictest of a channel's own margins and break-evens counts. Without any, that of the user's and the titles' does. */
export function hurdleOf(own: Hurdles[], terms: HurdleTerms): Hurdle {
  const { outcome, choices } = terms;
  const [plain = choices.breakEven] = figuresIn(own, "targetRoi", "breakEven");
  const hasTarget = figuresIn(own, "targetCost").length > 0 || choices.targetCost;
  const isPerUnit = (plain === "any" || Number(plain) < (terms.isBreakEvenAnRoi ? Infinity : 1)) && !hasTarget;
  return outcome === "cost" || (outcome === "conversions" && !isPerUnit)
    ? targetOf(own, terms)
    : breakEvenFor(own, terms);
}

function targetOf(hurdles: Hurdles[], { outcome, choices, stated }: HurdleTerms): Hurdle {
  const withMargin = hurdles.find(({ margin }) => margin !== undefined);
  if (withMargin) refuse({ code: "marginForCost", isTyped: withMargin.isTyped });
  const choice = choices.targetCost === undefined ? choices.breakEven : choices.targetCost;
  const given = typeof choice === "number" ? choice : undefined;
  const own = figuresIn(hurdles, "targetCost", "breakEven");
  const titled = stated.filter(({ measure }) => measure !== "roi").map(({ breakEven }) => breakEven);
  const targets = own.length > 0 ? own : defined(given, ...titled);
  if (targets.length === 0) refuse({ code: "targetNeeded", areConversions: outcome === "conversions" });
  const target = Math.min(...targets);
  return {
    breakEven: 1,
    target,
    hasOwnHurdle: own.length > 0 && given !== undefined && given !== target,
    notes: [{ code: "roiOfCost", target }, ...(new Set(own).size > 1 ? [{ code: "stricterUsed" } as const] : [])],
  };
}

function breakEvenFor(hurdles: Hurdles[], { choices, stated, othersHaveOne, isInPoints }: HurdleTerms): Hurdle {
  const asRatio = (breakEven: number): number => (isInPoints && breakEven >= POINTS_FROM ? breakEven / 100 : breakEven);
  const given = choices.breakEven === undefined ? undefined : asRatio(breakEvenOf(choices.breakEven));
  const own = strictest(figuresIn(hurdles, "margin"), figuresIn(hurdles, "breakEven", "targetRoi").map(asRatio));
  if (own) {
    const chosen = strictest(defined(choices.margin), defined(given));
    return { ...own, hasOwnHurdle: chosen !== undefined && chosen.breakEven !== own.breakEven };
  }
  const titled = stated.filter(({ measure }) => measure !== "cost");
  const shared = strictest(
    defined(choices.margin, ...titled.map(({ margin }) => margin)),
    defined(given, ...titled.map(({ breakEven }) => breakEven)),
  );
  const unclear = titled.find(({ margin, breakEven }) => (margin ?? breakEven) === undefined);
  if (unclear && (given ?? choices.margin) === undefined) refuse({ code: "unclearRemark", text: unclear.text });
  const source = titled.find(({ margin, breakEven }) => (margin ? 1 / margin : breakEven) === shared?.breakEven);
  if (shared) return { ...shared, notes: source ? [{ code: "hurdleFromRemark", text: source.text }] : [] };
  return othersHaveOne
    ? refuse({ code: "marginMissing" })
    : { breakEven: DEFAULT_DECISION.breakEven, isOnRevenue: true, notes: [] };
}

function strictest(margins: number[], breakEvens: number[]): Hurdle | undefined {
  if (margins.length + breakEvens.length === 0) return undefined;
  const margin = Math.min(...margins);
  const breakEven = Math.max(1 / margin, ...breakEvens);
  const disagree = [...margins.map((each) => 1 / each), ...breakEvens].some((other) => other < 0.99 * breakEven);
  return {
    breakEven,
    margin: margins.length > 0 && breakEven === 1 / margin ? margin : undefined,
    notes: disagree ? [{ code: "stricterUsed" }] : [],
  };
}

function figuresIn(hurdles: Hurdles[], ...keys: Exclude<keyof Hurdles, "isTyped">[]): number[] {
  return defined(...keys.flatMap((key) => hurdles.map((each) => each[key])));
}

function defined(...values: (number | undefined)[]): number[] {
  return values.filter((value) => value !== undefined);
}
