// Plants a known effect in simulated regional sales, and sets GEOTEST beside time-based regression, the usual method.
import { call } from "../scripts/shipped-functions";
import { normalQuantile } from "../src/numerics/distributions";
import { mean, sum } from "../src/numerics/moments";
import { seededRandom } from "../src/numerics/random";
import { listOf } from "./inputs";
import { report, timed } from "./report";

/** One series for each market. */
type Sales = number[][];

interface Scenario {
  name: string;
  markets: number;
  /** The share of a week's departure that is left the next week, in each market's own noise and in shared trends. */
  memory: number;
  /** The size of those trends, as a share of sales. */
  trends: number;
  /** The test markets are the best match of this many draws. */
  draws?: number;
  /** The chance that a market has a week far above the usual. */
  spikes?: number;
}

interface Miss {
  error: number;
  se: number;
}

const TRIALS = 200;
const [BEFORE, WEEKS, COUNTED] = [52, 4, 6];
const FIRST_WEEK = 45_292;
const ROI = 2;
const Z90 = normalQuantile(0.95);
const SCENARIOS: Scenario[] = [
  { name: "Steady markets", markets: 30, memory: 0, trends: 0 },
  { name: "Drifting markets", markets: 30, memory: 0.8, trends: 0.02 },
  { name: "Drifting, best match of 30", markets: 30, memory: 0.8, trends: 0.02, draws: 30 },
  { name: "Drifting, with promotions", markets: 30, memory: 0.8, trends: 0.02, spikes: 0.02 },
  { name: "Drifting, 8 markets", markets: 8, memory: 0.8, trends: 0.02 },
  { name: "Markets that never come back", markets: 30, memory: 0.99, trends: 0.04 },
];
const random = seededRandom(22);

function simulated({ markets, memory, trends, spikes = 0 }: Scenario): Sales {
  const drifting = (): number[] => {
    let level = random.normal();
    return listOf(BEFORE + COUNTED, () => (level = memory * level + Math.sqrt(1 - memory ** 2) * random.normal()));
  };
  const shared = listOf(3, drifting);
  return listOf(markets, () => {
    const [size, swing, loads] = [
      Math.exp(0.8 * random.normal()),
      0.1 + 0.05 * random.uniform(),
      listOf(3, random.normal),
    ];
    return drifting().map((own, week) => {
      const trend = trends * sum(loads.map((load, i) => load * shared[i][week]));
      const noise = (0.015 * own + 0.01 * random.normal()) / size ** 0.25 + (random.uniform() < spikes ? 0.2 : 0);
      return 1e5 * size * (1 + swing * Math.sin((2 * Math.PI * week) / 52) + trend + noise);
    });
  });
}

function totalOf(sales: Sales): number[] {
  return sales[0].map((_, week) => sum(sales.map((series) => series[week])));
}

/** A line through the test markets' total against the controls', with the textbook error of its forecast. */
function timeBased(sales: Sales, group: number[]): Miss {
  const [y, x] = [true, false].map((isTested) => totalOf(sales.filter((_, i) => group.includes(i) === isTested)));
  const [dy, dx] = [y, x].map((series) => series.map((value) => value - mean(series.slice(0, BEFORE))));
  const before = (term: (week: number) => number): number => sum(listOf(BEFORE, term));
  const slope = before((week) => dx[week] * dy[week]) / before((week) => dx[week] ** 2);
  const gaps = dy.map((value, week) => value - slope * dx[week]);
  const lever = sum(dx.slice(BEFORE)) ** 2 / before((week) => dx[week] ** 2);
  const variance = (before((week) => gaps[week] ** 2) / (BEFORE - 2)) * (COUNTED + COUNTED ** 2 / BEFORE + lever);
  return { error: sum(gaps.slice(BEFORE)), se: Math.sqrt(variance) };
}

function tableOf(sales: Sales, step: number = 7): unknown[][] {
  const rows = sales.flatMap((series, i) => series.map((value, row) => [FIRST_WEEK + step * row, `M${i}`, value]));
  return [["Date", "Market", "Sales"], ...rows];
}

