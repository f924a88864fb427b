import { isAssessed } from "../../decisions/judge";
import type { AssessedPlan, PlanJudgement, PlanLine } from "../../decisions/plan";
import type { PricedMove, ReturnBasis } from "../../decisions/plan-returns";
import { isFavourable } from "../../decisions/verdict";
import { formatLevel, formatMoney, formatPercent, formatPercents, formatProbability, listOf } from "../../format";
import { isRefused } from "../../refusal";
import { ON_REVENUE } from "../caveats";
import { PLAN_COLUMNS } from "../columns/decisions";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type FigureCell, type ResultTable, tabulate } from "../result-table";
import { notAssessableSentence } from "./clauses";

const RETURN_BASES: Record<ReturnBasis, string> = {
  outcome: "The return is the plan's own.",
  curve: "The return allows for diminishing returns.",
  overruled: "The plan's own outcomes flatter it, so the return allows for diminishing returns instead.",
  worst: "With no curve of diminishing returns, the return is the least favourable that the figures allow.",
};

/** A model has seldom seen a channel's spend this far above its own. */
const FAR_RISE = 0.5;

/** Said wherever channels are combined without draws from one set. Robyn has none to give. */
export function worstCaseNote(tool: string | undefined): string {
  const cause = "The channels' errors are taken at their worst together.";
  return tool === "Robyn" ? cause : `${cause} Draws from one model would sharpen this.`;
}

/** What a model with no marginal ROI lacks, before any move has been tried. */
export function noMarginalSentence(channels: string[], areAll: boolean): string {
  const whose = areAll ? "" : ` for ${listOf(channels, 3)}`;
  return `The model's table gives no return on extra spend (marginal ROI)${whose}. A move needs it, since the average return overstates what more money brings. Ask your modeller for a Marginal ROI column, or use an optimiser's plan that gives current and planned revenue.`;
}

/** The gain in a few words, which are no surer than the verdict. */
export function gainHeadline({ gain, verdict, loses }: AssessedPlan, currency?: string): string {
  const amount = formatMoney(Math.abs(gain.posterior.estimate), currency);
  if (loses) return `Loses about ${amount}`;
  if (verdict === "not supported") return "May gain or lose";
  return isFavourable(verdict) ? `Gains about ${amount}` : `Claims about ${amount}`;
}

/** What the plan gains and whether that survives, for a reader with no statistics. */
export function planSentence({ outcome, standard }: PlanJudgement, currency: string | undefined, face: Face): string {
  if (isRefused(outcome)) return notAssessableSentence("The plan", say(outcome.refused, { face }));
  const { posterior, low, high, probability } = outcome.gain;
  const money = (amount: number): string => formatMoney(amount, currency);
  if (outcome.loses)
    return `The plan loses about ${money(-posterior.estimate)} (between ${money(-high)} and ${money(-low)}), even by the model's own figures.`;
  if (outcome.verdict === "not supported")
    return `The plan may gain or lose: between ${money(low)} and ${money(high)}. The chance of a gain is ${formatProbability(probability)}, and more than ${formatLevel(standard.confidence)} is needed.`;
  return `The plan gains about ${money(posterior.estimate)} (between ${money(low)} and ${money(high)}). ${survival(outcome)}`;
}

/** What `planSentence` adds for a reader who already sees the gain and its range. */
export function planExplanation(plan: PlanJudgement, currency?: string): string {
  const { outcome } = plan;
  return isRefused(outcome) || outcome.verdict === "not supported"
    ? planSentence(plan, currency, "pane")
    : survival(outcome);
}

function survival({ gain, benchmark, isOverturnedByBenchmark, priorDriven, checkedAgainst }: AssessedPlan): string {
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

/** Where the plan goes further than the model's returns can be trusted. */
export function planCautions({ lines }: PlanJudgement): string[] {
  const named = (applies: (line: PlanLine) => boolean): string =>
    listOf(
      lines.filter(applies).map(({ channel }) => channel),
      3,
    );
  const far = named(({ change, current }) => current !== undefined && change > FAR_RISE * current);
  return [
    far &&
      `It raises ${far} by over ${formatPercent(FAR_RISE)}, which may be past any spend that the model has seen. Move in steps.`,
  ].filter(Boolean);
}

/** What else a reader should know of how the plan was judged. */
export function planNotes(plan: PlanJudgement, face: Face): string[] {
  return [...planCautions(plan), ...methodNotes(plan, face)];
}

/** The notes that are no cautions. */
export function methodNotes({ lines, outcome, notes, tool }: PlanJudgement, face: Face): string[] {
  const assessed = lines.flatMap(({ judgement }) => (isAssessed(judgement) ? judgement : []));
  return [
    ...(!isRefused(outcome) && outcome.gain.method !== "rows" && lines.length > 1 ? [worstCaseNote(tool)] : []),
    ...(assessed.some(({ channel }) => channel.target !== undefined)
      ? ["Each conversion is valued at its target cost."]
      : []),
    ...(assessed.some(({ findings }) => findings.onRevenue) ? [ON_REVENUE] : []),
    ...notes.map((note) => say(note, { face })),
  ];
}

/** What one channel's change gains or loses. */
export function moveSentence({ channel, change, price }: PlanLine, currency: string | undefined, face: Face): string {
  if (isRefused(price)) return say(price.refused, { face });
  const move =
    change > 0 ? `Adding ${formatMoney(change, currency)} to` : `Taking ${formatMoney(-change, currency)} from`;
  return `${move} ${channel} ${price.gain < 0 ? "loses" : "gains"} about ${formatMoney(Math.abs(price.gain), currency)}. ${RETURN_BASES[price.basis]}`;
}

/** The result of PLAN: a row for each channel that changes, and then the whole. */
export function planTable(plan: PlanJudgement, currency: string | undefined, face: Face): ResultTable {
  const { outcome } = plan;
  const ofPlan =
    (pick: (outcome: AssessedPlan) => FigureCell) =>
    (line?: PlanLine): FigureCell =>
      line ? undefined : isRefused(outcome) ? NOT_AVAILABLE : pick(outcome);
  const ofLine = ({ price }: PlanLine, figure: keyof Pick<PricedMove, "roi" | "gain">): FigureCell =>
    isRefused(price) ? NOT_AVAILABLE : price[figure];
  return tabulate(PLAN_COLUMNS, [...plan.lines, undefined], {
    channel: (line) => line?.channel ?? "Plan",
    change: (line) => (line ?? plan).change,
    return: (line) => (line ? ofLine(line, "roi") : undefined),
    gain: (line) => (line ? ofLine(line, "gain") : ofPlan(({ gain }) => gain.posterior.estimate)()),
    low: ofPlan(({ gain }) => gain.low),
    high: ofPlan(({ gain }) => gain.high),
    probability: ofPlan(({ gain }) => gain.probability),
    tipsOnDirection: ofPlan(({ gain }) => gain.tippingPoint),
    benchmarkBias: ofPlan(({ benchmark, verdict }) => {
      if (benchmark?.partial && verdict !== "overturned") return undefined;
      return benchmark?.bias === "unbounded" ? NOT_AVAILABLE : benchmark?.bias;
    }),
    verdict: (line) => (line ? undefined : isRefused(outcome) ? "not assessable" : outcome.verdict),
    reading: (line) =>
      line
        ? moveSentence(line, currency, face)
        : [planSentence(plan, currency, face), ...planNotes(plan, face)].join(" "),
  });
}
