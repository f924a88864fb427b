import fc from "fast-check";
import type { Benchmark } from "../../src/bias/benchmark";
import { drawsPosterior } from "../../src/bias/draws";
import { isAssessed, judgeStudy, judgementsOf } from "../../src/decisions/judge";
import { normalPosterior } from "../../src/bias/posterior";
import type { Channel } from "../../src/study/study";
import { reviewWorkbook } from "../../src/review/review-workbook";
import { recalculated } from "./libreoffice";
import { drawn, fitted, lognormalDraws, normal, optionsFor, studyOf } from "./studies";
import { VERDICTS } from "../../src/decisions/verdict";
import { Summary, edited, expectAgreement, expectReport } from "./summary";

/** In steps too fine and too odd to land on a tie in rounding. */
const between = (low: number, high: number) =>
  fc.integer({ min: 1, max: 9972 }).map((step) => low + ((high - low) * step) / 9973);
const maybe = <T>(value: fc.Arbitrary<T>, freq: number) => fc.option(value, { nil: undefined, freq });

const standard = fc.record({
  confidence: fc.constantFrom(0.51, 0.6, 0.8, 0.9, 0.95, 0.99, 0.9999),
  heldSpread: fc.constantFrom(0, 0.001, 0.05, 0.2),
});
const bias = fc.oneof({ weight: 12, arbitrary: between(0, 0.6) }, fc.constant("unbounded" as const));
const benchmark: fc.Arbitrary<Benchmark> = fc.record({
  name: fc.constantFrom("", "Price"),
  k: fc.constantFrom(1, 2.5),
  bias,
  weak: fc.boolean(),
  mayNotCarry: fc.boolean(),
});
const prior = fc.oneof(
  fc.constantFrom<Channel["prior"]>(undefined, "none", { variance: 1 }),
  fc
    .tuple(between(0.5, 3), between(0.1, 1))
    .map(([mean, sd]) => ({ variance: sd ** 2, distribution: normalPosterior(mean, sd) })),
);
const liftTest = fc.record({
  kind: fc.constantFrom("whole" as const, "marginal" as const),
  isNatural: fc.constantFrom(false, false, true),
  roi: between(-0.2, 2.2),
  se: fc.oneof({ weight: 8, arbitrary: between(0.05, 0.6) }, between(5, 60)),
});
const marginal = fc
  .tuple(between(0.3, 2.5), between(0.05, 0.4), fc.constantFrom(false, false, true))
  .map(([mean, sd, isDrawn]) =>
    isDrawn ? drawsPosterior(lognormalDraws(mean, sd, 53, 1)) : normalPosterior(mean, sd),
  );
const channel = fc.record({
  roi: between(0.9, 4),
  sd: between(0.02, 0.9),
  seed: fc.nat(1000),
  facts: fc.record({
    spend: fc.integer({ min: 1, max: 1e6 }),
    breakEven: between(0.5, 1.5),
    benchmark: maybe(benchmark, 6),
    prior,
    marginal: maybe(marginal, 2),
    tests: maybe(fc.array(liftTest, { minLength: 1, maxLength: 4 }), 2),
  }),
  typed: fc.record({ breakEven: between(0.05, 2), bias }),
});
const trial = fc.record({
  sent: standard,
  typed: standard,
  measured: maybe(fc.record({ direction: between(0, 0.4), spread: between(0.02, 0.2) }), 2),
  channels: fc.array(channel, { minLength: 3, maxLength: 7 }),
});

const FORMS: string[][] = [
  ["draws"],
  ["normal"],
  ["draws"],
  ["draws", "normal"],
  ["draws"],
  ["normal"],
  ...Array(8).fill(["normal"]),
  ["fitted", "draws", "normal", "normal"],
];

test("the core and the recalculated workbook agree over random studies and random changes", async () => {
  const trials = fc
    .sample(trial, { seed: Number(process.env.LEEWAY_SEED ?? 5), numRuns: FORMS.length, unbiased: true })
    .map((one, t) => {
      const channels = one.channels.map(({ roi, sd, seed, facts: given }, i) => {
        // The gap that tests find overturns most channels, so some studies have none.
        const tests = given.tests?.map((test, k) => ({
          ...test,
          isImmediate: (seed + k) % 7 === 0,
          shareBelow: [0.3, 0.75][(seed + k) % 8],
        }));
        const facts = { ...given, tests: t % 4 === 3 ? undefined : tests };
        const [name, form] = [`Channel ${i}`, FORMS[t][i % FORMS[t].length]];
        if (form === "fitted") return fitted(name, roi - sd, roi, roi + sd * (0.5 + seed / 400), facts);
        return form === "normal"
          ? normal(name, roi, sd, facts)
          : drawn(name, lognormalDraws(roi, sd, 211, seed), facts);
      });
      const changed = channels.map((sent, i) => {
        const { breakEven, bias } = one.channels[i].typed;
        return { ...sent, breakEven, benchmark: { name: "", k: 1, ...sent.benchmark, bias } };
      });
      const { measured } = one;
      return { ...one, study: studyOf(channels, { measured }), changed: studyOf(changed, { measured }) };
    });

  const files = [];
  for (const { study, sent, typed, channels } of trials) {
    const file = await reviewWorkbook(study, sent, optionsFor(study));
    expectAgreement(new Summary(file), study, sent);
    const column = (input: "breakEven" | "bias") => ({ ...channels.map((one) => one.typed[input]) });
    files.push(edited(file, { ...typed, breakEven: column("breakEven"), bias: column("bias") }));
  }
  recalculated(files).forEach((file, t) => {
    const { study, sent, changed, typed } = trials[t];
    const report = judgeStudy(changed, typed);
    // A workbook that was sent with no portfolio, because some tests conflicted, cannot gain one.
    expectReport(new Summary(file), { ...report, portfolio: judgeStudy(study, sent).portfolio && report.portfolio });
  });

  const judgements = trials.flatMap(({ changed, typed }) => judgementsOf(judgeStudy(changed, typed)));
  expect(new Set(judgements.map(({ verdict }) => verdict))).toEqual(new Set(VERDICTS));
  const assessed = judgements.filter(isAssessed);
  expect(new Set(assessed.flatMap(({ tests }) => tests.map(({ finding }) => finding))).size).toBe(4);
  expect(new Set(assessed.map(({ channel }) => channel.benchmark?.gapIn)).size).toBe(3);
}, 600_000);
