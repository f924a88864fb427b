import { drawsPosterior } from "../../src/bias/draws";
import { fittedPosterior, normalPosterior } from "../../src/bias/posterior";
import { curveFromMedian, lognormalCurve, valueAt } from "../../src/bias/skewed-curve";
import type { Channel, LiftTest, Study } from "../../src/study/study";
import { seededRandom } from "../../src/numerics/random";
import type { ReviewOptions } from "../../src/review/review-options";

export const STANDARD = { confidence: 0.9, heldSpread: 0.05 };

export function optionsFor(study: Study, changes: Partial<ReviewOptions> = {}): ReviewOptions {
  const channels = study.channels.map(({ name }) => name);
  return { channels, includeSpend: true, valuesOnly: false, source: "Q3 model", date: "2026-10-05", ...changes };
}

export function lognormalDraws(mean: number, sd: number, count: number, seed: number): Float64Array {
  const random = seededRandom(seed);
  const curve = lognormalCurve(mean, sd);
  return Float64Array.from({ length: count }, () => valueAt(curve, random.normal()));
}

export function drawn(name: string, draws: Float64Array, more: Partial<Channel> = {}): Channel {
  return {
    name,
    posterior: { ...drawsPosterior(draws), joint: { set: "roi", values: draws } },
    breakEven: 1,
    notes: [],
    ...more,
  };
}

export function normal(name: string, estimate: number, sd: number, more: Partial<Channel> = {}): Channel {
  return { name, posterior: normalPosterior(estimate, sd), breakEven: 1, notes: [], ...more };
}

export function fitted(name: string, low: number, median: number, high: number, more: Partial<Channel> = {}): Channel {
  const posterior = fittedPosterior(median, curveFromMedian(median, { low, high, level: 0.9 }));
  return { name, posterior, breakEven: 1, notes: [], ...more };
}

export function studyOf(channels: Study["channels"], more: Partial<Study> = {}): Study {
  return { channels, notes: [], ...more };
}

export function lift(roi: number, se: number, more: Partial<LiftTest> = {}): LiftTest {
  return { kind: "whole", isNatural: false, roi, se, ...more };
}

const price = (bias: number | "unbounded", more = {}) => ({ name: "Price", k: 1, bias, ...more });

/** A channel of every kind, and every verdict. */
export function everyKind(): Study {
  const wideDraws = drawsPosterior(lognormalDraws(1.5, 1.2, 301, 9));
  return studyOf(
    [
      drawn("Search", lognormalDraws(1.42, 0.18, 1001, 1), { spend: 1_234_567, benchmark: price(0.22) }),
      drawn("Television", lognormalDraws(2.9, 0.4, 397, 2), {
        spend: 2_345_678,
        benchmark: price(0.12, { k: 2 }),
        prior: { variance: 1.44, distribution: wideDraws },
        notes: [{ code: "stricterUsed" }],
        marginal: drawsPosterior(lognormalDraws(0.7, 0.1, 101, 4)),
      }),
      normal("Social", 1.6, 0.2, { spend: 765_432, prior: "none", benchmark: price(0.03, { weak: true }) }),
      normal("Radio", 2.4, 0.3, {
        spend: 345_678,
        prior: { variance: 0.1, distribution: normalPosterior(2.3, 0.1 ** 0.5) },
      }),
      fitted("Display", 0.5, 1.1, 2.6, { spend: 456_789, levelAssumed: true }),
      fitted("Video", 1.7, 2.3, 2.6, {
        spend: 567_891,
        benchmark: price(0.08, { mayNotCarry: true }),
        prior: { variance: 4, distribution: fittedPosterior(2, lognormalCurve(2, 2)) },
      }),
      normal("Affiliates", 3, 0.2, { spend: 123_456, benchmark: price("unbounded"), prior: { variance: 1 } }),
      drawn(
        "App installs",
        lognormalDraws(28, 3, 503, 3).map((cost) => 40 / cost),
        { spend: 234_561, target: 40 },
      ),
      normal("Print", 1.27, 0.205, { spend: 98_765 }),
      { name: "Cinema", spend: 87_654, refused: { code: "namesakes" } },
    ],
    { notes: [{ code: "readAsPoints" }], total: normal("All", 2.1, 0.15, { benchmark: price(0.1) }) },
  );
}

/** Tests of every kind and finding. Together they are clearly under the model, which overturns Radio. */
export function tested(): Study {
  const marginal = { kind: "marginal" } as const;
  return studyOf([
    normal("TV", 3.1, 0.3, { spend: 900_001, tests: [lift(1.9, 0.21), lift(1.7, 0.33)], benchmark: price(0.11) }),
    normal("Search", 2.3, 0.2, { spend: 500_002, tests: [lift(0.6171, 0.17)], marginal: normalPosterior(1.9, 0.1) }),
    normal("Social", 2.6, 0.2, { spend: 300_003, tests: [lift(1.13, 0.3, { isNatural: true })] }),
    normal("Video", 1.3, 0.4, { spend: 200_004, tests: [lift(1.6, 0.2, marginal)] }),
    normal("Email", 6.1, 0.4, { spend: 50_005, tests: [lift(0.4, 0.1, marginal)], benchmark: price(0.05) }),
    normal("Radio", 1.9, 0.1, { spend: 100_006, benchmark: price(0.07) }),
    normal("Print", 9.3, 0.3, { spend: 70_007 }),
  ]);
}

export function ofCosts(): Study {
  const target = 40;
  return studyOf([
    normal("Search", 1.8, 0.15, { target, spend: 420_000, tests: [lift(1.7, 0.2)] }),
    normal("Social", 1.5, 0.12, { target, spend: 260_000, tests: [lift(0.6, 0.15)] }),
    normal("Video", 1.4, 0.1, { target, spend: 50_000, tests: [lift(-0.1, 0.2)] }),
    normal("Display", 0.7, 0.1, { target, spend: 90_000 }),
  ]);
}

export function manyChannels(count: number, draws: number): Study {
  const kinds = [
    "Paid search",
    "Connected television",
    "Out-of-home digital",
    "Retail media",
    "Influencer partnerships",
  ];
  const regions = ["North America (brand)", "Europe and Middle East", "Asia-Pacific (prospecting)", "Latin America"];
  return studyOf(
    Array.from({ length: count }, (_, i) =>
      drawn(
        `${kinds[i % 5]}, ${regions[Math.floor(i / 5) % 4]}`,
        lognormalDraws(1.1 + 0.13 * i, 0.12 + 0.02 * i, draws, i),
        {
          spend: 1_500_000 + 731_000 * ((i * 7) % count),
          benchmark: {
            name: "Competitor price",
            k: 1,
            bias: 0.06 + 0.05 * (i % 7),
            weak: i % 4 === 1,
            mayNotCarry: i % 6 === 2,
          },
        },
      ),
    ),
  );
}

export const HOSTILE_NAMES = [
  '=HYPERLINK("http://example.invalid","x")',
  "+1",
  "-2",
  "@SUM(A1)",
  "2024",
  "TRUE",
  "#N/A",
  `O'Neil's "best", & <r>co</r>!`,
  "<r>x</r>",
  "TV/radio",
  "TV\\radio",
  "summary",
  "*",
  "a?  {verdict} [tried] _x0041_ $& &P",
  "Télé 電視 📺",
  "Very long name ".repeat(20).trim(),
];

export function hostileStudy(): Study {
  return studyOf(
    HOSTILE_NAMES.map((name, i) =>
      normal(name, 1.3 + i / 10, 0.2, { spend: 100 + i, benchmark: { name, k: 1, bias: 0.2 } }),
    ),
  );
}
