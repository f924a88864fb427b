import type { Contest } from "../../decisions/beats";
import { type Standard, isAssessed } from "../../decisions/judge";
import type { AssessedPlan, PlanJudgement, PlanLine } from "../../decisions/plan";
import type { PricedMove, ReturnBasis } from "../../decisions/plan-returns";
import { reaches } from "../../decisions/pooled-benchmark";
import { formatLevel, formatMoney, formatPercent, formatPercents, formatProbability, listOf } from "../../format";
import { isRefused } from "../../refusal";
import { ON_REVENUE } from "../caveats";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable, tabulate } from "../result-table";
import { notAssessableSentence } from "./clauses";

export const RETURN_BASES: Record<ReturnBasis, string> = {
  outcome: "The return is the plan's own.",
  curve: "The return allows for diminishing returns.",
  marginal: "The return is the marginal ROI, which holds for small changes only.",
};

const JOINT_DRAWS = "The channels' errors are taken at their worst together. Draws from one model would sharpen this.";

/** What the plan gains and whether that survives, for a reader with no statistics. */
export function planSentence({ outcome, standard }: PlanJudgement, currency?: string, face: Face = "pane"): string {
  if (isRefused(outcome)) return notAssessableSentence("The plan", say(outcome.refused, { face }));
  const { posterior, low, high, probability } = outcome.gain;
  const money = (amount: number): string => formatMoney(amount, currency);
  if (1 - probability > standard.confidence)
    return `The plan loses about ${money(-posterior.estimate)} (between ${money(-high)} and ${money(-low)}), even by the model's own figures.`;
  if (outcome.verdict === "not supported")
    return `The plan may gain or lose: between ${money(low)} and ${money(high)}. The chance of a gain is ${formatProbability(probability)}, and more than ${formatLevel(standard.confidence)} is needed.`;
  return `The plan gains about ${money(posterior.estimate)} (between ${money(low)} and ${money(high)}). ${survival(outcome)}`;
}

function survival({
  gain,
  benchmark,
  isOverturnedByBenchmark,
  underrated,
  priorDriven,
  checkedAgainst,
}: AssessedPlan): string {
  if (underrated.length > 0)
    return `But tests found that ${listOf(underrated, 3)}, which it cuts, earns far more than the model says, and that undoes the gain.`;
  const assumed =
    priorDriven.length > 0 &&
    `But the return of ${listOf(priorDriven, 3)} is mostly the modeller's starting assumption.`;
  if (gain.tippingPoint === undefined)
    return assumed || "It only cuts, so it gains even more if the model overstates those channels.";
  const [room, bias] = formatPercents(
    gain.tippingPoint,
    typeof benchmark?.bias === "number" ? benchmark.bias : undefined,
  );
  const holds =
    gain.tippingPoint === 0
      ? "That leaves no room for error in the model."
      : `That holds unless the model overstates the channels that receive money by over ${room}.`;
  const share = typeof benchmark?.bias === "number" && benchmark.bias < 1 ? bias : "their whole return";
  if (isOverturnedByBenchmark)
    return `${holds} Their checks show that the error could be ${share}, so do not count on it.`;
  const checked =
    checkedAgainst === "nothing"
      ? "There is no sound check yet on how large that error is."
      : `Their checks put that error at only ${share}.`;
  return `${holds} ${assumed || checked}`;
}

/** What else a reader should know of how the plan was judged. */
export function planNotes({ lines, outcome, notes }: PlanJudgement, face: Face = "pane"): string[] {
  const assessed = lines.flatMap(({ judgement }) => (isAssessed(judgement) ? judgement : []));
  const small = lines
    .filter(({ price }) => !isRefused(price) && price.basis === "marginal")
    .map(({ channel }) => channel);
  return [
    ...(small.length > 0
      ? [`For ${listOf(small, 3)} the return is the marginal ROI, which holds for small changes only.`]
      : []),
    ...(!isRefused(outcome) && outcome.gain.method !== "rows" && lines.length > 1 ? [JOINT_DRAWS] : []),
    ...(assessed.some(({ channel }) => channel.target !== undefined)
      ? ["Each conversion is valued at its target cost."]
      : []),
    ...(assessed.some(({ findings }) => findings.onRevenue) ? [ON_REVENUE] : []),
    ...notes.map((note) => say(note, { face })),
  ];
}

