import { compareModels } from "../../src/decisions/compare";
import { comparisonSentence } from "../../src/reporting/decisions/comparison";
import type { Workings } from "../worker/workings";

export const jobs = {
  sentences(workings: Workings): string[] {
    const models = workings.models();
    return models.length > 1
      ? compareModels(models, workings.standard).channels.map((channel) => comparisonSentence(channel))
      : [];
  },
};
