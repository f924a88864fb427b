import { adviceFor } from "../decisions/actions";
import { amountsOf } from "../decisions/allocation";
import { type Comparison, compareModels } from "../decisions/compare";
import { gapName, measuredGaps, testResultsByChannel } from "../decisions/experiments";
import { type Judgement, type Report, type StandardOfProof, isAssessed, judgeStudy } from "../decisions/judge";
import { type PlanJudgement, judgePlan } from "../decisions/plan";
import { isAtLeast } from "../decisions/verdict";
import { quote, shorten } from "../format";
import { type Message, isRefused, refuse } from "../refusal";
import { provenanceOf } from "../reporting/decisions/basis";
import type { RequestedDesign } from "../reporting/geo/kept-design";
import { say } from "../reporting/messages/message";
import type { Model, Study } from "../study/study";
import { namedIn } from "./named-in";
import type { Disclosure, SharedGap } from "./review";
import { LONGEST_COMMENT, type ReviewOptions, canIncludePlan } from "./review-options";
import { RESTS_ON_TESTS, hasTests, withoutTests } from "./without-tests";

const WITHHELD = "(withheld)";
const LONGEST_CURRENCY = 8;

/** Takes out of a value whatever would give away what the sender left out. */
interface Censor {
  /** A note or a refusal. */
  message(message: Message): Message;
  /** A name that a person gave to something, such as a benchmark, a model or a sheet. */
  name(text: string, instead?: string): string;
}

/** The study's results, less everything that the sender left out and everything that would give it away. */
export function withhold(whole: Study, standard: StandardOfProof, options: ReviewOptions): Disclosure {
  const { includeSpend, includeTests = true, includeActions = true } = options;
  const chosen = new Set(options.channels);
  const names = whole.channels.map(({ name }) => name);
  const others = names.filter((name) => !chosen.has(name));
  if (others.length === names.length) refuse({ code: "noChannelChosen" });
  const leftOut: Disclosure["leftOut"] = [];
  if (others.length > 0) leftOut.push("some channels");
  if (!includeSpend && whole.channels.some(({ spend }) => spend !== undefined)) leftOut.push("the spend");
  if (!includeTests && hasTests(whole)) leftOut.push("the lift tests");

  const otherIn = namedIn([...others, ...(options.otherNames ?? [])], options.channels);
  const censor = censorFor(options, others.length > 0, otherIn);
  const prepared = (study: Study): Study => (includeTests ? study : withoutTests(study, standard));
  const all = censored(prepared(whole), censor, includeSpend);
  // A model's total is its channels weighted by spend, so it gives away both the missing channels and the weights.
  if (others.length > 0 || !includeSpend) all.total = undefined;

  // Left-out channels are judged too, or the rest would be spared what their tests found.
  const judged = judgeStudy(all, standard);
  const gaps = sharedGaps(all, standard, chosen);
  const channels = judged.channels
    .filter(({ channel }) => chosen.has(channel.name))
    .map((judgement) => (others.length > 0 ? withGapNamed(judgement, gaps) : judgement));
  // A sum over the chosen channels could look better than the whole budget does.
  const report: Report = others.length > 0 ? { standard, channels, notes: all.notes } : judged;

  const provenance = Object.entries(provenanceOf(whole, options.provenance)).map(([key, text]) => [
    key,
    text && (key === "currency" ? shorten(text, LONGEST_CURRENCY) : censor.name(text)),
  ]);
  const models = options.models?.map(({ name, study }): Model => ({
    name,
    study: isRefused(study) ? study : prepared(study),
  }));
  const advice = includeActions ? adviceFor(report) : undefined;
  const plan = planFor(report, whole, options);
  return {
    study: {
      channels: all.channels.filter(({ name }) => chosen.has(name)),
      total: all.total,
      notes: all.notes,
      provenance: Object.fromEntries(provenance),
    },
    report,
    gaps,
    advice,
    // Amounts without the tests could be larger than the tests allow, and amounts with them would give them away.
    amounts: advice && !leftOut.includes("the lift tests") ? amountsOf({ advice, standard }) : undefined,
    plan: plan && { ...plan, notes: plan.notes.map(censor.message) },
    comparison:
      models && censoredComparison(compareModels(models, standard), censor, others.length > 0 ? chosen : undefined),
    design: designFor(options, censor),
    leftOut,
    source: censor.name(options.source),
    comment: checkedComment(options.comment, otherIn),
  };
}

function censorFor(
  { channels, includeSpend, includeTests = true }: ReviewOptions,
  hidesChannels: boolean,
  otherIn: (text: string) => string | undefined,
): Censor {
  const name: Censor["name"] = (text, instead = WITHHELD) => (otherIn(text) ? instead : text);
  if (!hidesChannels && includeSpend && includeTests) return { name, message: (message) => message };
  const voice = {
    face: "pane",
    // A name that matches no channel may be a left-out one, misspelt.
    channel: (text: string) => (hidesChannels && !channels.includes(text) ? WITHHELD : quote(text)),
    cell: () => WITHHELD,
    ...((hidesChannels || !includeSpend) && { money: () => WITHHELD }),
  } as const;
  return {
    name,
    // A header or a sheet may be named after a channel, and those do not pass through the voice.
    message: (message) =>
      textsIn(message).some(otherIn) ? { code: "remarkLeftOut" } : { code: "redacted", words: say(message, voice) },
  };
}

