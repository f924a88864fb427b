import { isSound } from "../../bias/benchmark";
import { isAfterTests, restsOnTests } from "../../decisions/after-tests";
import type { Contest } from "../../decisions/beats";
import { type Assessed, type StandardOfProof, restsOnPrior } from "../../decisions/judge";
import { FRAGILE_UP_TO } from "../../decisions/verdict";
import { formatLevel, formatPercent, formatProbability, listOf } from "../../format";
import { CONTEST_COLUMNS } from "../columns/decisions";
import { type ResultTable, tabulate } from "../result-table";
import { afterTestsSentence, threeFigures } from "./after-tests";
import { worstCaseNote } from "./plan";

export const PAST_RETURNS =
  "This compares what past spend returned. The better channel is not always the better place for more money.";

/** The answer in a few words. */
export function contestHeadline(
  { first, second, lead, isOverturned }: Contest,
  { confidence }: StandardOfProof,
): string {
  if (1 - lead.probability > confidence) return "No";
  if (!(lead.probability > confidence)) return "Too close to tell";
  if (isOverturned || [first, second].some(isAssumed)) return "Only in the model";
  if ((lead.tippingPoint ?? 1) <= FRAGILE_UP_TO) return "Yes, with little room for error";
  return isChecked(first) ? "Yes" : "Yes, if the model is right";
}

function isChecked({ channel: { benchmark }, afterTests }: Assessed): boolean {
  return restsOnTests(afterTests.roi) || (benchmark !== undefined && isSound(benchmark));
}

function isAssumed(judgement: Assessed): boolean {
  return restsOnPrior(judgement, judgement.afterTests.roi);
}

function isTested({ first, second }: Contest): boolean {
  return [first, second].some(({ afterTests }) => isAfterTests(afterTests.roi));
}

/** Whether one channel pays better than another, for a reader with no statistics. */
export function contestSentence(contest: Contest, { confidence }: StandardOfProof): string {
  const { first, second, lead } = contest;
  const [one, other] = [first.channel.name, second.channel.name];
  const chance = formatProbability(lead.probability);
  const basis = isTested(contest) ? "After tests" : "In the model";
  if (1 - lead.probability > confidence)
    return `No: ${basis.toLowerCase()}, ${other} pays better. The chance that ${one} does is ${chance}.`;
  if (!(lead.probability > confidence))
    return `The figures cannot tell them apart. The chance that ${one} pays better than ${other} is ${chance}, and more than ${formatLevel(confidence)} is needed.`;
  const claim = `${basis}, ${one} pays better than ${other} (a chance of ${chance})`;
  const { tippingPoint = 1 } = lead;
  const room =
    tippingPoint === 1
      ? "however far the model overstates it"
      : tippingPoint > 0
        ? `unless the model overstates it by over ${formatPercent(tippingPoint)} more than ${other}`
        : "with no room for error";
  return `${claim}, ${room}. ${leadChecked(contest)}`;
}

function leadChecked({ first, second, isOverturned }: Contest): string {
  const one = first.channel.name;
  if (isOverturned) return `${one}'s own check shows that the error could be that large, so do not count on it.`;
  const assumed = [first, second].filter(isAssumed).map(({ channel }) => channel.name);
  if (assumed.length > 0) return `But the return of ${listOf(assumed)} is mostly the modeller's starting assumption.`;
  if (restsOnTests(first.afterTests.roi)) return `${one}'s return rests on its own test.`;
  return isChecked(first)
    ? `${one}'s own check puts the error below that.`
    : "There is no sound check yet on how large that error is.";
}

export function contestNotes(contest: Contest, tool?: string): string[] {
  const tested = [contest.first, contest.second].flatMap((judgement) =>
    threeFigures(judgement)
      .filter(({ kind }) => kind === "whole")
      .map((figures) => afterTestsSentence(figures, judgement)),
  );
  return contest.lead.method === "rows" ? tested : [...tested, worstCaseNote(tool, isTested(contest))];
}

/** The result of BEATS, which the function turns on its side. */
export function contestTable(contest: Contest, standard: StandardOfProof, tool?: string): ResultTable {
  return tabulate(CONTEST_COLUMNS, [contest.lead], ({ probability, tippingPoint = 1 }) => ({
    probability,
    tipsOnDirection: probability > standard.confidence ? tippingPoint : 0,
    reading: [contestSentence(contest, standard), ...contestNotes(contest, tool)].join(" "),
  }));
}
