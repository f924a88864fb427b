// The price of caution: ALLOCATE beside an optimiser that trusts the model, in markets whose true curves are known.
import { Analysis } from "../src/analysis/analysis";
import { changesAddingTo } from "../src/decisions/equal-worth";
import { formatCount, formatPercent } from "../src/format";
import { findRoot } from "../src/numerics/find-root";
import { sum } from "../src/numerics/moments";
import { seededRandom } from "../src/numerics/random";
import { tableOf } from "../src/reading/cells";
import { DEFAULT_LIMIT } from "../src/study/rooms";
import { listOf } from "./inputs";
import { report } from "./report";

const [MARKETS, CHANNELS] = [1000, 8];
const { uniform, normal } = seededRandom(21);

/** Revenue truly grows as spend to the power `elasticity`, which is not the curve that Leeway assumes. */
interface SimulatedChannel {
  spend: number;
  elasticity: number;
  marginal: number;
  /** What the model makes of the marginal ROI, with its sd as a share of that. */
  modelled: number;
  noise: number;
  benchmark: number;
}

/** Four in ten are overstated, by 15% to 70% of the model's figure. A benchmark is off by about 10 points. */
function simulatedChannel(): SimulatedChannel {
  const bias = uniform() < 0.4 ? 0.15 + 0.55 * uniform() : 0;
  const [marginal, noise] = [Math.exp(0.45 * normal()), 0.08 + 0.17 * uniform()];
  return {
    spend: 2e5 * Math.exp(0.8 * normal()),
    elasticity: 0.35 + 0.5 * uniform(),
    marginal,
    modelled: (marginal / (1 - bias)) * Math.exp(noise * normal()),
    noise,
    benchmark: Math.max(0.02, bias + 0.1 * normal()),
  };
}

function suggested(market: SimulatedChannel[], hasBenchmarks: boolean): number[] {
  const rows = market.map(({ spend, elasticity, modelled, noise, benchmark }, i) => {
    const roi = modelled / elasticity;
    return [`Channel ${i + 1}`, spend, roi, roi * noise, modelled, benchmark];
  });
  const all = [["Channel", "Spend", "ROI (x)", "SD", "Marginal ROI", "Benchmark bias"], ...rows];
  const table = tableOf(hasBenchmarks ? all : all.map((row) => row.slice(0, -1)));
  const analysis = new Analysis({
    sources: [{ id: "roi", role: "roi", table }],
    choices: {},
    budget: { total: { size: 1, unit: "share" } },
  });
  return analysis.allocation().allotments.map(({ change }) => change);
}

function trusting(market: SimulatedChannel[]): number[] {
  const offers = market.map(({ spend, elasticity, modelled }) => ({
    ...{ spend, low: -DEFAULT_LIMIT * spend, high: DEFAULT_LIMIT * spend },
    ...{ raiseFrom: modelled, cutFrom: modelled, bend: 1 - elasticity },
  }));
  return changesAddingTo(offers, 0);
}

function best(market: SimulatedChannel[]): number[] {
  const at = (worth: number): number[] =>
    market.map(({ spend, elasticity, marginal }) => {
      const share = (marginal / worth) ** (1 / (1 - elasticity)) - 1;
      return spend * Math.min(DEFAULT_LIMIT, Math.max(-DEFAULT_LIMIT, share));
    });
  return at(findRoot((worth) => sum(at(worth)), 0.01, 100));
}

function trueGain(market: SimulatedChannel[], changes: number[]): number {
  return sum(
    market.map(
      ({ spend, elasticity, marginal }, i) =>
        ((spend * marginal) / elasticity) * ((1 + changes[i] / spend) ** elasticity - 1) - changes[i],
    ),
  );
}

const markets = listOf(MARKETS, () => listOf(CHANNELS, simulatedChannel));
const possible = sum(markets.map((market) => trueGain(market, best(market))));

function following(plan: (market: SimulatedChannel[]) => number[]): { losses: number; finding: string } {
  const gains = markets.map((market) => trueGain(market, plan(market)));
  const shareOf = (holds: (gain: number) => boolean): number => gains.filter(holds).length / MARKETS;
  const [losses, idle] = [shareOf((gain) => gain < 0), shareOf((gain) => gain === 0)];
  return {
    losses,
    finding: `loses money in ${formatPercent(losses)} of ${formatCount(MARKETS)} markets, changes nothing in ${formatPercent(idle)}, and gets ${formatPercent(sum(gains) / possible)} of the best possible gain`,
  };
}

const optimiser = following(trusting);
console.log(`        An optimiser that trusts the model ${optimiser.finding}`);
for (const hasBenchmarks of [true, false]) {
  const { losses, finding } = following((market) => suggested(market, hasBenchmarks));
  const name = `ALLOCATE with${hasBenchmarks ? "" : "out"} benchmarks`;
  report(`${name} ${finding}`, "fewer losses than the optimiser", losses < optimiser.losses);
}
