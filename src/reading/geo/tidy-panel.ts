import { type ByMarket, filledIn, totalOf } from "../../geo/panel";
import { median, sum } from "../../numerics/moments";
import { refuse } from "../../refusal";
import { isTotalLabel, subtotalLikelihood } from "../table/labels";
import type { Zeros } from "../weekly/zeros";
import type { Regional } from "./regional-table";

/** A national total is the sum of the markets, and perhaps some sales that no market claims. */
const NATIONAL = { least: 0.99, most: 1.15, ofDates: 0.9 };
/** A zero is far from a market's other sales when they never fall under this share of their median, or this count. */
const FAR_FROM_ZERO = { share: 0.25, count: 20 };

/** Without totals among the markets, dates that have no sales yet, and zeros that stand for a missing figure. */
export function tidied(read: Regional, zeros: Zeros | undefined): Regional {
  const regional = withoutEmptyDates(withoutTotals(read));
  const count = zeros === "real" ? 0 : clearZeros(regional.outcome, zeros === "empty");
  return count > 0 ? { ...regional, notes: [...regional.notes, { code: "geoZerosAsMissing", count }] } : regional;
}

function withoutTotals(regional: Regional): Regional {
  const { markets, dates } = regional;
  const sales = filledIn(regional.outcome, { from: 0, to: dates.length });
  const isLabelled = (name: string): boolean => isTotalLabel(name) || subtotalLikelihood(name) === "likely";
  const named = [...markets.keys()].filter((market) => markets[market] !== "");
  const plain = named.filter((market) => !isLabelled(markets[market]));
  if (plain.length === 0) refuse({ code: "geoNoMarkets" });
  const total = totalOf(sales, plain);
  const sizes = sales.map(sum);
  const largest = plain.reduce((a, b) => (sizes[b] > sizes[a] ? b : a));
  const agreeing = sales[largest].filter((own, date) => {
    const rest = total[date] - own;
    return own >= NATIONAL.least * rest && own <= NATIONAL.most * rest;
  });
  const isNational = plain.length > 2 && agreeing.length >= NATIONAL.ofDates * dates.length;
  const kept = plain.filter((market) => !isNational || market !== largest);
  if (kept.length === markets.length) return regional;
  const keep = <Item>(items: Item[]): Item[] => kept.map((market) => items[market]);
  const totals = named.filter((market) => !kept.includes(market)).map((market) => markets[market]);
  return {
    ...regional,
    markets: keep(markets),
    outcome: keep(regional.outcome),
    spends: regional.spends.map(({ name, byMarket }) => ({ name, byMarket: keep(byMarket) })),
    groups: regional.groups.map(({ name, values }) => ({ name, values: keep(values) })),
    notes: totals.length > 0 ? [...regional.notes, { code: "geoTotalsSkipped", markets: totals }] : regional.notes,
  };
}

/** Rows may be laid out ahead for weeks to come, and the latest week may be in for only a few markets. */
function withoutEmptyDates(regional: Regional): Regional {
  const { outcome } = regional;
  const selling = sellingOn(outcome);
  const usual = median(selling.filter(Boolean));
  const isIn = (count: number): boolean => count > usual / 2;
  const [first, last] = [selling.findIndex(isIn), selling.findLastIndex(isIn)];
  if (first < 0) refuse({ code: "noWeeklyRows" });
  const isKept = selling.map(
    (_, date) => date >= first && date <= last && outcome.some((series) => !Number.isNaN(series[date])),
  );
  if (isKept.every(Boolean)) return regional;
  const keep = (series: Float64Array): Float64Array => series.filter((_, date) => isKept[date]);
  return {
    ...regional,
    dates: keep(regional.dates),
    outcome: outcome.map(keep),
    spends: regional.spends.map(({ name, byMarket }) => ({ name, byMarket: byMarket.map(keep) })),
  };
}

/** Excel may pass an empty cell as 0, and a feed that failed may write one. A day on which most were shut is real. */
function clearZeros(outcome: ByMarket, areAllEmpty: boolean): number {
  const withZeros = outcome.filter((series) => series.includes(0));
  const selling = withZeros.length > 0 ? sellingOn(outcome) : [];
  let count = 0;
  for (const series of withZeros) {
    const sales = series.filter(Boolean);
    const lowest = sales.reduce((a, b) => Math.min(a, b), Infinity);
    const isLowCount = lowest < FAR_FROM_ZERO.count && sales.every(Number.isInteger);
    const isSuspect = !isLowCount && lowest >= FAR_FROM_ZERO.share * median(sales);
    series.forEach((value, date) => {
      if (value !== 0 || !(areAllEmpty || (isSuspect && 2 * selling[date] > outcome.length))) return;
      series[date] = NaN;
      count++;
    });
  }
  return count;
}

/** How many markets sold something on each date. */
function sellingOn(outcome: ByMarket): number[] {
  const counts = new Array<number>(outcome[0].length).fill(0);
  for (const series of outcome) for (let date = 0; date < counts.length; date++) if (series[date]) counts[date]++;
  return counts;
}
