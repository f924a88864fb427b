import type { ReadingAccount } from "../reading/roi/account";
import type { ChosenMeaning } from "../reading/roi/meanings";
import { type Message, type Refused, hasCode, isRefused } from "../refusal";
import type { StudyChoices } from "./choices";
import type { Stray } from "./matching";
import type { Study } from "./study";

/** One click. */
export interface Answer {
  label: Message;
  /** For `withAnswer`. */
  change: StudyChoices;
}

/** One typed figure, for `withFigure`. */
export interface FigureAnswer {
  label: Message;
  isPercent: boolean;
  into: "margin" | "breakEven" | "targetCost" | { marginOf: string };
}

/** A doubt that the user can settle without touching the table. */
export interface Question {
  doubt: Message;
  /** The channels that wait for it. Empty when the whole table does. */
  channels: string[];
  answers: Answer[];
  figure?: FigureAnswer;
}

interface Situation {
  account?: ReadingAccount;
  unmatched: Omit<Stray, "item">[];
}

type AnswerKind = Extract<Message, { code: "answer" }>["kind"];

const MOST_ANSWERS = 12;

/** The refusals of a study that have an answer. Channels that wait for the same one share a question. */
export function questionsFor(study: Study | Refused, situation: Situation): Question[] {
  const doubts = new Map<string, { doubt: Message; channels: string[] }>();
  const add = (doubt: Message, channel?: string): void => {
    // Each channel has a margin of its own to ask for, and one answer settles a whole column.
    const key = JSON.stringify(
      doubt.code === "marginMissing"
        ? [channel]
        : "ids" in doubt
          ? doubt.ids
          : "id" in doubt && doubt.id
            ? doubt.id
            : doubt,
    );
    doubts.set(key, {
      doubt: doubts.get(key)?.doubt ?? doubt,
      channels: [...(doubts.get(key)?.channels ?? []), ...(channel ? [channel] : [])],
    });
  };
  if (isRefused(study) && hasCode(study.refused, "noNameMatches"))
    for (const { name, table } of situation.unmatched.slice(0, MOST_ANSWERS))
      add({ code: "nameUnmatched", name, table });
  else if (isRefused(study)) add(study.refused);
  else
    for (const channel of [...study.channels, study.total])
      if (channel && isRefused(channel)) add(channel.refused, channel.name);
  return [...doubts.values()]
    .map(({ doubt, channels }) => ({ doubt, channels, answers: [], ...answersTo(doubt, channels, situation) }))
    .filter(({ answers, figure }) => answers.length > 0 || figure);
}

/** The choices with one answer added to them. */
export function withAnswer<Choices extends StudyChoices>(choices: Choices, change: StudyChoices): Choices {
  const merged = Object.entries(change).map(([key, value]) => {
    const before = choices[key as keyof StudyChoices];
    if (Array.isArray(value)) return [key, [...((before as string[]) ?? []), ...value]];
    return [key, typeof value === "object" && value !== null ? { ...(before as object), ...value } : value];
  });
  return { ...choices, ...Object.fromEntries(merged) };
}

export function withFigure<Choices extends StudyChoices>(
  choices: Choices,
  { into }: FigureAnswer,
  figure: number,
): Choices {
  return withAnswer(choices, typeof into === "string" ? { [into]: figure } : { margins: { [into.marginOf]: figure } });
}

/** That the name stands for one of these channels, or for none. */
export function nameAnswers(name: string, channels: string[]): Answer[] {
  return [
    ...channels.map((channel): Answer => ({
      label: { code: "answer", kind: "isChannel", name: channel },
      change: { aliases: { [name]: channel } },
    })),
    { label: { code: "answer", kind: "noChannel" }, change: { dismissed: [name] } },
  ];
}

function answersTo(
  doubt: Message,
  channels: string[],
  situation: Situation,
): Partial<Pick<Question, "answers" | "figure">> {
  const answer = (kind: AnswerKind, change: StudyChoices, name?: string): Answer => ({
    label: { code: "answer", kind, name },
    change,
  });
  const figure = (kind: AnswerKind, into: FigureAnswer["into"], name?: string): FigureAnswer => ({
    label: { code: "answer", kind, name },
    isPercent: kind === "margin",
    into,
  });
  // A column's id may stand in the table of ROIs or among the details.
  const meaning = (chosen: ChosenMeaning, ...ids: string[]): StudyChoices => {
    const isOwn = ids.every((id) => situation.account?.columns.some((column) => column.id === id));
    return { [isOwn ? "meanings" : "detailMeanings"]: Object.fromEntries(ids.map((id) => [id, chosen])) };
  };
  const areRois = answer("rois", { measure: "roi" });
  const areCosts = answer("costs", { measure: "cost" });
  const [inMultiples, inPoints] = [answer("multiples", { units: "multiples" }), answer("points", { units: "percent" })];

  switch (doubt.code) {
    case "inTable":
      return doubt.table === "details"
        ? answersTo(doubt.reason as Message, channels, { ...situation, account: undefined })
        : {};
    case "severalSlices": {
      const options = situation.account?.pickers.find(({ columnId }) => columnId === doubt.id)?.options ?? [];
      return {
        answers: options
          .slice(0, MOST_ANSWERS)
          .map((option) => answer("use", { picks: { [doubt.id]: option } }, option)),
      };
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
            answers: [inMultiples, inPoints, answer("perThousand", { units: "perThousand" })],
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
          answer("ignore", meaning("ignore", doubt.id)),
        ],
      };
    case "impossibleDetail":
      return doubt.id ? { answers: [answer("ignore", meaning("ignore", doubt.id))] } : {};
    case "benchmarkIsNumber":
      return {
        answers: [answer("isBias", meaning("benchmarkBias", doubt.id)), answer("ignore", meaning("ignore", doubt.id))],
      };
    case "sdAgainstInterval": {
      const { sd, interval } = doubt.ids;
      return {
        answers:
          sd && interval.length > 0
            ? [answer("trustInterval", meaning("ignore", sd)), answer("trustSd", meaning("ignore", ...interval))]
            : [],
      };
    }
    case "nameUnmatched": {
      const { near = [], candidates = [] } = situation.unmatched.find(({ name }) => name === doubt.name) ?? {};
      const proposals = [...new Set([...near, ...candidates])].slice(0, MOST_ANSWERS);
      return { answers: nameAnswers(doubt.name, proposals) };
    }
    case "mayBeSubtotal":
      return { answers: [answer("isOwnChannel", { dismissed: [doubt.channel] })] };
    case "priorUnread":
      return { answers: [answer("withoutPrior", { withoutPrior: channels })] };
    default:
      return {};
  }
}
