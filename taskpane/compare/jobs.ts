import { contestOf } from "../../src/decisions/beats";
import { attempt, isRefused, refuse } from "../../src/refusal";
import { ON_REVENUE } from "../../src/reporting/caveats";
import { contestHeadline, contestNotes, contestSentence } from "../../src/reporting/decisions/contest";
import { isPicked, withPicked } from "../../src/study/build-models";
import type { StudyChoices } from "../../src/study/choices";
import { channelFinder } from "../../src/study/named-channel";
import { reviewModels } from "../worker/budget-steps";
import type { Workings } from "../worker/workings";
import { type ComparisonPicture, type ModelChoice, choiceAmong, pictureOfComparison } from "./comparison-picture";
import { type CommonScale, onCommonScale } from "./ranges";

export interface ContestPicture extends CommonScale {
  names: string[];
  headline: string;
  sentence: string;
  notes: string[];
}

export const jobs = {
  /** Undefined with only one model. Beside another table's, the chosen model stands without its rivals unless `withRivals`. */
  models(workings: Workings, { withRivals }: { withRivals: boolean }): ComparisonPicture | undefined {
    const [all, choices] = [reviewModels(workings), workings.choices()];
    const chosen = all.find((model) => isPicked(model, choices));
    const others = all.filter(({ pick }) => !pick);
    const models = chosen && others.length > 0 && !withRivals ? [chosen, ...others] : all;
    return models.length > 1 ? pictureOfComparison(models, choices, workings.standard) : undefined;
  },

  /** Undefined unless the review's own table holds several models that can be read. */
  choice(workings: Workings): ModelChoice | undefined {
    const all = attempt(() => reviewModels(workings));
    const candidates = isRefused(all) ? [] : all.filter(({ pick }) => pick);
    return candidates.length > 1 ? choiceAmong(candidates, workings.choices(), workings.standard) : undefined;
  },

  /** The choices that single out the model of this name. */
  pick(workings: Workings, name: string): StudyChoices {
    const models = reviewModels(workings);
    const model = models.find((each) => each.pick && each.name === name) ?? refuse({ code: "noModel" });
    return withPicked(workings.review.choices, model, models);
  },

  contest(workings: Workings, names: [string, string]): ContestPicture {
    const [study, { channels, standard }] = [workings.study(), workings.report()];
    const [one, other] = names
      .map(channelFinder(study, "argument"))
      .map((each) => channels[study.channels.indexOf(each)]);
    const contest = contestOf(one, other, standard);
    const pair = [contest.first, contest.second];
    return {
      names,
      headline: contestHeadline(contest, standard),
      sentence: contestSentence(contest, standard),
      notes: [
        ...contestNotes(contest, study.provenance?.tool),
        ...(pair.some(({ findings }) => findings.onRevenue) ? [ON_REVENUE] : []),
      ],
      ...onCommonScale(pair, ({ afterTests }) => afterTests.roi.posterior),
    };
  },
};