function recordsOf(table: unknown): Record<string, unknown>[] {
  const [header, ...rows] = table as unknown[][];
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

function eventsOf(group: number[], start: number, end: number, change: number): unknown[][] {
  return [
    ["Channel", "Market", "Start", "End", "Spend change"],
    ["TV", group.map((i) => `M${i}`).join(", "), start, end, change],
  ];
}

/** Withholds `spend` from the group, and reads the test. NaN where Leeway asks a question instead. */
function measured(sales: Sales, group: number[], spend: number): Miss {
  const loss = (ROI * spend) / WEEKS / group.length;
  const isDark = (market: number, week: number): boolean =>
    group.includes(market) && week >= BEFORE && week < BEFORE + WEEKS;
  const tested = sales.map((series, market) => series.map((value, week) => value - (isDark(market, week) ? loss : 0)));
  const events = eventsOf(group, FIRST_WEEK + 7 * BEFORE, FIRST_WEEK + 7 * (BEFORE + WEEKS) - 1, -spend);
  const [result] = recordsOf(call("GEOTEST", [tableOf(tested), events]));
  return { error: Number(result["Test ROI"]) - ROI, se: Number(result["Test SE"]) };
}

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const coverage = (misses: Miss[]): number => mean(misses.map(({ error, se }) => Number(Math.abs(error) < Z90 * se)));
const typicalError = (misses: Miss[]): number => mean(misses.map(({ error }) => Math.abs(error)));

for (const scenario of SCENARIOS) {
  const trials = listOf(TRIALS, () => {
    const sales = simulated(scenario);
    const drawn = listOf(scenario.draws ?? 1, () => {
      const group = listOf(Math.floor(sales.length / 4), (run) => 4 * run + Math.floor(4 * random.uniform()));
      const level = mean(totalOf(group.map((market) => sales[market].slice(0, BEFORE))));
      return { group, level, ...timeBased(sales, group) };
    });
    const { group, level, error, se } = drawn.reduce((a, b) => (b.se / b.level < a.se / a.level ? b : a));
    const spend = 0.02 * level * WEEKS;
    return { own: measured(sales, group, spend), usual: { error: error / spend, se: se / spend } };
  }).filter(({ own }) => Number.isFinite(own.error));
  const [own, usual] = [trials.map((trial) => trial.own), trials.map((trial) => trial.usual)];
  report(
    `${scenario.name}: ${percent(trials.length / TRIALS)} read; 90% intervals hold in ${percent(coverage(own))}, and time-based regression's in ${percent(coverage(usual))}; the error is ${percent(typicalError(own) / typicalError(usual))} of its`,
    "90% read, and 80% hold",
    trials.length >= 0.9 * TRIALS && coverage(own) >= 0.8,
  );
}

const promised = listOf(TRIALS / 2, () => {
  const sales = simulated(SCENARIOS[1]);
  const history = sales.map((series) => series.slice(0, BEFORE));
  const designs = recordsOf(call("GEOPLAN", [tableOf(history), 0.02 * mean(totalOf(history))]));
  const design = designs.filter(({ Weeks }) => Weeks === WEEKS)[1];
  const group = String(design.Markets)
    .split(", ")
    .map((name) => Number(name.slice(1)));
  return { error: measured(sales, group, -Number(design["Spend change"])).error, se: Number(design["Test SE"]) };
}).filter(({ error }) => Number.isFinite(error));
report(`GEOPLAN's promised 90% intervals hold in ${percent(coverage(promised))}`, "80%", coverage(promised) >= 0.8);

const noise = (markets: number, rows: number): Sales =>
  listOf(markets, () => listOf(rows, () => 1000 + 100 * random.normal()));
const events = eventsOf(
  listOf(50, (i) => i),
  FIRST_WEEK + 688,
  FIRST_WEEK + 715,
  -1e5,
);
const SIZES: [string, () => unknown[][], (data: unknown[][]) => unknown][] = [
  ["A test in 210 markets over 730 days", () => tableOf(noise(210, 730), 1), (data) => call("GEOTEST", [data, events])],
  ["A design for 210 markets over 156 weeks", () => tableOf(noise(210, 156)), (data) => call("GEOPLAN", [data, 5000])],
  [
    "A design for 500 markets over 730 days",
    () => tableOf(noise(500, 730), 1),
    (data) => call("GEOPLAN", [data, 5000]),
  ],
];
for (const [name, make, work] of SIZES) {
  const seconds = timed(make, (data) => recordsOf(work(data)), 1) / 1000;
  report(`${name}: ${seconds.toFixed(1)} s`, "10 s", seconds <= 10);
}
