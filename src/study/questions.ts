import type { ColumnMeaning } from "../reading/column-meanings";
import type { ReadingAccount } from "../reading/roi/account";
import { type Message, hasCode, isRefused } from "../refusal";
import { type Answer, type Answers, answer, figure } from "./answers";
import { answersToOutdated } from "./answer-basis";
import type { Change, TableChoices } from "./choices";
import type { Stray } from "./matching";
import { readingAnswers } from "./reading-answers";
import { likeliestFirst } from "./similar-names";
import type { Doubt } from "./sources";
import type { Study } from "./study";

/** A doubt that the user can settle without touching the table. */
export interface Question extends Answers {
  doubt: Message;
  /** The channels that wait for it. Empty when the whole table does. */
  channels: string[];
  answers: Answer[];
}

/** What the answers draw on. */
export interface Situation {
  /** The id of the source that a doubt is about, unless it names another. */
  source: string;
  /** The id of the model's source, where that is another. */
  model?: string;
  /** By the id of the source. */
  accounts: Partial<Record<string, ReadingAccount>>;
  unmatched: Omit<Stray, "item">[];
  /** The model's channels. A name may stand for any of them, however unlike it is. */
  channels: string[];
}

const MOST_QUESTIONS = 12;

/** The questions behind a refusal of a whole result. */
export function questionsAbout(doubt: Message, situation: Situation): Question[] {
  const doubts = hasCode(doubt, "noNameMatches")
    ? situation.unmatched
        .slice(0, MOST_QUESTIONS)
        .map(({ name, table }) => ({ code: "nameUnmatched", name, table }) as const)
    : [doubt];
  return doubts.flatMap((each) => questionOn(each, [], situation));
}

/** The questions for which a study's channels wait. Those that wait for the same answer share one. */
export function questionsIn(study: Study, situation: Situation): Question[] {
  const doubts = new Map<string, { doubt: Message; channels: string[] }>();
  for (const channel of [...study.channels, study.total]) {
    // A marginal ROI in doubt stops no verdict, but its channel's action waits for it.
    const doubt: Doubt | undefined = isRefused(channel) ? channel.refused : channel?.unreadMarginal;
    if (!channel || !doubt) continue;
    // Each channel has a margin of its own to ask for, and one answer settles a whole column.
    const columns = doubt.code === "marginalImplausible" || ("ids" in doubt ? doubt.ids : "id" in doubt && doubt.id);
    const key = JSON.stringify([doubt.sourceId, doubt.code === "marginMissing" ? [channel.name] : columns || doubt]);
    const { channels = [], ...first } = doubts.get(key) ?? { doubt };
    doubts.set(key, { ...first, channels: [...channels, channel.name] });
  }
  const asked = [...doubts.values()].flatMap(({ doubt, channels }) => questionOn(doubt, channels, situation));
  const isAsked = (name: string): boolean =>
    asked.some(({ doubt }) => hasCode(doubt, "nameUnmatched") && doubt.name === name);
  // These carry nothing that could lower a verdict, but a spend is worth having.
  const loose = situation.unmatched
    .filter(({ name, near }) => near.length > 0 && !isAsked(name))
    .map(({ name, table, near }): Question => ({
      doubt: { code: "nameMayBeChannel", name, table },
      channels: [],
      answers: nameAnswers(name, [...near, ...situation.channels]),
    }));
  return [...asked, ...loose];
}

/** That the name stands for one of these channels, or for none. */
export function nameAnswers(name: string, channels: string[]): Answer[] {
  return [...aliasAnswers(name, channels), answer("noChannel", { dismissed: [name] })];
}

function aliasAnswers(name: string, channels: string[]): Answer[] {
  return [...new Set(channels)].map((channel) => answer("isChannel", { aliases: { [name]: channel } }, channel));
}

/** Empty for a doubt that only a change to the table can settle. */
function questionOn(doubt: Message, channels: string[], situation: Situation): Question[] {
  const question = { doubt, channels, answers: [], ...answersTo(doubt, channels, situation) };
  return question.answers.length > 0 || question.figure ? [question] : [];
}

