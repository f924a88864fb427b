import { bayesBias } from "../../functions/omitted-variable";
import { effectCdf, effectDistribution } from "../../src/regression/strength-priors";
import { NA, labels, refusal } from "./support";

type Inputs = Parameters<typeof bayesBias>;

// The 5% points agree with a dense double sum in SciPy to 2e-9 in probability.
test.each<[string, Inputs, number]>([
  ["uniform priors", [2.5, 0.3, 140, 1, 1, 1, 1], -8.358997727],
  ["U-shaped priors", [2.5, 0.3, 140, 0.5, 0.5, 0.5, 0.5, 0.7], -17.506193355],
  ["a precise estimate", [2.5, 0.05, 5000, 2, 50, 2, 8], 1.934204631],
  ["a narrow prior on spend", [2.5, 0.1, 200, 2000, 18000, 1, 1], 1.953611173],
  ["a narrow prior on the outcome", [2.5, 0.1, 200, 1, 9, 5000, 5000], 1.835637185],
  ["a negative estimate", [-2, 0.4, 100, 1, 9, 1, 9, 0.8], -2.718562203],
])("%s", (_, inputs, low) => expect(labels(bayesBias(...inputs)).Low).toBeCloseTo(low, 6));

test("priors that are nearly points shift the estimate by the bias formula", () => {
  const centre = 3 - 0.02 * Math.sqrt(1000 * 0.5);
  const result = labels(bayesBias(3, 0.02, 1000, 1e8, 1e8, 1e8, 1e8, 1, centre));
  expect(result.Probability).toBeCloseTo(0.5, 6);
  expect(result.Mean).toBeCloseTo(centre, 7);
  expect(result.SD).toBeCloseTo(0.02, 6);
  expect(result.High).toBeCloseTo(centre + 1.6448536 * 0.02, 6);
});

test("the closed-form mean is the mean of the integrated distribution", () => {
  const priors = { spend: { a: 2, b: 30 }, outcome: { a: 1, b: 4 }, overstated: 0.8 };
  const effect = effectDistribution({ estimate: 2, se: 0.2, df: 100 }, priors);
  let mean = 7;
  for (let x = -3 + 0.01; x < 7; x += 0.02) mean -= 0.02 * effectCdf(effect, x);
  expect(effect.mean).toBeCloseTo(mean, 6);
});

test("moments that do not exist are #N/A", () => {
  expect(labels(bayesBias(2.5, 0.3, 140, 1, 1, 1, 1))).toMatchObject({ Mean: expect.any(Number), SD: NA });
  expect(labels(bayesBias(2.5, 0.3, 140, 1, 0.5, 1, 1))).toMatchObject({ Mean: NA, SD: NA });
});

test("impossible priors are refused", () => {
  expect(refusal(() => bayesBias(2, 0.3, 140, 1, 0, 1, 1))).toMatch(/spendB is 0/);
  expect(refusal(() => bayesBias(2, 0.3, 140, 1, 9, 1, 9, 80))).toMatch(/overstated is 80/);
});
