import { sum } from "../numerics/moments";
import { departuresIn } from "./departures";
import {
  type SpendSeries,
  dateStep,
  flankRows,
  marketSeries,
  spendAround,
  stretchBetween,
  summedSeries,
} from "./spend-series";
import type { WeeklyData } from "./weekly-data";

/** Weeks in which a channel's spend left its usual level. Only someone who knows why can say if they are an experiment. */
export interface Shock {
  channel: string;
  /** Undefined for a national table, and where nearly every market moved. */
  market?: string;
  /** The dates of its first and last rows. */
  start: number;
  end: number;
  /** The mean for one row: in the weeks around it, and in it. */
  usualSpend: number;
  spend: number;
}

/** A channel's spend over time, ready to draw. */
export interface SpendHistory {
  dates: number[];
  spend: number[];
}

interface Ranked extends Shock {
  /** Inversely proportional to the error of the ROI that it would measure. */
  information: number;
}

const MOST_SHOCKS = 100;
/** A shock is in all markets when this share of them moved at least half as far as their total did. */
const NEARLY_ALL = 0.8;

/** Every channel's abrupt, sustained and unusual moves in spend, the most informative first. It never reads the outcome. */
export function findShocks(data: WeeklyData): Shock[] {
  const step = dateStep(data);
  const flank = flankRows(step);
  const byChannel = data.channels.map((_, channel) => marketSeries(data, channel));
  // A market's noise grows with its size, for which its share of all spend stands in.
  const sizes = byChannel[0].map((_, market) => sum(byChannel.map((markets) => sum(markets[market].spend))));

  const shocks = byChannel.flatMap((markets, channel) => {
    const shocksIn = (series: SpendSeries, searches: number, market?: number): Ranked[] =>
      departuresIn(series, step, searches).map((stretch) => {
        const { usual, during } = spendAround(series.spend, stretch, flank);
        const share = market === undefined ? 1 : sizes[market] / sum(sizes);
        return {
          channel: data.channels[channel].name,
          market: market === undefined ? undefined : data.market?.labels[market],
          start: series.dates[stretch.first],
          end: series.dates[stretch.last],
          usualSpend: usual,
          spend: during,
          information: Math.abs(during - usual) * Math.sqrt((stretch.last - stretch.first + 1) / share),
        };
      });
    if (!data.market) return shocksIn(markets[0], byChannel.length);
    const everywhere = shocksIn(summedSeries(markets), byChannel.length).filter(
      (shock) => markets.length > 1 && isEverywhere(shock, markets, flank),
    );
    const local = markets.flatMap((series, market) => shocksIn(series, byChannel.length * markets.length, market));
    return [
      ...everywhere,
      ...local.filter((own) => !everywhere.some(({ start, end }) => own.start <= end && start <= own.end)),
    ];
  });
  return shocks.sort((a, b) => b.information - a.information).slice(0, MOST_SHOCKS);
}

/** In one market, or summed over all. */
export function spendHistory(data: WeeklyData, channel: number, market?: string): SpendHistory {
  const markets = marketSeries(data, channel).filter(
    (_, i) => market === undefined || data.market?.labels[i] === market,
  );
  const { dates, spend } = summedSeries(markets);
  return { dates: [...dates], spend: [...spend] };
}

function isEverywhere({ start, end, usualSpend, spend }: Shock, markets: SpendSeries[], flank: number): boolean {
  const changeIn = (series: SpendSeries): number => {
    const stretch = stretchBetween(series, start, end);
    if (!stretch) return 0;
    const { usual, during } = spendAround(series.spend, stretch, flank);
    return (during / usual - 1) / (spend / usualSpend - 1);
  };
  // A market that never had this channel has no say.
  const changes = markets.map(changeIn).filter((change) => !Number.isNaN(change));
  return changes.filter((change) => change >= 0.5).length >= NEARLY_ALL * changes.length;
}
