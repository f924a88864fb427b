import { tableOf } from "../../../src/reading/cells";
import { attempt } from "../../../src/refusal";
import { analysisOf } from "../../analysis/analysis-of";
import { analysed } from "../typed";

const studyOf = (roi: string, more = {}, choices = {}) => analysed({ roi, ...more }, choices).study();
const refusalOf = (roi: string) => attempt(() => studyOf(roi)).refused;

test.each([
  "Channel|MMM ROAS|SE|ROAS on next £|Spend £m / TV|3|0.3|2|1",
  "Spend in $k / Channel|Revenue per $|SD|Marginal revenue per $|Spend / TV|3|0.3|2|1000",
  "channel|true_mroi|cal_roi|cal_roi_sd|cal_mroi|raw_mroi|cost / TV|9|3|0.3|2|2.5|$1.0M",
  "Channel|Spend (k)|Revenue (k)|Low 90%|High 90%|Current / TV|500|1800|1500|2100| / TV|1000|3000|2500|3500|x / TV|1500|3800|3200|4400|",
  "spend_multiplier|channel|spend|incremental_outcome|SD / 0.5|TV|500000|1800000|1 / 1.5|TV|1500000|3800000|1 / 0|TV|0|200000|1",
])("%s", (roi) => {
  expect(studyOf(roi).channels).toMatchObject([
    { posterior: { estimate: expect.closeTo(3, 9) }, marginal: { estimate: expect.closeTo(2, 9) }, spend: 1e6 },
  ]);
});

test("a curve with no interval gives its slope at the model's spend", () => {
  const details = "Channel|Spend|Revenue / TV|500|1800 / TV|1000|3000 / TV|1500|3800";
  expect(studyOf("Channel|ROI|SD|Spend / TV|3|0.3|750", { details }).channels[0].marginal.estimate).toBeCloseTo(2.4, 9);
});

test.each([
  ["Channel|ROAS|iROAS|SD / TV|5|3|0.3", { code: "severalEstimates" }],
  ["Channel|Shopify ROAS|Rendement|SD / TV|5|3|0.3", { code: "severalEstimates" }],
  ["Channel|Model A|Model B + ROI prior / TV|0.7 [0.5, 0.9]|1.7 [1.2, 2.2]", { code: "severalEstimates" }],
  ["Channel|Platform ROAS|SD / TV|5|0.3", { code: "otherMeasure" }],
  ["TV|3|0.3 / Search|1.3|0.3", { code: "headerRowMissing" }],
  ["Date|Region|Sales / 45658|North|1000 / 45659|North|1100 / 45658|South|900", { kind: "regions" }],
  ["Date|Leeds|York|Hull / 45658|1000|900|800 / 45659|1100|950|820", { kind: "regions" }],
])("%s is refused", (roi, reason) => expect(refusalOf(roi)).toMatchObject(reason));

test("a point estimate on its limit gives way to the median", () => {
  expect(
    studyOf("channel|roas_point|roas_p05|roas_median|roas_p95 / TV|0|0|1.4|7").channels[0].posterior.estimate,
  ).toBe(1.4);
});

describe("a subtotal", () => {
  const namesIn = (rows: string) =>
    studyOf(`Channel|ROI|SD|Spend / ${rows}`)
      .channels.map(({ name }) => name)
      .join();

  test("is known by arithmetic, in any language, place and depth", () => {
    const rows =
      "Search|3.2|0.1|150 / TV|0.5|0.05|2500 / Social|2.8|0.1|250 / Numérique|2.95|0.1|400 / Radio|1.5|0.1|500 / Kaikki|0.94|0.1|3400";
    expect(namesIn(rows)).toBe("Search,TV,Social,Radio");
  });

  test("is no row whose spend is a sum by chance, nor one among ROIs that are all alike", () => {
    expect(namesIn("Search|3.2|0.1|150 / Social|2.8|0.1|250 / Leaflets|1.4|0.1|400")).toBe("Search,Social,Leaflets");
    expect(namesIn("A|2|0.1|100 / B|2|0.1|200 / C|2|0.1|300")).toBe("A,B,C");
  });

  test("is not found among many channels with round spends", () => {
    const rows = Array.from(
      { length: 30 },
      (_, i) => `Line ${i}|${(1 + ((i * 37) % 101) / 40).toFixed(2)}|0.1|${10 * (1 + ((i * 7) % 23))}`,
    );
    expect(
      studyOf(`Channel|ROI|SD|Spend / ${rows.join(" / ")}`).channels.filter(({ posterior }) => posterior),
    ).toHaveLength(30);
  });
});

test("under 400 draws, a favourable verdict must pass the confidence by more than chance", () => {
  // With 100 draws that takes 0.9 + 1.28 × 0.03, or 94 of them.
  const verdictOf = (count, below) => {
    const draws = Array.from({ length: count }, (_, i) => [
      i % count < below ? 0.5 + i / 1000 : 2 + ((i * 37) % 100) / 100,
    ]);
    return analysisOf({ roi: tableOf([["TV"], ...draws]) }).channels()[0].verdict;
  };
  expect([verdictOf(100, 6), verdictOf(100, 7), verdictOf(100, 11), verdictOf(400, 28)]).toEqual([
    "resilient",
    "not assessable",
    "not supported",
    "resilient",
  ]);
});

test("Robyn's whole file decides whether it counts conversions", () => {
  const rows = ["tv|1_1_1|900|0.05|20|0.05|0.045|0.055", "ooh|1_1_1|500|0|Inf|0.01|0.008|0.012"];
  const roi = ["rn|solID|total_spend|roi_total|cpa_total|boot_mean|ci_low|ci_up", ...rows].join(" / ");
  expect(refusalOf(roi)).toMatchObject({ code: "targetNeeded" });
  expect(studyOf(roi, {}, { breakEven: 50 }).channels[0].posterior.estimate).toBeCloseTo(2.5, 9);
});
