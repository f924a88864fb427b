import { formatDate } from "../format";
import { sum } from "../numerics/moments";
import { seededRandom } from "../numerics/random";
import type { Grid } from "../reading/cells";
import { serialOf } from "../reading/table/date-text";

const WEEKS = 156;
const SEED = 8;
const FIRST_WEEK = serialOf([2022, 1, 3]);

/** How each budget is set: its base, how it follows the season, demand and discounts, and how much it wanders. */
export const CHANNELS = [
  { name: "TV", trueRoi: 2.5, carryover: 0.4, base: 20_000, season: 2500, demand: 0, discount: 900, wander: 5000 },
  {
    name: "Search",
    trueRoi: 0.9,
    carryover: 0,
    base: 14_000,
    season: 1200,
    demand: 1900,
    discount: 2000,
    wander: 2600,
  },
  { name: "Social", trueRoi: 0.8, carryover: 0, base: 7000, season: 500, demand: 1900, discount: 0, wander: 1000 },
];

/** Six weeks in which Social's account was suspended, whatever the demand. */
export const OUTAGE = {
  channel: "Social",
  start: FIRST_WEEK + 7 * 88,
  end: FIRST_WEEK + 7 * 93,
  cause: "Billing fault",
};

/** What a regional holdout of TV might have measured: the truth, give or take its error. */
export const LIFT_TEST = { channel: "TV", roi: 2.4, se: 0.35 };

/** What moves revenue besides media, for one standard deviation of each. */
const REVENUE = { base: 200_000, season: 18_000, demand: 6000, discount: 5500, rivals: -2500, noise: 3500 };

/** Three years of a market whose revenue is a known sum. Demand moves both revenue and two of the budgets. */
export function knownTruthMarket(): Grid {
  const { normal } = seededRandom(SEED);
  const stocks = CHANNELS.map(({ base, season }) => base + season);
  const weeks = Array.from({ length: WEEKS }, (_, week) => {
    const date = FIRST_WEEK + 7 * week;
    const season = Math.cos((2 * Math.PI * 7 * week) / 365.25);
    const [demand, discount, rivals] = [normal(), normal(), normal()].map((value) => Math.round(value * 10) / 10);
    const spends = CHANNELS.map((budget) => {
      const planned = budget.base + budget.season * season + budget.demand * demand + budget.discount * discount;
      const spend = Math.max(0, Math.round(planned + budget.wander * normal()));
      return budget.name === OUTAGE.channel && date >= OUTAGE.start && date <= OUTAGE.end ? 0 : spend;
    });
    CHANNELS.forEach(({ carryover }, i) => (stocks[i] = carryover * stocks[i] + (1 - carryover) * spends[i]));
    const revenue =
      REVENUE.base +
      REVENUE.season * season +
      REVENUE.demand * demand +
      REVENUE.discount * discount +
      REVENUE.rivals * rivals +
      REVENUE.noise * normal() +
      sum(stocks.map((stock, i) => stock * CHANNELS[i].trueRoi));
    const indexes = [15 + 4 * discount, 100 + 10 * rivals, 100 + 10 * demand].map((value) => Number(value.toFixed(1)));
    return [formatDate(date), Math.round(revenue), ...spends, ...indexes];
  });
  return [["Week", "Revenue", ...CHANNELS.map(({ name }) => name), "Discount", "Rival ads", "Demand"], ...weeks];
}
