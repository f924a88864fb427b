import fc from "fast-check";
import { DEFAULT_DECISION as standard } from "../../src/bias/decision";
import { normalPosterior } from "../../src/bias/posterior";
import { adviceFor } from "../../src/decisions/actions";
import { isAssessed, judgeStudy, judgementsOf } from "../../src/decisions/judge";
import { judgePlan } from "../../src/decisions/plan";
import { VERDICTS } from "../../src/decisions/verdict";
import { isRefused } from "../../src/refusal";
import { actionReason } from "../../src/reporting/decisions/actions";
import { planPoint } from "../../src/reporting/decisions/plan";
import { lift, normal, studyOf } from "../review/studies";

fc.configureGlobal({ seed: Number(process.env.LEEWAY_SEED ?? 20), numRuns: 400, unbiased: true });

const between = (low, high) => fc.integer({ min: 1, max: 9972 }).map((step) => low + ((high - low) * step) / 9973);
const maybe = (value, freq) => fc.option(value, { nil: undefined, freq });
const kind = fc.constantFrom("whole", "marginal");
const testsOf = (isNatural) =>
  fc.array(fc.record({ kind, isNatural, roi: between(-0.5, 4), se: between(0.05, 1), date: maybe(fc.nat(900), 4) }), {
    maxLength: 2,
  });
const channel = fc.record({
  roi: between(0.3, 5),
  sd: between(0.05, 0.6),
  elasticity: maybe(between(-0.1, 1.05), 6),
  spend: fc.integer({ min: 10_000, max: 900_000 }),
  breakEven: between(0.8, 1.6),
  bias: maybe(between(0.01, 0.7), 2),
  isPriorDriven: fc.constantFrom(true, ...Array(7).fill(false)),
  designed: testsOf(fc.constant(false)),
  natural: testsOf(fc.constant(true)),
  share: between(-0.6, 0.6),
});
const market = fc.array(channel, { minLength: 2, maxLength: 3 });

/** Every result for the market, with the tests that `testsOf` picks for each channel. */
function judged(channels, testsFor = ({ designed }) => designed) {
  const study = studyOf(
    channels.map((each, i) => {
      const { roi, sd, elasticity, spend, breakEven, bias, isPriorDriven } = each;
      return normal(`Channel ${i}`, roi, sd, {
        spend,
        breakEven,
        marginal: elasticity && normalPosterior(roi * elasticity, sd * 0.7),
        benchmark: bias && { name: "Price", k: 1, bias },
        prior: isPriorDriven ? { variance: sd ** 2 } : undefined,
        tests: testsFor(each, i),
      });
    }),
  );
  const report = judgeStudy(study, standard);
  const planOf = (shares) =>
    judgePlan(report, {
      moves: channels.map(({ spend }, i) => ({
        channel: `Channel ${i}`,
        change: (shares[i] ?? 0) * spend,
        current: spend,
      })),
      notes: [],
    });
  const advice = adviceFor(report);
  const plan = planOf(channels.map(({ share }) => share));
  const ranks = [
    ...judgementsOf(report)
      .slice(0, channels.length)
      .map(({ verdict }) => VERDICTS.indexOf(verdict)),
    VERDICTS.indexOf(report.portfolio?.verdict ?? "not assessable"),
    ...advice.map(({ action }) => ["check input", "reduce", "test", "keep", "raise"].indexOf(action)),
    isRefused(plan.outcome) ? 0 : VERDICTS.indexOf(plan.outcome.verdict),
  ];
  return { report, advice, plan, planOf, ranks };
}

/** Runs a property that returns whether its case was a telling one, and fails unless enough were. */
function holdsInEarnest(...args) {
  const predicate = args.pop();
  let telling = 0;
  fc.assert(fc.property(...args, (...values) => void (telling += Number(predicate(...values)))));
  expect(telling).toBeGreaterThanOrEqual(40);
}

