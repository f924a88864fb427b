import { sum } from "../numerics/moments";
import { type Random, seededRandom } from "../numerics/random";
import { pick } from "../numerics/vectors";
import { type Message, type Refused, refuse } from "../refusal";
import {
  CARRYOVER_WEEKS,
  FEWEST_CONTROLS,
  FEWEST_ROWS_BEFORE,
  type Panel,
  type RegionalSpend,
  filledIn,
  historyFor,
  rowsInWeeks,
} from "./panel";
import { type Progress, amongPlacebos, trialAtEnd } from "./placebos";
import { LEAST_CHANGE, kindOf } from "./spend-change";
import { usableMarkets } from "./usable-markets";

export interface DesignBrief {
  /** The channel's spend by market, or its national spend for a week, which is shared out by outcome. */
  spend: RegionalSpend | number;
  /** In the test markets' spend, as a share of it. By default they go dark. */
  change?: number;
  /** Markets that cannot be tested. They still serve as controls. */
  excluded?: number[];
  seed?: number;
}

export interface Design {
  /** Of the outcome, in the test markets. */
  share: number;
  weeks: number;
  /** Largest first, each with its usual spend for a week. */
  markets: { name: string; weeklySpend: number }[];
  spendChange: number;
  /** The error that the test's ROI would have had at the end of the history. */
  se: number | Refused;
}

export interface Designs {
  designs: Design[];
  change: number;
  kind: "whole" | "marginal";
  notes: Message[];
}

const SHARES = [0.1, 0.25, 0.5];
const WEEKS = [2, 4, 6, 8, 12];
/** A market's usual spend is its mean over this many of the latest weeks. */
export const RECENT_WEEKS = 13;
/** A draw is repeated when one very large market takes it further than this from its share, as a part of that share. */
const NEAR_ENOUGH = 0.2;
const MOST_DRAWS = 20;
/** A larger change is a percentage that was typed without its sign. */
const MOST_CHANGE = 9;

/** A test for each share of the outcome and each length. Markets are drawn at random, and never for their fit. */
export function designTests(panel: Panel, brief: DesignBrief, progress?: Progress): Designs {
  const { spend, change = -1, excluded = [], seed = 1 } = brief;
  if (!(change >= -1 && change <= MOST_CHANGE && Math.abs(change) >= LEAST_CHANGE))
    refuse({ code: "geoChangeOutOfRange", change });
  if (typeof spend === "number" && !(spend > 0)) refuse({ code: "geoWeeklySpendNotPositive", spend });
  if (!Number.isInteger(seed)) refuse({ code: "geoSeedNotWhole", seed });
  if (panel.rowsPerWeek < 1) refuse({ code: "geoRowsTooFarApart", days: panel.step });
  const countedFor = (weeks: number): number => rowsInWeeks(panel, weeks + CARRYOVER_WEEKS);
  const neededFor = (weeks: number): number => countedFor(weeks) + Math.max(FEWEST_ROWS_BEFORE, countedFor(weeks));
  const rows = panel.dates.length;
  const tooShort = (weeks: number): Message => ({ code: "geoHistoryTooShortToPlan", rows, needed: neededFor(weeks) });
  const judged = WEEKS.filter((weeks) => neededFor(weeks) <= rows);
  const longest = countedFor(judged.at(-1) ?? refuse(tooShort(WEEKS[0])));
  const history = Math.min(rows, historyFor(longest) + longest);

  const { outcome, sizes, usable, gappy, filled } = usableMarkets(panel, { from: rows - history, to: rows }, history);
  const eligible = usable.filter((market) => !excluded.includes(market));
  if (usable.length <= FEWEST_CONTROLS)
    refuse({ code: "geoTooFewMarkets", markets: usable.length, needed: FEWEST_CONTROLS + 1, leftOut: gappy.length });
  if (eligible.length === 0) refuse({ code: "geoAllExcluded" });
  const weekly = weeklySpends(panel, spend);
  const total = sum(pick(sizes, usable));
  const shares = sizes.map((size) => size / total);
  const random = seededRandom(seed);
  const designs = SHARES.flatMap((share, i) => {
    const group = drawGroup(eligible, shares, share, usable.length - FEWEST_CONTROLS, random);
    const controls = usable.filter((market) => !group.includes(market));
    const { measured } = amongPlacebos(
      outcome,
      { group, controls, history },
      (fit) => judged.map((weeks) => trialAtEnd(fit, history, countedFor(weeks))),
      progress && ((done) => progress((i + done) / SHARES.length)),
    );
    const markets = group.map((market) => ({ name: panel.markets[market], weeklySpend: weekly[market] }));
    return WEEKS.map((weeks, length): Design => {
      const spendChange = change * weeks * sum(pick(weekly, group));
      const se: Design["se"] =
        length >= judged.length
          ? { refused: tooShort(weeks) }
          : spendChange * change > 0
            ? measured[length].se / Math.abs(spendChange)
            : { refused: { code: "geoDrawnMarketsSpendNothing" } };
      return { share: sum(pick(shares, group)), weeks, markets, spendChange, se };
    });
  });
  const notes: Message[] = [];
  if (gappy.length > 0)
    notes.push({ code: "geoMarketsLeftOut", cause: "gap", markets: gappy.map((market) => panel.markets[market]) });
  if (filled.length > 0) notes.push({ code: "geoGapsFilled", markets: filled.length });
  return { designs, change, kind: kindOf(1 + change, 1), notes };
}

function weeklySpends(panel: Panel, spend: DesignBrief["spend"]): number[] {
  const to = panel.dates.length;
  const from = Math.max(0, to - rowsInWeeks(panel, RECENT_WEEKS));
  const amounts = filledIn(typeof spend === "number" ? panel.outcome : spend.byMarket, { from, to }).map(sum);
  const total = sum(amounts);
  if (typeof spend === "number") return amounts.map((amount) => (spend * amount) / total);
  if (!(total > 0)) refuse({ code: "geoNoRecentSpend", column: spend.name, weeks: RECENT_WEEKS });
  return amounts.map((amount) => (amount * panel.rowsPerWeek) / (to - from));
}

/** One market from each run of neighbours in size, so that the group has large and small markets as the country does. */
function drawGroup(largestFirst: number[], shares: number[], wanted: number, most: number, random: Random): number[] {
  const { length } = largestFirst;
  const runs = Math.max(1, Math.min(most, length, Math.round((length * wanted) / sum(pick(shares, largestFirst)))));
  const edge = (run: number): number => Math.floor((run * length) / runs);
  const draws = Array.from({ length: MOST_DRAWS }, () =>
    Array.from(
      { length: runs },
      (_, run) => largestFirst[edge(run) + Math.floor(random.uniform() * (edge(run + 1) - edge(run)))],
    ),
  );
  const miss = (group: number[]): number => Math.max(NEAR_ENOUGH, Math.abs(sum(pick(shares, group)) / wanted - 1));
  return draws.reduce((best, group) => (miss(group) < miss(best) ? group : best));
}