/** The texts among a message's values. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === "code" ? [] : textsIn(inner)));
}

function censored(study: Study, censor: Censor, includeSpend: boolean): Study {
  const channels = study.channels.map((channel) => {
    const spend = includeSpend ? channel.spend : undefined;
    if (isRefused(channel)) return { name: channel.name, spend, refused: censor.message(channel.refused) };
    const benchmark = channel.benchmark && { ...channel.benchmark, name: censor.name(channel.benchmark.name, "") };
    const unreadMarginal = channel.unreadMarginal && censor.message(channel.unreadMarginal);
    const shiftRows = channel.shiftRows && censor.name(channel.shiftRows, "");
    return { ...channel, spend, benchmark, unreadMarginal, shiftRows, notes: channel.notes.map(censor.message) };
  });
  const { total } = study;
  return {
    ...study,
    channels,
    total:
      total &&
      (isRefused(total)
        ? { ...total, refused: censor.message(total.refused) }
        : { ...total, notes: total.notes.map(censor.message) }),
    notes: study.notes.map(censor.message),
  };
}

/** Even a gap that does not count is shared, because it may count at the recipient's own confidence. */
function sharedGaps(study: Study, { confidence }: StandardOfProof, chosen: Set<string>): SharedGap[] {
  return measuredGaps(testResultsByChannel(study, confidence), study.measured).map((gap) => ({
    value: gap.value,
    se: gap.se,
    mostExcess: gap.mostExcess,
    name: gap.channels.every((name) => chosen.has(name)) ? gapName(gap) : "",
  }));
}

/** A borrowed gap keeps its size, and names its channels only if the recipient may see them all. */
function withGapNamed(judgement: Judgement, gaps: SharedGap[]): Judgement {
  if (!isAssessed(judgement)) return judgement;
  const { channel } = judgement;
  if (channel.benchmark?.gapIn !== "other tests" || gaps.some(({ name }) => name === channel.benchmark?.name))
    return judgement;
  return { ...judgement, channel: { ...channel, benchmark: { ...channel.benchmark, name: "" } } };
}

function planFor(report: Report, whole: Study, options: ReviewOptions): PlanJudgement | undefined {
  const { plan, includeTests = true } = options;
  if (!plan || !canIncludePlan(plan, options)) return undefined;
  const shown = judgePlan(report, plan);
  if (includeTests || isRefused(shown.outcome)) return shown;
  const { outcome } = judgePlan(judgeStudy(whole, report.standard), plan);
  const isNoBetter =
    !isRefused(outcome) &&
    isAtLeast(outcome.verdict, shown.outcome.verdict) &&
    outcome.gain.posterior.estimate >= shown.outcome.gain.posterior.estimate;
  if (isNoBetter) return shown;
  return { ...shown, lines: shown.lines.map((line) => ({ ...line, price: RESTS_ON_TESTS })), outcome: RESTS_ON_TESTS };
}

/** Which test is the best to run follows from the tests so far. No market's own spend is passed on. */
function designFor(
  { design, channels, includeSpend, includeTests = true }: ReviewOptions,
  censor: Censor,
): RequestedDesign | undefined {
  if (!design || !includeTests || !channels.includes(design.channel)) return undefined;
  if (!design.test) return design;
  const { markets, weeks, change, share, se, dates, spendChange, cost } = design.test;
  const names = markets.map(({ name }) => ({ name: censor.name(name) }));
  const test = { markets: names, weeks, change, share, se, dates, ...(includeSpend && { spendChange, cost }) };
  return { channel: design.channel, test };
}

/** Only the models' names, verdicts, estimates and refusals are ever shown. */
function censoredComparison({ models, channels }: Comparison, censor: Censor, chosen?: Set<string>): Comparison {
  const renamed = new Map(models.map((model, i) => [model, censor.name(model, `model ${i + 1}`)]));
  const named = <View extends { model: string }>(view: View): View => ({ ...view, model: renamed.get(view.model) });
  const safe = (judgement: Judgement): Judgement =>
    isAssessed(judgement)
      ? judgement
      : { ...judgement, channel: { name: judgement.channel.name, refused: censor.message(judgement.channel.refused) } };
  return {
    models: [...renamed.values()],
    channels: channels
      .filter(({ name }) => chosen?.has(name) ?? true)
      .map((channel) => ({
        ...channel,
        views: channel.views.map((view) => named({ ...view, judgement: safe(view.judgement) })),
        assessed: channel.assessed.map(named),
      })),
  };
}

/** A comment may have been saved for an earlier recipient, who saw more. */
function checkedComment(typed: string = "", otherIn: (text: string) => string | undefined): string {
  const comment = typed.trim().replace(/\s+/g, " ");
  if (comment.length > LONGEST_COMMENT)
    refuse({ code: "commentTooLong", length: comment.length, most: LONGEST_COMMENT });
  const channel = otherIn(comment);
  return channel ? refuse({ code: "commentNamesLeftOut", channel }) : comment;
}