/** What one channel's change gains or loses. */
export function moveSentence({ channel, change, price }: PlanLine, currency?: string, face: Face = "pane"): string {
  if (isRefused(price)) return say(price.refused, { face });
  const move =
    change > 0 ? `Adding ${formatMoney(change, currency)} to` : `Taking ${formatMoney(-change, currency)} from`;
  return `${move} ${channel} ${price.gain < 0 ? "loses" : "gains"} about ${formatMoney(Math.abs(price.gain), currency)}. ${RETURN_BASES[price.basis]}`;
}

/** The result of PLAN: a row for each channel that changes, and then the whole. Its columns are public. */
export function planTable(plan: PlanJudgement, currency?: string, face: Face = "formula"): ResultTable {
  const { outcome } = plan;
  const ofPlan =
    (pick: (outcome: AssessedPlan) => ResultCell | undefined) =>
    (line?: PlanLine): ResultCell =>
      line ? NOT_SUPPLIED : isRefused(outcome) ? NOT_AVAILABLE : (pick(outcome) ?? NOT_SUPPLIED);
  const ofLine = ({ price }: PlanLine, figure: keyof Pick<PricedMove, "roi" | "gain">): ResultCell =>
    isRefused(price) ? NOT_AVAILABLE : price[figure];
  return tabulate<PlanLine | undefined>(
    {
      Channel: (line) => line?.channel ?? "Plan",
      Change: (line) => (line ?? plan).change,
      Return: (line) => (line ? ofLine(line, "roi") : NOT_SUPPLIED),
      Gain: (line) => (line ? ofLine(line, "gain") : ofPlan(({ gain }) => gain.posterior.estimate)()),
      Low: ofPlan(({ gain }) => gain.low),
      High: ofPlan(({ gain }) => gain.high),
      Probability: ofPlan(({ gain }) => gain.probability),
      "Tips on direction": ofPlan(({ gain }) => gain.tippingPoint),
      "Benchmark bias": ofPlan(({ benchmark, verdict }) => {
        if (benchmark?.partial && verdict !== "overturned") return undefined;
        return benchmark?.bias === "unbounded" ? NOT_AVAILABLE : benchmark?.bias;
      }),
      Verdict: (line) => (line ? NOT_SUPPLIED : isRefused(outcome) ? "not assessable" : outcome.verdict),
      Reading: (line) =>
        line
          ? moveSentence(line, currency, face)
          : [planSentence(plan, currency, face), ...planNotes(plan, face)].join(" "),
    },
    [...plan.lines, undefined],
  );
}

/** Whether one channel pays better than another, for a reader with no statistics. */
export function contestSentence({ first, second, lead }: Contest, { confidence }: Standard): string {
  const [one, other] = [first.channel.name, second.channel.name];
  const chance = formatProbability(lead.probability);
  if (1 - lead.probability > confidence) return `No: ${other} pays better. The chance that ${one} does is ${chance}.`;
  if (!(lead.probability > confidence))
    return `The model cannot tell them apart. The chance that ${one} pays better than ${other} is ${chance}, and more than ${formatLevel(confidence)} is needed.`;
  const room = lead.tippingPoint
    ? `unless its return is overstated by over ${formatPercent(lead.tippingPoint)} more than ${other}'s`
    : "with no room for error";
  const { benchmark } = first.channel;
  const doubt = reaches(benchmark, lead.tippingPoint ?? 0)
    ? ` ${one}'s own check shows that it could be, so do not count on it.`
    : "";
  return `In the model, ${one} pays better than ${other} (a chance of ${chance}), ${room}.${doubt}`;
}

/** The result of BEATS. Its labels are public. */
export function contestTable(contest: Contest, standard: Standard): ResultTable {
  const { probability, tippingPoint = 0, method } = contest.lead;
  return [
    ["Probability", probability],
    ["Tips on direction", tippingPoint],
    ["Reading", [contestSentence(contest, standard), ...(method === "rows" ? [] : [JOINT_DRAWS])].join(" ")],
  ];
}
