import { sum } from "../numerics/moments";
import { type Message, type Refused, attempt, checkComputable, isRefused, refuse } from "../refusal";
import {
  FEWEST_CONTROLS,
  type Panel,
  type RegionalSpend,
  SMALL_MARKET,
  dateName,
  filledIn,
  sumIn,
  totalOf,
} from "./panel";
import { type Progress, amongPlacebos, blockLength, trialAfter, trialAtEnd } from "./placebos";
import { type Layout, treatedControls } from "./spend-change";
import { type TestDates, type TestRows, checkedRows, rowsOf } from "./test-rows";
import { type StatedSpend, testSpend } from "./test-spend";
import { type UsableMarkets, usableMarkets } from "./usable-markets";

/** A change in one channel's spend in some markets. Markets are positions in the panel. */
export interface GeoEvent extends TestDates, StatedSpend {
  channel: string;
  markets: number[];
  /** Neither tested nor controls. */
  excluded?: number[];
  /** The name of the channel's spend in the panel. */
  spend?: string;
  /** The user has seen that the markets parted before the test. That gap then joins the error. */
  acceptsGap?: boolean;
}

export interface GeoResult {
  kind: "whole" | "marginal";
  controls: number;
  /** The first and last dates that were counted. */
  counted: [number, number];
  effect: number;
  effectSe: number;
  /** The effect as a share of what the markets would have sold. */
  lift: number;
  spendChange?: number;
  /** As a share of the usual spend, where the table has that. */
  spendShare?: number;
  /** The effect for each unit of the change in spend. */
  roi: { estimate: number; se: number } | Refused;
  /** The effects of groups that had no test, on the scale of this one. */
  placebos: number[];
  /** The test markets' sales, and what the controls implied, from the start of the history. */
  series: { dates: number[]; actual: number[]; expected: number[] };
  notes: Message[];
}

/** A gap of this many errors is no chance. */
const BEYOND_CHANCE = 3;

/** What a test did to sales, and its return. `others` are the other tests in the same markets' table. */
export function measureTest(panel: Panel, event: GeoEvent, others: GeoEvent[], progress?: Progress): GeoResult {
  const rows = checkedRows(panel, event);
  const window = { from: rows.from, to: rows.until };
  const history = rows.start - rows.from;
  const markets = usableMarkets(panel, window, history);
  const spends = panel.spends.map(({ name, byMarket }) => ({ name, byMarket: filledIn(byMarket, window) }));
  const own = spends.find(({ name }) => name === event.spend);
  const { layout, notes } = layoutOf(panel, { event, rows, markets, own, busy: busyMarkets(panel, event, others) });
  checkTestMarkets(panel, rows, markets, layout);
  const otherSpends = spends.filter((each) => each !== own);
  const spend = testSpend(event, own, otherSpends, layout);

  const length = rows.until - rows.start;
  const justBefore = blockLength(history, length);
  const { fit, measured } = amongPlacebos(
    layout.outcome,
    { ...layout, history },
    (each) => [trialAfter(each, history), trialAtEnd(each, history, justBefore)],
    progress,
  );
  const [{ effect, se, placebos }, earlier] = measured;
  const hasParted = Math.abs(earlier.effect) > BEYOND_CHANCE * earlier.se;
  if (hasParted) {
    const gap = earlier.effect / (sumIn(fit.actual, { from: history - justBefore, to: history }) - earlier.effect);
    const parted = { gap, since: dateName(panel, panel.dates[rows.start - justBefore]) };
    if (!event.acceptsGap) refuse({ code: "geoAlreadyParted", ...parted });
    notes.push({ code: "geoGapAccepted", ...parted });
  }
  const effectSe = hasParted ? Math.hypot(se, (earlier.effect * length) / justBefore) : se;
  const lift = effect / sumIn(fit.expected, layout.counted);
  checkComputable(effect, effectSe, lift);
  if (rows.isCutShort) notes.push({ code: "geoCarryoverCutShort", rows: rows.until - rows.end });

  const roi = attempt(() => {
    const change = spend.change ?? refuse({ code: "geoSpendUnknown", channel: event.channel });
    if (!own && (effect * Math.sign(change)) / effectSe < -BEYOND_CHANCE) refuse({ code: "geoSpendSign", change });
    return { estimate: effect / change, se: effectSe / Math.abs(change) };
  });
  if (!isRefused(roi) && !own && !event.kind) notes.push({ code: "geoKindAssumed" });
  return {
    kind: spend.kind,
    controls: layout.controls.length,
    counted: [panel.dates[rows.start], panel.dates[rows.until - 1]],
    effect,
    effectSe,
    lift,
    spendChange: spend.change,
    spendShare: spend.share,
    roi,
    placebos,
    series: {
      dates: [...panel.dates.subarray(rows.from, rows.until)],
      actual: [...fit.actual],
      expected: [...fit.expected],
    },
    notes: [...notes, ...spend.notes],
  };
}

