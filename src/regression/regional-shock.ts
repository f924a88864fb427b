import { type GeoEvent, measureTest } from "../geo/measure-test";
import { type ByMarket, CARRYOVER_WEEKS, type Panel, rowsPerWeekOf } from "../geo/panel";
import { LIMITS } from "../limits";
import { attempt, hasCode, isRefused, refuse } from "../refusal";
import { periodsOf } from "./autocorrelation";
import type { SpendEvent } from "./shock-tests";
import type { WeeklyData } from "./weekly-data";

/** Carryover is counted until this share of it is left, but for no longer than the event itself. */
const LEFT_OVER = 0.05;

/** The weekly table by market and date. Undefined when it has no markets, or more than a regional test takes. */
export function panelOf({ date, market, outcome, channels }: WeeklyData): Panel | undefined {
  if (!date || !market) return undefined;
  const { dates, ofRow } = periodsOf(date.values);
  if (market.levels > LIMITS.markets.most || dates.length > LIMITS.regionalDates.most) return undefined;
  const spread = (values: Float64Array): ByMarket => {
    const byMarket = market.labels.map(() => new Float64Array(dates.length).fill(NaN));
    values.forEach((value, row) => (byMarket[market.codes[row]][ofRow[row]] = value));
    return byMarket;
  };
  return {
    dates,
    step: date.step,
    isNumbered: false,
    rowsPerWeek: rowsPerWeekOf(dates, date.step),
    markets: market.labels,
    outcome: spread(outcome.values),
    spends: channels.map(({ name, spend }) => ({ name, byMarket: spread(spend) })),
  };
}

/**
 * An event in some markets, measured against the untouched ones as a regional test is. That needs no model of the
 * seasons, so it is far sharper than the regression. Undefined where it cannot be done, as with too few untouched.
 */
export function againstUntouched(
  panel: Panel,
  event: SpendEvent,
  events: SpendEvent[],
  carryover: number,
): { estimate: number; se: number } | undefined {
  const inPanel = ({ channel, start, end, markets }: SpendEvent): GeoEvent => ({
    channel,
    start,
    end,
    markets: [...panel.markets.keys()].filter((market) => markets.includes(panel.markets[market])),
    spend: channel,
  });
  const fading = Math.min((panel.step * Math.log(LEFT_OVER)) / Math.log(carryover), event.end - event.start);
  const until = fading > 7 * CARRYOVER_WEEKS ? event.end + fading : undefined;
  const others = events.filter((other) => other !== event).map(inPanel);
  const result = attempt(() => measureTest(panel, { ...inPanel(event), until }, others));
  // Markets that had parted already would mislead the regression too.
  if (isRefused(result) && hasCode(result.refused, "geoAlreadyParted"))
    refuse({ ...result.refused, code: "partedBeforeEvent", channel: event.channel });
  return isRefused(result) || isRefused(result.roi) ? undefined : result.roi;
}