test("a natural experiment never improves a verdict, an action or a plan", () => {
  holdsInEarnest(market, (channels) => {
    const [before, after] = [judged(channels), judged(channels, ({ designed, natural }) => [...designed, ...natural])];
    after.ranks.forEach((rank, i) => expect(rank).toBeLessThanOrEqual(before.ranks[i]));
    after.plan.lines.forEach(({ price }, i) => {
      if (!isRefused(price)) expect(price.gain).toBe(before.plan.lines[i].price.gain);
    });
    return after.ranks.some((rank, i) => rank < before.ranks[i]);
  });
});

test("a test with a huge error changes almost nothing", () => {
  holdsInEarnest(market, kind, between(-0.5, 4), (channels, kind, roi) => {
    const vague = lift(roi, 1e6, { kind, date: 1000 });
    const [before, after] = [judged(channels), judged(channels, ({ designed }) => [...designed, vague])];
    expect(after.ranks).toEqual(before.ranks);
    if (isRefused(before.plan.outcome)) return false;
    for (const end of ["low", "high"])
      expect(after.plan.outcome.gain[end]).toBeCloseTo(before.plan.outcome.gain[end], 1);
    return true;
  });
});

test("a test with a tiny error makes the figure its own", () => {
  fc.assert(
    fc.property(market, kind, between(0.1, 4), (channels, kind, roi) => {
      const { report, planOf } = judged(channels, () => [lift(roi, 1e-5, { kind })]);
      const { afterTests } = report.channels[0];
      const figure = kind === "whole" ? afterTests.roi : afterTests.marginal;
      expect(figure.posterior).toMatchObject({ estimate: expect.closeTo(roi, 7), sd: expect.closeTo(1e-5, 9) });
      expect(figure.open).toBeCloseTo(0, 6);
      if (kind === "marginal") expect(planOf([1e-9]).lines[0].price.roi).toBeCloseTo(roi, 6);
    }),
  );
});

test("stopping a channel loses its whole return", () => {
  holdsInEarnest(market, (channels) => {
    const { report, planOf } = judged(channels);
    const [judgement] = report.channels;
    if (!isAssessed(judgement)) return false;
    const { roi, marginal = roi } = judgement.afterTests;
    // Returns diminish, so a channel whose next unit brings more than its average has brought at least that.
    const whole = Math.max(roi.posterior.estimate, marginal.posterior.estimate);
    expect(planOf([-1]).lines[0].price.roi).toBeCloseTo(whole, 9);
    return marginal.posterior.estimate < whole;
  });
});

test("a reason never contradicts its action, and nor does a small move that follows it", () => {
  const SAYS = {
    "check input": /conflict/,
    reduce: /loses money/,
    test: /test could save|test can settle|test is worth running/,
    keep: /A raise needs/,
    raise: /more spend pays/i,
  };
  const grounds = new Set();
  fc.assert(
    fc.property(market, (channels) => {
      const { advice, planOf } = judged(channels, ({ designed, natural }) => [...designed, ...natural.slice(1)]);
      advice.forEach((each, i) => {
        const { action, ground, judgement } = each;
        grounds.add(ground);
        const reason = actionReason(each, undefined, "pane");
        expect(reason).toMatch(SAYS[action]);
        expect(reason).not.toMatch(/unlikely to change/);
        if (action !== "raise" && action !== "reduce") return;
        const [, brings = "0"] = /brings back (?:about ([\d,.]+)|nothing)/.exec(reason);
        const margin = Number(brings.replaceAll(",", "")) / 1000 / judgement.channel.breakEven - 1;
        expect(action === "raise" ? margin : -margin).toBeGreaterThan(-0.01);
        const plan = planOf(channels.map((_, j) => (j !== i ? 0 : action === "raise" ? 1e-6 : -1e-6)));
        expect(plan.outcome.loses).toBe(false);
        expect(planPoint(plan).detail).not.toMatch(/^It loses/);
        if (plan.lines[0].price.basis === "curve") expect(plan.lines[0].price.gain).toBeGreaterThan(0);
      });
    }),
    { numRuns: 1500 },
  );
  expect(grounds.size).toBe(12);
});
