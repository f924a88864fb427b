import { parseHeader, wordsBut } from "../../../src/reading/vocabulary/header";

test.each([
  ["Test SE", { statistic: "sd" }],
  ["Lower.Conf.Int", { statistic: "low" }],
  ["Untere 95%", { statistic: "low", share: 0.95 }],
  ["hdi_97%", { statistic: "high", share: 0.97, isShortest: true }],
  ["Incremental revenue (90% CI)", { quantity: "outcome", statistic: "interval", share: 0.9 }],
  ["Margin of error", { quantity: undefined, statistic: "sd", isHalfWidth: true }],
  ["Model 2 SD", { statistic: "sd", share: undefined }],
  ["roas_p05", { quantity: "roi", statistic: "low", share: 0.05 }],
  ["miROAS", { quantity: "marginal" }],
  ["ROI on the next £1", { quantity: "marginal" }],
  ["Return per £1 spent", { quantity: "roi" }],
  ["Cost per incremental order", { quantity: "cost" }],
  ["Cost per click", { quantity: "ratio" }],
  ["Cost per week", { quantity: "spend", rate: "week" }],
  ["Bruttomarge", { quantity: "margin" }],
  ["Spend ($k)", { quantity: "spend", scale: 1e3, currency: "$" }],
  ["Spesa £'000", { quantity: "spend", scale: 1e3, currency: "GBP" }],
  ["Budget in Mio. €", { scale: 1e6, currency: "EUR" }],
  ["Kosten TEUR", { scale: 1e3, currency: "EUR" }],
  ["Spend x1,000", { scale: 1e3 }],
  ["sales_k", { scale: 1e3 }],
  ["FY26 Q1 budget", { time: { calendar: "year q", order: 2026.1 } }],
])("%s", (text, expected) => {
  expect({ quantity: undefined, share: undefined, ...parseHeader(text) }).toMatchObject(expected);
});

test.each(["Plan B", "roi_m", "Channel 1000", "Move $100k to search", "Spend (mil)", "Spend ($000 millions)"])(
  "%s states no scale",
  (text) => expect(parseHeader(text).scale).toBeUndefined(),
);

test("every word is understood or left over", () => {
  expect(wordsBut(parseHeader("Weekly spend, tuhatta € (100s)"), "spend", "rate", "currency")).toEqual([
    "tuhatta",
    "100",
    "s",
  ]);
});
