import type { StatedMove, StatedPlan } from "../reading/plan/read-plan";
import { type Message, attempt, isRefused, refuse } from "../refusal";
import type { ChannelFinder } from "./channel-index";
import { type PlanRow, checkIsForModel, checkOutcomes, checkSpends } from "./plan-checks";
import { DUST } from "./rooms";
import type { Study } from "./study";

/** One channel's change in spend. */
export interface Move {
  /** As the model names it. */
  channel: string;
  change: number;
  /** The spend that it is a change from. */
  current?: number;
  /** What the plan's own author expects of it, in revenue or conversions. */
  outcomeChange?: number;
}

export interface Plan {
  moves: Move[];
  notes: Message[];
  /** That wrote the model. */
  tool?: string;
}

/** A plan's moves, joined to the model's channels. */
export function planOf(study: Study, { moves, isPerPeriod, source }: StatedPlan, find: ChannelFinder): Plan {
  if (source) checkIsForModel(study, source, find);
  // A budget may list a line that the model lacks. That matters only if the plan changes it.
  const isIdle = ({ channel, change, share, current, planned = current }: StatedMove): boolean =>
    !change && !share && planned === current && isRefused(attempt(() => find(channel).name));
  const rows = moves.filter((move) => !isIdle(move)).map((move): PlanRow => ({ ...move, subject: find(move.channel) }));
  const twice = rows.find(({ subject }, i) => rows.findIndex((other) => other.subject === subject) < i);
  if (twice) refuse({ code: "channelTwiceInPlan", channel: twice.channel });
  if (source) checkSpends(rows, source, isPerPeriod);

  const hasCurrent = rows.some(({ current }) => current);
  const filled = rows.map((row): PlanRow => {
    const { subject } = row;
    const current = hasCurrent ? row.current : subject.spend;
    if (!source?.isAgainstModel || isRefused(subject) || current === undefined) return { ...row, current };
    return { ...row, current, currentOutcome: (current * subject.posterior.estimate) / (subject.target ?? 1) };
  });
  const priced = filled.map(moveOf);
  if (source) checkOutcomes(filled, priced, source);
  return { moves: priced, notes: isPerPeriod ? [{ code: "planPerPeriod" }] : [], tool: study.provenance?.tool };
}

function moveOf(row: PlanRow): Move {
  const { current, planned, share } = row;
  const channel = row.subject.name;
  if (share && !current && planned === undefined) refuse({ code: "shareWithoutSpend", channel });
  const stated = share ? share * (current ?? 0) : (row.change ?? 0);
  // A channel with a planned spend and no current one is new.
  const change = planned === undefined || (current === undefined && row.change) ? stated : planned - (current ?? 0);
  if (current !== undefined && -change > current * (1 + DUST))
    refuse({ code: "cutBeyondSpend", channel, cut: -change, spend: current });
  return {
    channel,
    // An optimiser leaves dust on the channels that it did not move.
    change: Math.abs(change) <= DUST * (current ?? 0) ? 0 : Math.max(change, -(current ?? Infinity)),
    current,
    outcomeChange: outcomeChangeOf(row),
  };
}

/** An empty outcome may arrive as 0, and would make a cut look free. So a 0 counts only where it can be true. */
function outcomeChangeOf(row: PlanRow): number | undefined {
  const { subject, current, planned, currentOutcome, plannedOutcome, outcomeChange } = row;
  const hasNoEffect = !isRefused(subject) && subject.posterior.estimate <= 0;
  const isReal = (outcome: number | undefined, spend: number | undefined): outcome is number =>
    outcome !== undefined && (outcome !== 0 || spend === 0 || hasNoEffect);
  if (isReal(currentOutcome, current) && isReal(plannedOutcome, planned)) return plannedOutcome - currentOutcome;
  return isReal(outcomeChange, undefined) ? outcomeChange : undefined;
}
