import { countOf, formatCount } from "../../format";
import type { Catalogue, InnerMessage } from "./voice";

const TEST_PARTS = {
  channel: "Choose the channel that was tested.",
  markets: "Tick the markets in which spend changed.",
  dates: "Give the test's first and last dates.",
  result: "Type what the test found.",
  error: "Type the test's standard error. Without it, nothing shows how far to trust the test.",
  range: "Type both ends of the test's range. Without them, nothing shows how far to trust the test.",
};

/** About the evidence that a user enters in the pane. */
export const EVIDENCE = {
  naturalExperimentUnusable: ({ why }: { why: InnerMessage }, voice) => `${voice.say(why)} See Evidence, Experiments.`,
  typedTestLacks: ({ part }: { part: keyof typeof TEST_PARTS }) => TEST_PARTS[part],
  placeboFiguresMissing: () => "Type a placebo's standard error, and the real channel's return.",
  causeUnknown: () => "Say what happened. If nobody knows, these weeks cannot be used.",
  placebosNotSelected: () => "Select the cells that hold the placebos' returns, in one column or row.",
  placebosHidden: ({ count }: { count: number }) =>
    `The selection has ${countOf(count, "hidden or filtered row")}, and every placebo must count. Show all the rows, or select only the placebos.`,
  tooManyPlacebos: ({ most }: { most: number }) =>
    `The selection has over ${formatCount(most)} cells. Select only the placebos' returns.`,
} satisfies Catalogue;
