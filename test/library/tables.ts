import { CHANNELS, OUTAGE, knownTruthMarket } from "../../src/samples/known-truth-market";

export const MODEL = [
  ["Channel", "ROI", "SD", "Marginal ROI", "Spend"],
  ["TV", 2.4, 0.3, 1.9, 1_800_000],
  ["Search", 1.3, 0.15, 0.6, 950_000],
  ["Social", 1.1, 0.4, 1, 400_000],
];
export const OTHER = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.2, 0.2],
  ["Search", 2.9, 0.2],
  ["Social", 1.2, 0.3],
];
export const MARGINS = [
  ["Channel", "Margin"],
  ["TV", 0.8],
  ["Search", 0.9],
  ["Social", 0.7],
];
export const PRIOR = [["Channel", "ROI", "SD"], ...MODEL.slice(1).map(([name]) => [name, 1.5, 0.41])];
export const TESTS = [
  ["Channel", "Test ROI", "Test SE"],
  ["TV", 2.3, 0.25],
];
export const PLAN = [
  ["Channel", "Change"],
  ["TV", 100_000],
  ["Search", -100_000],
];
export const WEEKLY = knownTruthMarket();
export const ROLES = [
  ["Column", "Role"],
  ["Week", "date"],
  ["Revenue", "outcome"],
  ...CHANNELS.map(({ name }) => [name, "channel"]),
  ["Discount", "confounder"],
];
export const EVENTS = [
  ["Channel", "Start", "End", "Cause"],
  [OUTAGE.channel, OUTAGE.start, OUTAGE.end, "A billing fault"],
];
