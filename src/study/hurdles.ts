import { DEFAULT_DECISION, breakEvenOf } from "../bias/decision";
import type { Details } from "../reading/roi/details";
import type { StatedHurdle } from "../reading/roi/remarks";
import { type Message, refuse } from "../refusal";
import type { StudyChoices } from "./choices";
import type { Channel } from "./study";

/** What the figures are per unit of spend. Conversions are an inverted cost, and are judged as one. */
export type Outcome = "revenue" | "conversions" | "cost";

export type Hurdle = Pick<Channel, "breakEven" | "margin" | "isOnRevenue" | "target"> & { notes: Message[] };

/** What sets the break-even of a channel that has none of its own. */
export interface HurdleTerms {
  outcome: Outcome;
  choices: StudyChoices;
  /** From titles and notes. */
  stated: StatedHurdle[];
  /** Some channel has a margin or a break-even of its own. */
  othersHaveOne: boolean;
  /** The ROIs were given in percentage points. */
  isInPoints: boolean;
}

/** Beside ROIs in percentage points, a break-even this large is in them too. */
const POINTS_FROM = 50;

export function hasHurdle({ margin, breakEven, targetCost, targetRoi }: Details): boolean {
  return (margin ?? breakEven ?? targetCost ?? targetRoi) !== undefined;
}

/** Refuses the user's figures that make no sense, whichever channels they would apply to. */
export function checkHurdleChoices({ breakEven, targetCost, margin }: StudyChoices): void {
  if (breakEven !== undefined) breakEvenOf(breakEven);
  if (typeof targetCost === "number" && !(targetCost > 0)) refuse({ code: "targetNeeded" });
  if (margin !== undefined) checkMargin(margin);
}

/** A channel's own margin or break-even counts. Without one, the strictest of the user's and the titles' does. */
export function hurdleOf(name: string, details: Details, terms: HurdleTerms): Hurdle {
  const { outcome, choices } = terms;
  const plain = details.targetRoi ?? details.breakEven ?? choices.breakEven;
  const isPerUnit = (plain === "any" || Number(plain) < 1) && !(details.targetCost ?? choices.targetCost);
  return outcome === "cost" || (outcome === "conversions" && !isPerUnit)
    ? targetOf(details, terms)
    : breakEvenFor(name, details, terms);
}

function targetOf(details: Details, { outcome, choices, stated }: HurdleTerms): Hurdle {
  if (details.margin !== undefined) refuse({ code: "marginForCost" });
  const given = choices.targetCost === undefined ? choices.breakEven : choices.targetCost;
  const own = defined(details.targetCost, details.breakEven);
  const titled = stated.filter(({ measure }) => measure !== "roi").map(({ breakEven }) => breakEven);
  const targets = own.length > 0 ? own : defined(typeof given === "number" ? given : undefined, ...titled);
  if (targets.length === 0) refuse({ code: "targetNeeded", areConversions: outcome === "conversions" });
  const target = Math.min(...targets);
  return { breakEven: 1, target, notes: [{ code: "roiOfCost", target }] };
}

function breakEvenFor(
  name: string,
  details: Details,
  { choices, stated, othersHaveOne, isInPoints }: HurdleTerms,
): Hurdle {
  const typed =
    choices.margins && Object.hasOwn(choices.margins, name) ? checkMargin(choices.margins[name]) : undefined;
  const asRatio = (breakEven: number): number => (isInPoints && breakEven >= POINTS_FROM ? breakEven / 100 : breakEven);
  const own = typed
    ? strictest([typed], [])
    : strictest(defined(details.margin), defined(details.breakEven, details.targetRoi).map(asRatio));
  if (own) return own;

  const given = choices.breakEven === undefined ? undefined : asRatio(breakEvenOf(choices.breakEven));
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
  const disagree = margins.length > 0 && breakEvens.some((other) => Math.abs(other * margin - 1) > 0.01);
  return {
    breakEven,
    margin: margins.length > 0 && breakEven === 1 / margin ? margin : undefined,
    notes: disagree ? [{ code: "stricterUsed" }] : [],
  };
}

function checkMargin(margin: number): number {
  return margin > 0 && margin <= 1
    ? margin
    : refuse({ code: "impossibleDetail", figure: "margin", label: "Margin", value: margin });
}

function defined(...values: (number | undefined)[]): number[] {
  return values.filter((value) => value !== undefined);
}