/** The markets of other tests that ran while this one was counted, or just before. None may be in this test too. */
function busyMarkets(panel: Panel, event: GeoEvent, others: GeoEvent[]): number[] {
  const { start, until } = rowsOf(panel, event);
  return others.flatMap((other) => {
    const rows = rowsOf(panel, other);
    if (rows.start >= until || rows.until <= start - (until - start)) return [];
    const shared = other.markets.find((market) => event.markets.includes(market));
    if (shared !== undefined && rows.until > start)
      refuse({ code: "geoTestsOverlap", market: panel.markets[shared], channel: other.channel });
    return other.markets;
  });
}

interface Candidates {
  event: GeoEvent;
  rows: TestRows;
  markets: UsableMarkets;
  own?: RegionalSpend;
  busy: number[];
}

/** Chooses the controls, and says which markets could not be. */
function layoutOf(panel: Panel, { event, rows, markets, own, busy }: Candidates): { layout: Layout; notes: Message[] } {
  const history = rows.start - rows.from;
  const isUntested = (market: number): boolean => !event.markets.includes(market) && !event.excluded?.includes(market);
  const untested = markets.usable.filter(isUntested);
  const layout: Layout = {
    outcome: markets.outcome,
    group: event.markets,
    controls: untested.filter((market) => !busy.includes(market)),
    before: { from: 0, to: history },
    during: { from: history, to: rows.end - rows.from },
    counted: { from: history, to: rows.until - rows.from },
  };
  // A row that the test began in or after is only partly in it, and would make a holdout look like a cut.
  if (panel.dates[rows.start] < event.start && rows.end - rows.start > 1) layout.during.from++;
  const lacksSpend = (market: number): boolean =>
    panel.spends.some(
      ({ name, byMarket }) =>
        name === own?.name &&
        byMarket[market].some(
          (amount, row) => row >= rows.from && row < rows.until && Number.isNaN(amount) && panel.outcome[market][row],
        ),
    );
  const unknown = event.markets.find(lacksSpend);
  if (own && unknown !== undefined)
    refuse({ code: "geoSpendMissing", market: panel.markets[unknown], column: own.name });
  const gappy = layout.controls.filter(lacksSpend);
  layout.controls = layout.controls.filter((market) => !gappy.includes(market));
  const treated = own ? treatedControls(own.byMarket, layout) : [];
  layout.controls = layout.controls.filter((market) => !treated.includes(market));

  const leftOut = {
    gap: [...markets.gappy.filter(isUntested), ...gappy],
    otherTest: untested.filter((market) => busy.includes(market)),
    spendMoved: treated,
  };
  const count = sum(Object.values(leftOut).map(({ length }) => length));
  if (layout.controls.length < FEWEST_CONTROLS)
    refuse({ code: "geoTooFewControls", controls: layout.controls.length, needed: FEWEST_CONTROLS, leftOut: count });
  const notes = (["gap", "otherTest", "spendMoved"] as const).flatMap((cause): Message[] => {
    const names = leftOut[cause].map((market) => panel.markets[market]);
    return names.length > 0 ? [{ code: "geoMarketsLeftOut", cause, markets: names }] : [];
  });
  if (markets.filled.length > 0) notes.push({ code: "geoGapsFilled", markets: markets.filled.length });
  return { layout, notes };
}

/** A test market's missing row would read as an effect, unless it is too small to matter to the group. */
function checkTestMarkets(panel: Panel, rows: TestRows, markets: UsableMarkets, { group, before }: Layout): void {
  const usual = sumIn(totalOf(markets.outcome, group), before);
  let lost = 0;
  for (const market of group) {
    const series = panel.outcome[market];
    const share = series.subarray(rows.start, rows.until).filter(Number.isNaN).length / (rows.until - rows.start);
    lost += share * markets.sizes[market];
    if (!markets.gappy.includes(market) && lost <= SMALL_MARKET * Math.abs(usual)) continue;
    const row = series.subarray(0, rows.until).findLastIndex(Number.isNaN);
    refuse({ code: "geoTestMarketHasGap", market: panel.markets[market], date: dateName(panel, panel.dates[row]) });
  }
  const isNew = (market: number): boolean =>
    !(markets.sizes[market] > 0) && (!(usual > 0) || sum(markets.outcome[market]) > 0);
  const unsold = group.find(isNew);
  if (unsold !== undefined) refuse({ code: "geoNoEarlierSales", market: panel.markets[unsold] });
}
