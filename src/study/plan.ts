import { sum } from "../numerics/moments";
import type { StatedMove, StatedPlan } from "../reading/plan/read-plan";
import { type Message, attempt, isRefused, refuse } from "../refusal";
import type { ChannelFinder } from "./channel-index";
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

/** A row of a plan beside the model's channel. */
interface Row extends StatedMove {
  subject: Study["channels"][number];
}

/** With spends above this, a change of 0.15 is a cell formatted as 15%. */
export const LARGE_SPEND = 1000;
/** A planned total this close to the model's covers the same period. */
const SAME_PERIOD = 1.25;
/** A plan's return on current spend that is this many times off the model's is in other units. */
const OTHER_UNITS = 10;
/** An optimiser leaves dust on the channels that it did not move. */
const DUST = 1e-9;

/** A plan's moves, joined to the model's channels. */
export function planOf(study: Study, { moves, isPerPeriod }: StatedPlan, find: ChannelFinder): Plan {
  // A budget may list a line that the model lacks. That matters only if the plan changes it.
  const isIdle = ({ channel, change, share, current, planned = current }: StatedMove): boolean =>
    !change && !share && planned === current && isRefused(attempt(() => find(channel).name));
  const rows = moves.filter((move) => !isIdle(move)).map((move): Row => ({ ...move, subject: find(move.channel) }));
  const twice = rows.find(({ subject }, i) => rows.findIndex((other) => other.subject === subject) < i);
  if (twice) refuse({ code: "channelTwiceInPlan", channel: twice.channel });
  checkOutcomeUnits(rows);

  const notes: Message[] = isPerPeriod ? [{ code: "planPerPeriod" }] : [];
  const hasCurrent = rows.some(({ current }) => current);
  if (!hasCurrent && rows.some(({ planned, change }) => planned !== undefined && change === undefined))
    checkSamePeriod(rows);
  const filled = rows.map((row) => ({ ...row, current: hasCurrent ? row.current : row.subject.spend }));
  const changed = filled.filter(({ change }) => change);
  const areShares =
    changed.some(({ change = 0 }) => !Number.isInteger(change)) &&
    changed.every(
      ({ change = 0, current = 0, planned }) =>
        Math.abs(change) <= 2 && current >= LARGE_SPEND && planned === undefined,
    );
  if (areShares) notes.push({ code: "planReadAsPercent" });
  return {
    moves: filled.map((row) => moveOf(areShares ? { ...row, share: row.change, change: undefined } : row)),
    notes,
    tool: study.provenance?.tool,
  };
}

function moveOf(row: Row): Move {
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
    change: Math.abs(change) <= DUST * (current ?? 0) ? 0 : Math.max(change, -(current ?? Infinity)),
    current,
    outcomeChange: outcomeChangeOf(row),
  };
}

/** An empty outcome may arrive as 0, and would make a cut look free. So a 0 counts only where it can be true. */
function outcomeChangeOf({
  subject,
  current,
  planned,
  currentOutcome,
  plannedOutcome,
  outcomeChange,
}: Row): number | undefined {
  const hasNoEffect = !isRefused(subject) && subject.posterior.estimate <= 0;
  const isReal = (outcome: number | undefined, spend: number | undefined): outcome is number =>
    outcome !== undefined && (outcome !== 0 || spend === 0 || hasNoEffect);
  if (isReal(currentOutcome, current) && isReal(plannedOutcome, planned)) return plannedOutcome - currentOutcome;
  return isReal(outcomeChange, undefined) ? outcomeChange : undefined;
}

/** A year's plan set against three years' spend would look like a deep cut. */
function checkSamePeriod(rows: Row[]): void {
  const [planned, current] = [
    sum(rows.map((row) => row.planned ?? 0)),
    sum(rows.map(({ subject }) => subject.spend ?? NaN)),
  ];
  if (!(planned <= current * SAME_PERIOD && current <= planned * SAME_PERIOD)) refuse({ code: "planWithoutCurrent" });
}

/** Outcomes in thousands, or in conversions beside a model of revenue, would price every move wrongly. */
function checkOutcomeUnits(rows: Row[]): void {
  const known = rows.flatMap(({ subject, current, currentOutcome }) =>
    !isRefused(subject) && current && currentOutcome
      ? { plan: currentOutcome * (subject.target ?? 1), model: current * subject.posterior.estimate }
      : [],
  );
  const ratio = sum(known.map(({ plan }) => plan)) / sum(known.map(({ model }) => model));
  if (ratio > OTHER_UNITS || (ratio > 0 && ratio < 1 / OTHER_UNITS)) refuse({ code: "planOutcomeUnits", ratio });
}
