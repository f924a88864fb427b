import { attempt, isRefused, refuse } from "../../src/refusal";
import { ON_REVENUE } from "../../src/reporting/caveats";
import { contestHeadline, contestNotes, contestSentence } from "../../src/reporting/decisions/contest";
import type { Change } from "../../src/study/choices";
import type { Question } from "../../src/study/questions";
import { changeToPick } from "../../src/study/split-models";
import { channelTyped } from "../../src/study/unused-choices";
import type { Asked, Workings } from "../worker/workings";
import { type ComparisonPicture, type ModelChoice, choiceAmong, pictureOfComparison } from "./comparison-picture";
import { type CommonScale, onCommonScale } from "./ranges";

export interface ContestPicture extends CommonScale {
  names: string[];
  headline: string;
  sentence: string;
  notes: string[];
}

/** There is no picture with only one model, or while a question stands in its way. */
export interface ComparisonAnswer {
  picture?: ComparisonPicture;
  questions: Question[];
}

export const jobs = {
  /** Beside another table's, the chosen model stands without its rivals unless `withRivals`. */
  models({ analysis }: Workings, { withRivals }: { withRivals: boolean }): ComparisonAnswer {
    const answer = attempt(() => {
      const [all, chosen] = [analysis.models(), analysis.picked()];
      const others = all.filter(({ pick }) => !pick);
      const models = chosen && others.length > 0 && !withRivals ? [chosen, ...others] : all;
      const picture = models.length > 1 ? pictureOfComparison(models, chosen?.name, analysis.standard) : undefined;
      return { picture, questions: analysis.questionsOnOther() };
    });
    if (!isRefused(answer)) return answer;
    const questions = analysis.questionsAbout(answer.refused);
    return questions.length > 0 ? { questions } : refuse(answer.refused);
  },

  /** Undefined unless the review's own table holds several models that can be read. */
  choice({ analysis }: Workings): ModelChoice | undefined {
    const all = attempt(() => analysis.models());
    const candidates = isRefused(all) ? [] : all.filter(({ pick }) => pick);
    return candidates.length > 1 ? choiceAmong(candidates, analysis.picked()?.name, analysis.standard) : undefined;
  },

  /** The change that singles out the model of this name. */
  pick({ analysis }: Workings, name: string): Change {
    const models = analysis.models();
    const model = models.find((each) => each.pick && each.name === name) ?? refuse({ code: "noModel" });
    return { tables: { [analysis.modelId]: changeToPick(model, models) } };
  },

  contest: (workings: Workings, names: [string, string]): Asked<ContestPicture> =>
    workings.orAsked(() => pictureOfContest(workings, names)),
};

function pictureOfContest({ analysis }: Workings, typed: [string, string]): ContestPicture {
  const names = typed.map((name) => channelTyped(name, "contest", analysis.index()));
  const [study, contest, { standard }] = [analysis.study(), analysis.contest(names[0], names[1]), analysis];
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
}
