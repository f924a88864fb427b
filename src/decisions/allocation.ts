import { normalQuantile } from "../numerics/distributions";
import { sum } from "../numerics/moments";
import { type Message, orRefuse, refuse } from "../refusal";
import { DUST, type Limits, type Room, refuseWithoutSpend, roomAround } from "../study/rooms";
import { type Advice, byWorthOfTest } from "./actions";
import { errorOf } from "./after-tests";
import { type Offer, changeAt, changesAddingTo } from "./equal-worth";
import { type Assessed, type StandardOfProof, assessedOrRefuse, isAssessed, restsOnPrior } from "./judge";
import { FAR_RISE, type PlanJudgement, judgePlan } from "./plan";
import { elasticityAfterTests } from "./plan-returns";
import { assumedBiasOf } from "./test-worth";

/** Why a channel stays put whatever the total. "action": the total is free, and it is neither raised nor reduced. */
export type Hold = "notAssessable" | "fixed" | "noSpend" | "anyEffect" | "priorDriven" | "action";

/** What stopped a change, or what kept the channel where it is. */
export type Stop =
  | Hold
  /** Today's spend lies outside its limits, and it went to the nearest. */
  | "forced"
  | ("limit" | "farRise")
  /** Its next unit is worth the same as the others', or with a free total just pays. */
  | "level"
  /** A raise is not sure to be worth as much as the others' next unit, nor a cut to lose less. */
  | "between"
  | ("noMarginal" | "noneSurvives");

export interface Allotment {
  advice: Advice;
  room: Room;
  change: number;
  stop: Stop;
}

export interface Allocation {
  /** Every channel, in the model's order. */
  allotments: Allotment[];
  /** As PLAN judges those changes. Absent when there are none. */
  plan?: PlanJudgement;
  /** Today's total, if every spend that counts is known. */
  spend?: number;
  isFree: boolean;
  /** Where no plan survives, the channel whose test would help most. */
  toTest?: Advice;
  notes: Message[];
}

export interface Grounds {
  advice: Advice[];
  standard: StandardOfProof;
  /** That wrote the model. */
  tool?: string;
}

/** A channel's offer before any caution. */
interface Bid extends Offer {
  hold?: Hold;
  /** What each step of caution takes from a raise and adds to a cut. */
  raiseError: number;
  cutError: number;
  /** What hidden bias was assumed to take from a raise. */
  bias: number;
}

const NO_OFFER = { raiseFrom: 0, cutFrom: 0, bend: 0, raiseError: 0, cutError: 0, bias: 0 };

/** The caution rises in this many steps, to twice the confidence's normal quantile. */
const STEPS = 20;

/**
 * The best plan that survives hidden bias. Raises are valued low and cuts dear, by a caution that grows until PLAN
 * finds the plan resilient. If it never does, nothing changes, unless the total or the limits rule that out.
 */
