import { isAfterTests } from "../../decisions/after-tests";
import { isAssessed } from "../../decisions/judge";
import {
  type AssessedPlan,
  FAR_RISE,
  type PlanJudgement,
  type PlanLine,
  isCutAtWorst,
  isFarRise,
} from "../../decisions/plan";
import type { ReturnBasis } from "../../decisions/plan-returns";
import { isFavourable } from "../../decisions/verdict";
import { formatLevel, formatMoney, formatPercent, formatPercents, formatProbability, listOf } from "../../format";
import { isRefused } from "../../refusal";
import { ON_REVENUE } from "../caveats";
import { PLAN_COLUMNS } from "../columns/decisions";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type ResultTable, type Row, blankRow, tabulate } from "../result-table";
import { afterTestsSentences } from "./after-tests";
import { notAssessableSentence } from "./clauses";

const RETURN_BASES: Record<ReturnBasis, string> = {
  outcome: "The return is the plan's own.",
  curve: "The return allows for diminishing returns.",
  overruled: "The plan's own outcomes flatter it, so the return allows for diminishing returns instead.",
  worst: "With no curve of diminishing returns, the return is the least favourable that the figures allow.",
};

/** Said wherever channels are combined without draws from one set. Robyn has none to give, and nor has a test. */
export function worstCaseNote(tool: string | undefined, isTested: boolean): string {
  const cause = "The channels' errors are taken at their worst together.";
  return tool === "Robyn" || isTested ? cause : `${cause} Draws from one model would sharpen this.`;
}

function namesWhere({ lines }: PlanJudgement, applies: (line: PlanLine) => unknown): string {
  const names = lines.filter(applies).map(({ channel }) => channel);
  return listOf(names, 3);
}

function isTested({ price }: PlanLine): boolean {
  return !isRefused(price) && isAfterTests(price.figure);
}

function hasBasis(basis: ReturnBasis): (line: PlanLine) => boolean {
  return ({ price }) => !isRefused(price) && price.basis === basis;
}

/** What a model with no marginal ROI lacks, before any move has been tried. */
export function noMarginalSentence(channels: string[], areAll: boolean): string {
  const whose = areAll ? "" : ` for ${listOf(channels, 3)}`;
  return `The model's table gives no return on extra spend (marginal ROI)${whose}. A raise needs it, since the average return overstates what more money brings. A cut is priced at the most that it could lose. Ask your modeller for a Marginal ROI column, or use an optimiser's plan that gives current and planned revenue.`;
}

/** The gain in a few words, which are no surer than the verdict. */
export function gainHeadline({ gain, verdict, loses }: AssessedPlan, currency?: string): string {
  const amount = formatMoney(Math.abs(gain.posterior.estimate), currency);
  if (loses) return `Loses about ${amount}`;
  if (verdict === "not supported") return "May gain or lose";
  return isFavourable(verdict) ? `Gains about ${amount}` : `Claims about ${amount}`;
}

/** What the plan gains and whether that survives, for a reader with no statistics. */
export function planSentence(plan: PlanJudgement, currency: string | undefined, face: Face): string {
  const { outcome, standard } = plan;
  if (isRefused(outcome)) return notAssessableSentence("The plan", say(outcome.refused, { face }));
  const { posterior, low, high, probability } = outcome.gain;
  const money = (amount: number): string => formatMoney(amount, currency);
  if (outcome.verdict !== "not supported")
    return `The plan gains about ${money(posterior.estimate)} (between ${money(low)} and ${money(high)}). ${survival(outcome, plan)}`;
  if (outcome.loses)
    return `The plan loses about ${money(-posterior.estimate)} (between ${money(-high)} and ${money(-low)})${lossCause(plan)}`;
  if (isLossAtWorst(plan))
    return `The plan is not shown to gain. At worst it loses about ${money(-posterior.estimate)}.`;
  return `The plan may gain or lose: between ${money(low)} and ${money(high)}. The chance of a gain is ${formatProbability(probability)}, and more than ${formatLevel(standard.confidence)} is needed.`;
}

/** Its figures show a loss, which may only come of pricing a cut at the most that it could lose. */
function isLossAtWorst({ lines, outcome }: PlanJudgement): boolean {
  return !isRefused(outcome) && outcome.gain.posterior.estimate < 0 && lines.some(isCutAtWorst);
}

/** A cut that loses although a smaller one would gain, as the channel's action may say. */
function isCutTooDeep({ change, price, judgement }: PlanLine): boolean {
  if (change > 0 || isRefused(price) || price.basis === "worst" || !isAssessed(judgement)) return false;
  return price.gain < 0 && price.figure.posterior.estimate < judgement.channel.breakEven;
}

/** The names of such cuts: those priced along a curve, and those priced by the plan's own outcomes. */
function deepCutsIn(plan: PlanJudgement): { deep: string; own: string } {
  const names = (isOwn: boolean): string =>
    namesWhere(plan, (line) => isCutTooDeep(line) && hasBasis("outcome")(line) === isOwn);
  return { deep: names(false), own: names(true) };
}

