import type { SourceRole } from "../review/review";

interface SourceWords {
  title: string;
  /** Follows "Select", or "looks like". */
  content: string;
}

export const SOURCE_WORDS: Record<SourceRole, SourceWords> = {
  roi: { title: "Model", content: "a model's ROI, as draws or a summary" },
  details: { title: "Margins and details", content: "each channel's margin, spend or other details" },
  moreDetails: { title: "More details", content: "a second table of details, or the result of a BENCHMARKS formula" },
  prior: { title: "Prior", content: "the ROI that the modeller assumed at the start (the prior)" },
  weekly: { title: "Weekly data", content: "weekly sales and spend" },
  tests: { title: "Lift tests", content: "the results of lift tests" },
  geo: { title: "Regional sales", content: "sales by date and market" },
  geoEvents: { title: "Regional tests", content: "regional tests, with their markets and dates" },
  plan: { title: "Plan", content: "a budget plan" },
  limits: { title: "Limits", content: "each channel's least and most spend" },
  other: { title: "Other model", content: "another model's ROI" },
};