function allocate(grounds: Grounds, { rooms, spend, change: wanted, notes }: Limits): Allocation {
  const { advice, standard, tool } = grounds;
  const isFree = wanted === undefined;
  const dust = DUST * sum(rooms.map((room) => room.spend ?? 0));
  const open = advice.map((each, i) => bidOf(each, rooms[i], isFree));
  if (wanted !== undefined) checkReachable(open, wanted, spend, dust);
  const near = open.map((bid) => ({ ...bid, high: Math.max(bid.low, Math.min(bid.high, FAR_RISE * bid.spend)) }));
  const bids = wanted !== undefined && wanted > sum(near.map(({ high }) => high)) + dust ? open : near;

  const changesFor = (offers: Offer[]): number[] =>
    (wanted === undefined ? offers.map((offer) => changeAt(offer, 1)) : changesAddingTo(offers, wanted)).map(
      (change, i) => (Math.abs(change) > DUST * offers[i].spend ? change : 0),
    );
  const channels = advice.map(({ judgement }) => judgement);
  const judged = (changes: number[]): PlanJudgement => {
    const moves = changes.map((change, i) => ({ channel: channels[i].channel.name, change, current: rooms[i].spend }));
    return judgePlan({ channels, standard }, { moves, notes, tool });
  };
  const result = (changes: number[], plan?: PlanJudgement, tried: number[] = changes): Allocation => ({
    allotments: changes.map((change, i) => ({
      advice: advice[i],
      room: rooms[i],
      change,
      stop: change !== tried[i] ? "noneSurvives" : stopOf(change, bids[i], rooms[i], advice[i]),
    })),
    ...{ plan, spend, isFree, notes },
    toTest: plan && survives(plan) ? undefined : mostHeldBack(advice, bids, changesFor, mostCaution / 2),
  });

  const mostCaution = 2 * normalQuantile(standard.confidence);
  let boldest: number[] | undefined;
  let last: { changes: number[]; plan: PlanJudgement } | undefined;
  for (let step = 0; step <= STEPS; step++) {
    const changes = changesFor(bids.map((bid) => withCaution(bid, (mostCaution * step) / STEPS)));
    boldest ??= changes;
    if (!changes.some(Boolean)) break;
    if (last?.changes.every((change, i) => change === changes[i])) continue;
    last = { changes, plan: judged(changes) };
    if (survives(last.plan)) return result(changes, last.plan);
  }
  const mustChange = Boolean(wanted) || bids.some(({ low, high }) => low > 0 || high < 0);
  if (last && mustChange) return result(last.changes, last.plan);
  const none = bids.map(() => 0);
  return result(none, undefined, boldest);
}

/** As `allocate`, once every channel that could move is known to have a spend and a break-even. */
export function allocationOf(grounds: Grounds, limits: Limits): Allocation {
  const { advice } = grounds;
  const assessed = advice.flatMap(({ judgement }) => (isAssessed(judgement) ? judgement.channel : []));
  if (assessed.length === 0) assessedOrRefuse(advice[0].judgement);
  if (assessed.every(({ breakEven }) => breakEven === 0))
    refuse({ code: "gainNeedsBreakEven", channel: assessed[0].name });
  const lacking = advice.flatMap(({ judgement }, i) => {
    const { spend, setBy, low, high } = limits.rooms[i];
    const couldMove = isAssessed(judgement) && setBy !== "lock" && (setBy !== "plan" || low < high);
    return couldMove && spend === undefined ? judgement.channel : [];
  });
  if (lacking.length > 0) refuseWithoutSpend(lacking);
  return allocate(grounds, limits);
}

/** How much each action is by: the allocation with a free total and the default limits. */
export function amountsOf(grounds: Grounds): Allocation {
  const rooms = grounds.advice.map(({ judgement }) => roomAround(judgement.channel.spend));
  return allocate(grounds, { rooms, notes: [] });
}

/** Undefined where no change could be worked out. One of 0 means that none survives, or that none is advised. */
export function amountOf({ change, stop, room }: Allotment): number | undefined {
  return room.spend === undefined || stop === "notAssessable" || stop === "anyEffect" ? undefined : change;
}

export function survives({ outcome }: PlanJudgement): boolean {
  return orRefuse(outcome).verdict === "resilient";
}

function checkReachable(bids: Bid[], wanted: number, spend: number | undefined, dust: number): void {
  const [low, high] = [sum(bids.map((bid) => bid.low)), sum(bids.map((bid) => bid.high))];
  if (wanted >= low - dust && wanted <= high + dust) return;
  const today = spend ?? sum(bids.map((bid) => bid.spend));
  const isAbove = wanted > high;
  refuse({
    code: "totalBeyondLimits",
    total: today + wanted,
    reach: today + (isAbove ? high : low),
    held: bids.filter(({ hold }) => hold).length,
    lacksMarginal: isAbove && bids.some(({ hold, raiseFrom }) => !hold && raiseFrom === -Infinity),
  });
}

