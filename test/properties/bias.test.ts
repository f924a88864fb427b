import fc from "fast-check";
import { decisionOf } from "../../src/bias/decision";
import { equallyLikely } from "../../src/bias/draws";
import { judgeStudy, judgementsOf } from "../../src/decisions/judge";
import { probability } from "../../src/bias/probability";
import { TIPPING_KINDS, tippingPoint } from "../../src/bias/tipping-point";
import { VERDICTS } from "../../src/decisions/verdict";
import { seededRandom } from "../../src/numerics/random";
import { smoothedTail } from "../../src/numerics/smoothed-tail";
import { directSum } from "../bias/direct-sum";

fc.configureGlobal({ seed: 20261231, numRuns: 150 });

const between = (min, max) => fc.integer({ min: 0, max: 1e6 }).map((step) => min + ((max - min) * step) / 1e6);
const powerOfTen = (min, max) => between(min, max).map((exponent) => 10 ** exponent);

/** A main body above break-even, with small clusters close to it: the shapes that make the curve dip. */
const draws = fc
  .record({
    seed: fc.nat(),
    body: fc.record({
      count: fc.integer({ min: 100, max: 600 }),
      centre: between(1.2, 4),
      width: powerOfTen(-3, -0.5),
    }),
    clusters: fc.array(
      fc.record({
        count: fc.integer({ min: 1, max: 12 }),
        side: fc.constantFrom(-1, 1, 1),
        gap: powerOfTen(-6, -1),
        width: fc.constantFrom(0, 1e-7),
      }),
      { maxLength: 4 },
    ),
  })
  .map(({ seed, body, clusters }) => {
    const random = seededRandom(seed);
    const runs = [body, ...clusters.map((cluster) => ({ ...cluster, centre: 1 + cluster.side * cluster.gap }))];
    return Float64Array.from(
      runs.flatMap(({ count, centre, width }) =>
        Array.from({ length: count }, () => centre * Math.exp(width * random.normal())),
      ),
    );
  });
const decision = fc
  .record({ confidence: between(0.6, 0.99), heldSpread: fc.constantFrom(0, 0.01, 0.05, 0.2) })
  .map(decisionOf);

test("the binned evaluator agrees with the direct sum to 1e-10, and its slope with the sum's", () => {
  fc.assert(
    fc.property(draws, between(0, 1), powerOfTen(-7, 1), between(-3, 3), (values, share, sigma, offset) => {
      const { sorted } = equallyLikely(values);
      const threshold = sorted[Math.floor(share * (sorted.length - 1))] + offset * sigma;
      const tail = smoothedTail(sorted, threshold, sigma);
      expect(Math.abs(tail.share - directSum(values, threshold, sigma))).toBeLessThan(1e-10);
      const [above, below] = [1e-4, -1e-4].map((step) => directSum(values, threshold, sigma * Math.exp(step)));
      expect(tail.slope).toBeCloseTo((above - below) / 2e-4, 6);
    }),
    { numRuns: 500 },
  );
});

test("the tipping point is a crossing, and no smaller bias crosses", () => {
  fc.assert(
    fc.property(draws, decision, (values, { breakEven, confidence, heldSpread }) => {
      const posterior = equallyLikely(values);
      fc.pre(probability(posterior, breakEven) > confidence);
      const { estimate } = posterior;
      const spread = tippingPoint(posterior, { breakEven, confidence, heldSpread }, "spread");
      expect(directSum(values, breakEven, spread * estimate)).toBeCloseTo(confidence, 9);
      let lowest = 1;
      for (let smaller = spread * 0.999; smaller > 1e-8; smaller *= 0.9)
        lowest = Math.min(lowest, directSum(values, breakEven, smaller * estimate));
      expect(lowest).toBeGreaterThan(confidence - 1e-12);

      const direction = tippingPoint(posterior, { breakEven, confidence, heldSpread }, "direction");
      expect(
        probability(posterior, breakEven, { direction: direction + 1e-12, spread: heldSpread }),
      ).toBeLessThanOrEqual(confidence + 1e-12);
      if (direction > 0)
        expect(
          probability(posterior, breakEven, { direction: direction * 0.9999, spread: heldSpread }),
        ).toBeGreaterThan(confidence);
    }),
  );
});

test("shuffling the draws changes nothing at all, and rescaling ROI and break-even together nothing to 1e-8", () => {
  fc.assert(
    fc.property(
      draws,
      decision,
      powerOfTen(-6, 6),
      fc.nat(),
      fc.constantFrom(...TIPPING_KINDS),
      (values, given, factor, seed, kind) => {
        const random = seededRandom(seed);
        const shuffled = Float64Array.from(
          Array.from(values, (value) => [random.uniform(), value]).sort((a, b) => a[0] - b[0]),
          ([, value]) => value,
        );
        const expected = tippingPoint(equallyLikely(values), given, kind);
        expect(tippingPoint(equallyLikely(shuffled), given, kind)).toBe(expected);
        expect(
          tippingPoint(equallyLikely(values.map((value) => value * factor)), { ...given, breakEven: factor }, kind),
        ).toBeCloseTo(expected, 8);
      },
    ),
  );
});

test("a higher confidence, a higher break-even or an added benchmark never improves any verdict", () => {
  const channel = fc.record({
    posterior: fc.oneof(
      draws.map(equallyLikely),
      fc.record({ kind: fc.constant("normal"), estimate: between(0.8, 4), sd: between(0.05, 0.6) }),
    ),
    spend: between(1, 9),
    prior: fc.option(fc.record({ variance: powerOfTen(-2, 1) }), { nil: undefined, freq: 2 }),
    benchmark: fc.option(fc.record({ name: fc.constant("Price"), k: fc.constant(1), bias: between(0, 0.5) }), {
      nil: undefined,
      freq: 2,
    }),
  });
  const ranks = (channels, { confidence = 0.8, breakEven = 1, added = undefined }) => {
    const study = {
      notes: [],
      channels: channels.map((each, i) => ({
        ...each,
        name: `C${i}`,
        notes: [],
        breakEven,
        benchmark: each.benchmark ?? (i === 0 ? added : undefined),
      })),
    };
    return judgementsOf(judgeStudy(study, { confidence, heldSpread: 0.05 })).map(({ verdict }) =>
      VERDICTS.indexOf(verdict),
    );
  };
  fc.assert(
    fc.property(
      fc.array(channel, { minLength: 1, maxLength: 3 }),
      between(0.8, 0.99),
      between(1, 2),
      between(0, 0.6),
      (channels, confidence, breakEven, bias) => {
        const before = ranks(channels, {});
        for (const stricter of [{ confidence }, { breakEven }, { added: { name: "Season", k: 1, bias } }]) {
          ranks(channels, stricter).forEach((rank, i) => expect(rank).toBeLessThanOrEqual(before[i]));
        }
      },
    ),
    { numRuns: 60 },
  );
});