function answersTo(doubt: Doubt, channels: string[], around: Situation): Answers {
  const situation = { ...around, source: doubt.sourceId ?? around.source, model: around.model ?? around.source };
  const account = situation.accounts[situation.source];
  const ofTable = (choices: TableChoices): Change => ({ tables: { [situation.source]: choices } });
  // A column's id may stand in the source's main table, or among the details under a model.
  const meaning = (chosen: ColumnMeaning, ...ids: string[]): Change => {
    const isOwn = ids.every((id) => account?.columns.some((column) => column.id === id) ?? true);
    return ofTable({ [isOwn ? "meanings" : "detailMeanings"]: Object.fromEntries(ids.map((id) => [id, chosen])) });
  };
  const ignore = (id: string): Answer => answer("ignore", meaning("ignore", id));
  const areRois = answer("rois", ofTable({ measure: "roi" }));
  const areCosts = answer("costs", ofTable({ measure: "cost" }));
  const inMultiples = answer("multiples", ofTable({ units: "multiples" }));
  const inPoints = answer("points", ofTable({ units: "percent" }));

  switch (doubt.code) {
    case "inTable":
      return answersTo(doubt.reason as Message, channels, situation);
    case "modelUnreadable":
      return answersTo(doubt.because as Message, channels, situation);
    case "severalSlices": {
      const options = account?.pickers.find(({ columnId }) => columnId === doubt.id)?.options ?? [];
      return { answers: options.map((option) => answer("use", ofTable({ picks: { [doubt.id]: option } }), option)) };
    }
    case "severalEstimates":
    case "noRoiColumn":
      return { answers: doubt.columns.map(({ id, label }) => answer("use", meaning("mean", id), label)) };
    case "twinColumns":
      return {
        answers: [answer("first", meaning("ignore", doubt.ids[1])), answer("second", meaning("ignore", doubt.ids[0]))],
      };
    case "estimateUnlabelled":
      return { answers: [answer("rois", meaning("mean", doubt.id)), answer("costs", meaning("cost", doubt.id))] };
    case "otherMeasure":
      return { answers: [doubt.id ? answer("rois", meaning("mean", doubt.id)) : areRois] };
    case "coefficientsWithoutSpend":
    case "onlyParameters":
      return { answers: [areRois] };
    case "mayBeCosts":
      return { answers: [areRois, areCosts] };
    case "percentOrRatio":
      return { answers: [inMultiples, inPoints] };
    case "unitsInDoubt":
      return doubt.source === "cost"
        ? { answers: [answer("asGiven", inMultiples.change)], figure: figure("target", "targetCost") }
        : {
            answers: [inMultiples, inPoints, answer("perThousand", ofTable({ units: "perThousand" }))],
            figure: figure("breakEven", "breakEven"),
          };
    case "targetNeeded":
      return { figure: figure("target", "targetCost") };
    case "marginMissing":
      return { figure: figure("margin", { marginOf: channels[0] }, channels[0]) };
    case "unclearRemark":
      return { answers: [answer("dismiss", { dismissed: [doubt.text] })], figure: figure("margin", "margin") };
    case "unclearHurdle":
    case "hurdleBelowOne":
      return {
        answers: [
          answer("isMargin", meaning("margin", doubt.id)),
          answer("isBreakEven", meaning("breakEven", doubt.id)),
          ignore(doubt.id),
        ],
      };
    case "impossibleDetail": {
      const { id, figure: what, value } = doubt;
      if (!id) return {};
      const mayBePercent = what === "margin" && value > 1 && value <= 100;
      return {
        answers: [
          ...(mayBePercent ? [answer("inPercent", ofTable({ scales: { [id]: 0.01 } }), String(value))] : []),
          ...(what === "margin" && value > 1 ? [answer("isBreakEven", meaning("breakEven", id))] : []),
          ignore(id),
        ],
      };
    }
    case "benchmarkIsNumber":
      return { answers: [answer("isBias", meaning("benchmarkBias", doubt.id)), ignore(doubt.id)] };
    case "sdAgainstInterval": {
      const { sd, interval } = doubt.ids;
      if (!sd || interval.length === 0) return {};
      return {
        answers: [answer("trustInterval", meaning("ignore", sd)), answer("trustSd", meaning("ignore", ...interval))],
      };
    }
    case "nameUnmatched": {
      const { near = [], candidates = [] } = situation.unmatched.find(({ name }) => name === doubt.name) ?? {};
      return { answers: nameAnswers(doubt.name, [...near, ...candidates, ...situation.channels]) };
    }
    case "mayBeSubtotal":
      return { answers: [answer("isOwnChannel", { dismissed: [doubt.channel] })] };
    case "priorUnread":
      return { answers: [answer("withoutPrior", { withoutPrior: channels })] };
    case "channelNotInModel": {
      const { channel, where } = doubt;
      if (where === "argument") return {};
      // A plan without one of its moves would be another plan.
      return {
        answers: (where === "tests" ? nameAnswers : aliasAnswers)(channel, likeliestFirst(channel, doubt.channels)),
      };
    }
    case "choiceFitsNoChannel": {
      const { choice: from, name, alias = name } = doubt;
      const matches = aliasAnswers(alias, likeliestFirst(name, doubt.channels));
      if (from === "typedTests" || from === "unshared" || from === "contest")
        return {
          answers: [...matches, answer(from === "typedTests" ? "drop" : "isGone", { dropped: { from, name } })],
        };
      const undone =
        from === "withoutPrior" || from === "locked"
          ? { unlist: { [from]: [name] } }
          : { [from]: { [alias]: undefined } };
      return { answers: [...matches, answer("drop", undone)] };
    }
    case "answerOutdated":
      return answersToOutdated(situation.source, doubt.ids, doubt.sizes);
    case "marginForCost":
      return { answers: doubt.isTyped ? [answer("drop", { margin: undefined, margins: undefined })] : [] };
    case "targetCostForRois":
      return { answers: [answer("drop", { targetCost: undefined })] };
    case "noConfounder":
      return { answers: [answer("withoutBenchmarks", { withoutBenchmarks: true })] };
    case "channelNotAssessable":
      return answersTo(doubt.because as Message, channels, { ...situation, source: situation.model });
    default: {
      const model = { source: situation.model, account: situation.accounts[situation.model] };
      return readingAnswers(doubt, { source: situation.source, model, ofTable, meaning });
    }
  }
}
