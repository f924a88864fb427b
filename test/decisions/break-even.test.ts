import { probabilityOfEstimate } from "../../functions/probability";
import { tippingPointOfEstimate } from "../../functions/tipping-point";
import { MODEL, byChannel, resultOf } from "./worksheet";

test("a break-even of 0 may be an empty cell, so it is refused", () => {
  for (const name of ["verdicts", "actions"] as const)
    expect(() => resultOf(name, { roi: MODEL, breakEven: 0 })).toThrow(/empty cell.*"any"/);
  for (const single of [tippingPointOfEstimate, probabilityOfEstimate])
    expect(() => single(2, 0.2, 0)).toThrow(
      expect.objectContaining({ message: expect.stringMatching(/empty cell.*"any"/) }),
    );
});

test('"any" asks for any effect at all', () => {
  expect(probabilityOfEstimate(0.2, 0.2, " Any")).toBeCloseTo(0.8413447, 6);
  expect(byChannel("verdicts", { roi: MODEL, breakEven: "any" }).Print).toMatchObject({
    Verdict: "resilient",
    "Break-even": 0,
  });
});

test("an optional range or level that arrives as a lone 0 was left out", () => {
  const empty = { details: [[0]], prior: [[0]], level: 0, tests: [[0]] };
  expect(resultOf("verdicts", { roi: MODEL, ...empty })).toEqual(resultOf("verdicts", { roi: MODEL }));
});

test("with no margin and no break-even, the sentence says that it is judged on revenue", () => {
  expect(byChannel("verdicts", { roi: MODEL }).Video.Reading).toContain("before costs of goods");
  expect(byChannel("verdicts", { roi: MODEL, breakEven: 1 }).Video.Reading).not.toContain("before costs of goods");
});

test("a verdict that hangs on a few rows is withheld", () => {
  const roi = (shift) => [
    ["Channel", "ROI", "SE", "OLS SE", "df", "Row shift"],
    ["Video", 3, 0.3, 0.3, 100, shift],
    ["Print", 0.5, 0.3, 0.3, 100, shift],
  ];
  expect(byChannel("verdicts", { roi: roi(0.6) })).toMatchObject({
    Video: { Verdict: "not assessable", Reading: expect.stringContaining("hangs on a few rows") },
    Print: { Verdict: "not supported" },
  });
  expect(byChannel("verdicts", { roi: roi(0.1) }).Video.Verdict).toBe("resilient");
});
