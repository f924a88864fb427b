// Judges markets whose true ROIs are known with the shipped functions, under default arguments.
import { CellError, call } from "../scripts/shipped-functions";
import { normalQuantile } from "../src/numerics/distributions";
import { listOf } from "./inputs";
import { type MarketOptions, dateOfRow, simulatedMarket } from "./markets";
import { report } from "./report";

interface Judged {
  truth: number;
  covers: boolean;
  verdict: unknown;
}

type Row = Record<string, unknown>;

const MARKETS = 200;
const Z90 = normalQuantile(0.95);
const STRONG_PAYER = 2.5;
const SHOCK_ROWS = 6;

const shareOf = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / items.length;
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const isFavourable = ({ verdict }: Judged): boolean => verdict === "fragile" || verdict === "resilient";
const isResilient = ({ verdict }: Judged): boolean => verdict === "resilient";
const isLoser = ({ truth }: Judged): boolean => truth < 1;
const covers = (truth: number, roi: unknown, se: unknown): boolean => Math.abs(Number(roi) - truth) < Z90 * Number(se);

function rowsOf(table: unknown): Row[] {
  const [header, ...rows] = table as unknown[][];
  return rows.map((row) => Object.fromEntries(row.map((cell, i) => [header[i], cell])));
}

function judge(name: string, options: MarketOptions, markets: number = MARKETS): { coverage: number; fooled: number } {
  const channels = listOf(markets, (seed): Judged[] => {
    const { data, roles, truth } = simulatedMarket(seed, options);
    const [regression, benchmarks] = ["REGRESSION", "BENCHMARKS"].map((id) => call(id, [data, roles]));
    const verdicts = rowsOf(call("VERDICTS", [regression, null, null, benchmarks]));
    return rowsOf(regression).map(({ ROI, SE }, i) => ({
      truth: truth[i].roi,
      covers: covers(truth[i].roi, ROI, SE),
      verdict: verdicts[i].Verdict,
    }));
  }).flat();
  const coverage = shareOf(channels, (channel) => channel.covers);
  const fooled = shareOf(channels.filter(isLoser), isFavourable);
  const payers = shareOf(
    channels.filter(({ truth }) => truth >= STRONG_PAYER),
    isResilient,
  );
  console.log(
    `${name}: coverage ${percent(coverage)}, losers judged favourably ${percent(fooled)}, strong payers judged resilient ${percent(payers)}`,
  );
  return { coverage, fooled };
}

/** The first channel's spend is multiplied by `times` for six weeks, under a confounder that fools the benchmarks. */
function shock(name: string, times: number): number {
  const events = listOf(MARKETS, (seed) => {
    const first = 12 + ((seed * 37) % 125);
    const [start, end] = [first, first + SHOCK_ROWS - 1].map((row) => dateOfRow(row));
    const { data, roles, truth } = simulatedMarket(seed, {
      hidden: 4,
      shock: (row) => (row >= first && row < first + SHOCK_ROWS ? times : 1),
    });
    const isFound = rowsOf(call("SHOCKS", [data, roles])).some(
      ({ Channel, Start, End }) => Channel === truth[0].name && Number(Start) <= end && Number(End) >= start,
    );
    const [regression, benchmarks] = ["REGRESSION", "BENCHMARKS"].map((id) => call(id, [data, roles]));
    const judged = (tests: unknown): Judged => ({
      truth: truth[0].roi,
      covers: tests !== null && covers(truth[0].roi, rowsOf(tests)[0]["Test ROI"], rowsOf(tests)[0]["Test SE"]),
      verdict: rowsOf(call("VERDICTS", [regression, null, null, benchmarks, null, null, tests]))[0].Verdict,
    });
    const tests = unlessRefused(() =>
      call("SHOCKTESTS", [
        data,
        roles,
        [
          ["Channel", "Start", "End", "Cause"],
          [truth[0].name, start, end, "Agency error"],
        ],
      ]),
    );
    return { isFound, isTested: tests !== null, before: judged(null), after: judged(tests) };
  });
  const coverage = shareOf(
    events.filter(({ isTested }) => isTested),
    ({ after }) => after.covers,
  );
  const fooled = events.filter(({ before }) => isLoser(before) && isFavourable(before));
  console.log(
    `${name}: found ${percent(shareOf(events, ({ isFound }) => isFound))}, tested ${percent(shareOf(events, ({ isTested }) => isTested))}, coverage ${percent(coverage)}, overturns ${fooled.filter(({ after }) => !isFavourable(after)).length} of ${fooled.length} losers judged favourably`,
  );
  return coverage;
}

function unlessRefused(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    if (error instanceof CellError) return null;
    throw error;
  }
}

const honest = [
  judge("156 weeks, no hidden confounder", {}),
  judge("  with slowly drifting sales", { persistence: 0.9 }),
  judge("  730 days", { rows: 730, step: 1 }),
  judge("  60 months", { rows: 60, step: 30 }),
  judge("  104 weeks in 8 regions", { rows: 104, regions: 8 }),
];
for (const hidden of [0.5, 1, 2, 4, 9])
  judge(`156 weeks, a hidden confounder ${hidden} times as strong as Price`, { hidden });
const shocks = [shock("A six-week outage", 0), shock("A cut by 60%", 0.4), shock("A doubling", 2)];
const quiet = listOf(MARKETS, (seed) => simulatedMarket(seed));
console.log(
  `No shock: SHOCKS lists one in ${percent(shareOf(quiet, ({ data, roles }) => rowsOf(call("SHOCKS", [data, roles])).length > 0))} of markets`,
);

const [coverage, fooled] = [
  Math.min(...honest.map((run) => run.coverage)),
  Math.max(...honest.map((run) => run.fooled)),
];
report(`With no hidden confounder, the lowest coverage is ${percent(coverage)}`, "at least 82%", coverage >= 0.82);
report(`and at most ${percent(fooled)} of losers are judged favourably`, "at most 5%", fooled <= 0.05);
report(
  `The lowest coverage of a natural experiment is ${percent(Math.min(...shocks))}`,
  "at least 80%",
  Math.min(...shocks) >= 0.8,
);
