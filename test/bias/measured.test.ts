import { biasFromLiftTests, spreadOfPlacebos } from "../../functions/measured-bias";
import { labels, range, refusal } from "../regression/support";

const lift = (...columns: unknown[][]) => {
  const [a, b, c, d] = columns.map((column) => range(column));
  return labels(biasFromLiftTests(a, b, c, d));
};

describe.each([null, 0])("with empty cells as %p", (blank) => {
  test("the placebo spread is the variation beyond the standard error", () => {
    const placebos = range([blank, "Placebo", -1, 0, 1, blank, blank]);
    expect(spreadOfPlacebos(placebos, 0.6)).toBeCloseTo(0.8, 12);
    expect(spreadOfPlacebos(placebos, 2)).toBe(0);
    expect(refusal(() => spreadOfPlacebos(range([1, blank]), 0.1))).toMatch(/at least 2/);
    expect(refusal(() => spreadOfPlacebos(range([1, "tbd", 2]), 0.1))).toMatch(/"tbd" in cell 2/);
  });

  test("lift tests pool by DerSimonian-Laird", () => {
    const result = lift(
      ["Model", 2.4, 1.8, 3.1, blank],
      ["sd", 0.3, 0.2, 0.4, blank],
      ["Test", 1.2, 1.7, 2.2, blank],
      ["se", 0.3, 0.25, 0.4, blank],
    );
    expect(result).toEqual({ Bias: expect.closeTo(0.282439, 6), Spread: expect.closeTo(0.187396, 6), Tests: 3 });
  });

  test("a test with no error is refused, not given all the weight", () => {
    expect(refusal(() => lift([2, 3], [0.3, 0.3], [1, 2], [0.4, blank]))).toMatch(/testSe/);
  });
});

test("one test gives its own gap and error", () => {
  expect(lift([2], [0.3], [1], [0.4])).toEqual({ Bias: 0.5, Spread: 0.25, Tests: 1 });
  expect(refusal(() => lift([2, 3], [0.3], [1], [0.4]))).toMatch(/equal size/);
});