/** Ends a sentence with the changes that lose, so that a sound cut beside them is not taken for the cause. */
function lossCause(plan: PlanJudgement): string {
  const losing = (applies: (line: PlanLine) => boolean): string =>
    namesWhere(plan, (line) => !isRefused(line.price) && line.price.gain < 0 && applies(line));
  const [raised, cut] = [losing(({ change }) => change > 0), losing((line) => line.change < 0 && !isCutTooDeep(line))];
  const { deep, own } = deepCutsIn(plan);
  const causes = [
    raised && `adding to ${raised}`,
    cut && `cutting ${cut}`,
    deep && `cutting ${deep} this deeply`,
    own && `its own outcomes for ${own}`,
  ].filter(Boolean);
  return `${plan.lines.some(isTested) ? " after tests" : ", even with no hidden bias"}. The loss comes from ${causes.join(", and from ")}.`;
}

/** The plan's verdict, in the word that stands beside it everywhere else, and then why. It opens a review. */
export function planPoint(
  plan: PlanJudgement,
  currency?: string,
  subject: string = "The plan",
): { lead: string; detail: string } {
  const { outcome } = plan;
  if (isRefused(outcome)) return { lead: `${subject} is not assessable.`, detail: "Do not count on it." };
  const { verdict, checkedAgainst, gain } = outcome;
  const amount = `about ${formatMoney(Math.abs(gain.posterior.estimate), currency)}`;
  const hasTests = plan.lines.some(isTested);
  const claim = hasTests ? `After tests it gains ${amount}` : `The model has it gain ${amount}`;
  const told = (detail: string, caveat: string = ""): { lead: string; detail: string } => ({
    lead: `${subject} is ${verdict}${caveat}.`,
    detail,
  });
  if (outcome.loses) return told(`It loses ${amount}${lossCause(plan)}`);
  if (isLossAtWorst(plan))
    return told(`The model does not say what a cut would save. At worst the plan loses ${amount}.`);
  if (verdict === "not supported") return told("It may gain or lose, even with no hidden bias.");
  if (verdict === "overturned") return told(`${claim}, but its checks could undo that.`);
  if (verdict === "prior-driven") return told(`Its gain of ${amount} rests on the modeller's assumptions.`);
  if (!plan.lines.some(({ change }) => change > 0)) return told(`It only cuts, and gains ${amount}.`);
  if (checkedAgainst === "nothing") {
    const unchecked = hasTests ? "not every channel that receives money has been checked" : "nothing has checked that";
    return told(`${claim}, but ${unchecked}.`, verdict === "fragile" ? " and unchecked" : ", but unchecked");
  }
  const narrowly = verdict === "fragile" ? ", with little room for error" : "";
  return told(
    checkedAgainst === "experiment"
      ? `${claim}${narrowly}.`
      : `It gains ${amount}, and survives the errors that its checks suggest${narrowly}.`,
  );
}

/** What `planSentence` adds for a reader who already sees the gain and its range. */
export function planExplanation(plan: PlanJudgement, currency?: string): string {
  const { outcome } = plan;
  return isRefused(outcome) || outcome.verdict === "not supported"
    ? planSentence(plan, currency, "pane")
    : survival(outcome, plan);
}

function survival(outcome: AssessedPlan, plan: PlanJudgement): string {
  const { gain, benchmark, isOverturnedByBenchmark, priorDriven, checkedAgainst } = outcome;
  const { tippingPoint = 1 } = gain;
  const assumed =
    priorDriven.length > 0 &&
    `But the return of ${listOf(priorDriven, 3)} is mostly the modeller's starting assumption.`;
  if (!plan.lines.some(({ change }) => change > 0))
    return assumed || "It only cuts, so it gains even more if the model overstates those channels.";
  const [room, bias] = formatPercents(tippingPoint, typeof benchmark?.bias === "number" ? benchmark.bias : undefined);
  const holds =
    tippingPoint === 0
      ? "That leaves no room for error in the model."
      : tippingPoint === 1
        ? "That holds however far the model overstates the channels that receive money."
        : `That holds unless the model overstates the channels that receive money by over ${room}.`;
  const share = typeof benchmark?.bias === "number" && benchmark.bias < 1 ? bias : "their whole return";
  if (isOverturnedByBenchmark)
    return `${holds} Their checks show that the error could be ${share}, so do not count on it.`;
  const tested = namesWhere(plan, (line) => line.change > 0 && isTested(line));
  const checked = {
    experiment: `The return of ${tested} rests on tests.`,
    benchmark: tippingPoint === 1 ? "" : `Their checks put that error at only ${share}.`,
    nothing:
      tippingPoint === 1
        ? ""
        : `There is no sound check yet on how large that error is${tested ? " for all of them" : ""}.`,
  }[checkedAgainst];
  return `${holds} ${assumed || checked}`.trim();
}

