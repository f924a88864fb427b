import { formatCount } from "../../format";
import type { Catalogue, InnerMessage } from "./voice";

/** About the evidence that a user enters in the pane. */
export const EVIDENCE = {
  naturalExperimentUnusable: ({ why }: { why: InnerMessage }, voice) => `${voice.say(why)} See Evidence, Experiments.`,
  placebosNotSelected: () => "Select the cells that hold the placebos' returns, in one column or row.",
  tooManyPlacebos: ({ most }: { most: number }) =>
    `The selection has over ${formatCount(most)} cells. Select only the placebos' returns.`,
} satisfies Catalogue;
