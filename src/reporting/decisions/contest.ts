import { isSound } from "../../bias/benchmark";
import type { Contest } from "../../decisions/beats";
import type { Assessed, StandardOfProof } from "../../decisions/judge";
import { FRAGILE_UP_TO } from "../../decisions/verdict";
import { formatLevel, formatPercent, formatProbability, listOf } from "../../format";
import { CONTEST_COLUMNS } from "../columns/decisions";
import { type ResultTable, tabulate } from "../result-table";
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
  const isAssumed = first.findings.priorDriven || second.findings.priorDriven;
  if (isOverturned || isAssumed) return "Only in the model";
  if ((lead.tippingPoint ?? 0) <= FRAGILE_UP_TO) return "Yes, with little room for error";
  return isChecked(first) ? "Yes" : "Yes, if the model is right";
}

function isChecked({ channel: { benchmark } }: Assessed): boolean {
  return benchmark !== undefined && isSound(benchmark);
}

/** Whether one channel pays better than another, for a reader with no statistics. */
export function contestSentence(contest: Contest, { confidence }: StandardOfProof): string {
  const { first, second, lead } = contest;
  const [one, other] = [first.channel.name, second.channel.name];
  const chance = formatProbability(lead.probability);
  if (1 - lead.probability > confidence)
    return `No: in the model, ${other} pays better. The chance that ${one} does is ${chance}.`;
  if (!(lead.probability > confidence))
    return `The model cannot tell them apart. The chance that ${one} pays better than ${other} is ${chance}, and more than ${formatLevel(confidence)} is needed.`;
  const room = lead.tippingPoint
    ? `unless its return is overstated by over ${formatPercent(lead.tippingPoint)} more than ${other}'s`
    : "with no room for error";
  return `In the model, ${one} pays better than ${other} (a chance of ${chance}), ${room}. ${leadChecked(contest)}`;
}

function leadChecked({ first, second, isOverturned }: Contest): string {
  const [one, other] = [first.channel.name, second.channel.name];
  if (isOverturned) return `${one}'s own check shows that the error could be that large, so do not count on it.`;
  const assumed = [first, second].filter(({ findings }) => findings.priorDriven).map(({ channel }) => channel.name);
  if (assumed.length > 0) return `But the return of ${listOf(assumed)} is mostly the modeller's starting assumption.`;
  return isChecked(first)
    ? `${one}'s own check puts the error below that.`
    : "There is no sound check yet on how large that error is.";
}

export function contestNotes({ lead }: Contest, tool?: string): string[] {
  return lead.method === "rows" ? [] : [worstCaseNote(tool)];
}

/** The result of BEATS, which the function turns on its side. */
export function contestTable(contest: Contest, standard: StandardOfProof, tool?: string): ResultTable {
  return tabulate(CONTEST_COLUMNS, [contest], {
    probability: ({ lead }) => lead.probability,
    tipsOnDirection: ({ lead }) => lead.tippingPoint ?? 0,
    reading: () => [contestSentence(contest, standard), ...contestNotes(contest, tool)].join(" "),
  });
}