/** Where the plan goes further than the model's returns can be trusted. */
export function planCautions(plan: PlanJudgement): string[] {
  const [far, atWorst, overruled] = [isFarRise, isCutAtWorst, hasBasis("overruled")].map((applies) =>
    namesWhere(plan, applies),
  );
  const { deep, own } = deepCutsIn(plan);
  return [
    far &&
      `It raises ${far} by over ${formatPercent(FAR_RISE)}, which may be past any spend that the model has seen, so it is at best fragile. Move in steps.`,
    atWorst &&
      `With no return on extra spend above 0, the cut in ${atWorst} is priced at the most that it could lose, so it may do better.`,
    deep && `A smaller cut in ${deep} would gain. This one reaches spend that pays.`,
    own && `A small cut in ${own} should gain, but the plan's own outcomes have this one lose.`,
    overruled &&
      `The plan's own outcomes for ${overruled} are better than diminishing returns allow, so they were not used.`,
  ].filter(Boolean);
}

/** What else a reader should know of how the plan was judged. */
export function planNotes(plan: PlanJudgement, face: Face): string[] {
  return [...planCautions(plan), ...methodNotes(plan, face)];
}

/** The notes that are no cautions. */
export function methodNotes(plan: PlanJudgement, face: Face): string[] {
  const { lines, outcome, notes, tool } = plan;
  const assessed = lines.flatMap(({ judgement }) => (isAssessed(judgement) ? judgement : []));
  const own = namesWhere(plan, hasBasis("outcome"));
  const isScaled = lines.some((line) => hasBasis("outcome")(line) && isTested(line));
  return [
    ...assessed.flatMap(afterTestsSentences),
    ...(own
      ? [`The outcomes of ${own} are the plan's own${isScaled ? ", scaled as tests scaled the model" : ""}.`]
      : []),
    ...(!isRefused(outcome) && outcome.gain.method !== "rows" && lines.length > 1
      ? [worstCaseNote(tool, lines.some(isTested))]
      : []),
    ...(assessed.some(({ channel }) => channel.target !== undefined)
      ? ["Each conversion is valued at its target cost."]
      : []),
    ...(assessed.some(({ findings }) => findings.onRevenue) ? [ON_REVENUE] : []),
    ...notes.map((note) => say(note, { face })),
  ];
}

/** One channel's change as it was read, and what it gains or loses. */
export function moveSentence(
  { channel, change, current, price }: PlanLine,
  currency: string | undefined,
  face: Face,
): string {
  const from = current === undefined ? "" : `, from ${formatMoney(current, currency)}`;
  const move = `${channel}: ${change > 0 ? "up" : "down"} ${formatMoney(Math.abs(change), currency)}${from}.`;
  if (isRefused(price)) return `${move} ${say(price.refused, { face })}`;
  const result = price.gain >= 0 ? "gains" : change < 0 && price.basis === "worst" ? "loses at most" : "loses";
  return `${move} That ${result} about ${formatMoney(Math.abs(price.gain), currency)}${isAfterTests(price.figure) ? ", after tests" : ""}. ${RETURN_BASES[price.basis]}`;
}

/** The cells of the plan as a whole, in PLAN and in ALLOCATE. */
export function planCells({
  gain,
  benchmark,
  verdict,
}: AssessedPlan): Omit<Row<typeof PLAN_COLUMNS>, "channel" | "change" | "return" | "reading"> {
  const { posterior, low, high, probability, tippingPoint } = gain;
  const bias = benchmark?.partial && verdict !== "overturned" ? undefined : benchmark?.bias;
  const benchmarkBias = bias === "unbounded" ? NOT_AVAILABLE : bias;
  return { gain: posterior.estimate, low, high, probability, tipsOnDirection: tippingPoint, benchmarkBias, verdict };
}

/** The result of PLAN: a row for each channel that changes, and then the whole. */
export function planTable(plan: PlanJudgement, currency: string | undefined, face: Face): ResultTable {
  const { lines, outcome } = plan;
  const ofLines = lines.map((line) => {
    const { channel, change, price } = line;
    const { roi, gain } = isRefused(price) ? { roi: NOT_AVAILABLE, gain: NOT_AVAILABLE } : price;
    return { channel, change, return: roi, gain, reading: moveSentence(line, currency, face) };
  });
  const ofPlan = {
    ...(isRefused(outcome)
      ? { ...blankRow(PLAN_COLUMNS, NOT_AVAILABLE), verdict: "not assessable" as const }
      : planCells(outcome)),
    channel: "Plan",
    change: plan.change,
    return: undefined,
    reading: [planSentence(plan, currency, face), ...planNotes(plan, face)].join(" "),
  };
  return tabulate(PLAN_COLUMNS, [...ofLines, ofPlan], (row) => ({ ...blankRow(PLAN_COLUMNS), ...row }));
}