function holdOf({ judgement, action }: Advice, room: Room, isFree: boolean): Hold | undefined {
  if (room.low === room.high && room.setBy !== "share") return "fixed";
  if (!isAssessed(judgement)) return "notAssessable";
  if (!room.spend) return "noSpend";
  if (judgement.channel.breakEven === 0) return "anyEffect";
  if (restsOnPrior(judgement)) return "priorDriven";
  return isFree && action !== "raise" && action !== "reduce" ? "action" : undefined;
}

/** The limits come first: a channel that may not move goes to the nearest spend that they allow. */
function bidOf(advice: Advice, room: Room, isFree: boolean): Bid {
  const { judgement, action } = advice;
  const hold = holdOf(advice, room, isFree);
  const { spend = 0 } = room;
  const nearest = Math.min(room.high, Math.max(room.low, 0));
  if (hold || !isAssessed(judgement)) return { ...NO_OFFER, hold, spend, low: nearest, high: nearest };
  const mayRise = judgement.afterTests.marginal && !(isFree && action === "reduce");
  return {
    spend,
    low: isFree && action === "raise" ? nearest : room.low,
    high: mayRise ? room.high : nearest,
    ...startsOf(judgement),
  };
}

/** Priced as PLAN prices a move: with no curve, flat, and at whichever figure is worse for the plan. */
function startsOf(judgement: Assessed): Omit<Bid, "spend" | "low" | "high"> {
  const { channel, afterTests } = judgement;
  const { roi, marginal = roi } = afterTests;
  const elasticity = elasticityAfterTests(judgement);
  const [lower, higher] = [roi, marginal].sort((a, b) => a.posterior.estimate - b.posterior.estimate);
  const [raised, cut] = elasticity === undefined ? [lower, higher] : [marginal, marginal];
  const bias = Math.max(0, raised.posterior.estimate * raised.open * assumedBiasOf(channel));
  const cutError = errorOf(cut);
  const inBreakEvens = (value: number): number => value / channel.breakEven;
  return {
    raiseFrom: afterTests.marginal ? inBreakEvens(raised.posterior.estimate - bias) : -Infinity,
    cutFrom: inBreakEvens(cut.posterior.estimate),
    bend: 1 - (elasticity ?? 1),
    raiseError: inBreakEvens(raised === cut ? cutError : errorOf(raised)),
    cutError: inBreakEvens(cutError),
    bias: inBreakEvens(bias),
  };
}

function withCaution(bid: Bid, caution: number): Offer {
  return { ...bid, raiseFrom: bid.raiseFrom - caution * bid.raiseError, cutFrom: bid.cutFrom + caution * bid.cutError };
}

function stopOf(change: number, bid: Bid, room: Room, { judgement }: Advice): Stop {
  const isAt = (amount: number): boolean => Math.abs(change - amount) <= DUST * bid.spend;
  if ((room.low > 0 && isAt(room.low)) || (room.high < 0 && isAt(room.high))) return "forced";
  if (bid.hold) return bid.hold;
  if (change === 0) {
    if (isAssessed(judgement) && !judgement.afterTests.marginal) return "noMarginal";
    return room.low === 0 || room.high === 0 ? "limit" : "between";
  }
  if (isAt(room.low) || isAt(room.high)) return "limit";
  return change > 0 && isAt(bid.high) ? "farRise" : "level";
}

/** Of the raises that a model taken at its word would make, the one that doubt takes most from. Failing that, the test worth most. */
function mostHeldBack(
  advice: Advice[],
  bids: Bid[],
  changesFor: (offers: Offer[]) => number[],
  caution: number,
): Advice | undefined {
  const trusting = changesFor(bids.map((bid) => ({ ...bid, raiseFrom: bid.raiseFrom + bid.bias })));
  const doubts = bids.map(({ bias, raiseError }, i) => trusting[i] * (bias + caution * raiseError));
  const most = Math.max(...doubts);
  return most > 0 ? advice[doubts.indexOf(most)] : byWorthOfTest(advice.filter((_, i) => bids[i].hold !== "fixed"))[0];
}
