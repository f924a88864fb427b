import { sum } from "../numerics/moments";
import type { PlanSource, StatedMove } from "../reading/plan/read-plan";
import { areOneCurrency } from "../reading/vocabulary/units";
import { attempt, isRefused, refuse } from "../refusal";
import type { ChannelFinder } from "./channel-index";
import type { Study } from "./study";

// A plan's figures are set against the model whatever their headers say, which catches the spellings that no list has.

/** A row of a plan beside the model's channel. */
export interface PlanRow extends StatedMove {
  subject: Study["channels"][number];
}

/** Changes that are all under this share of their spends are more likely in thousands, or percentages. */
const LEAST_CHANGE = 0.001;
/** A planned total this close to the model's covers the same period. */
const SAME_PERIOD = 1.25;
/** A planned total this many times off the plan's own current one is in another unit. */
const OTHER_SCALE = 50;
/** A plan's return on current spend that is this many times off the model's is in other units. */
const OTHER_UNITS = 10;
/** What a change can plausibly return, as multiples of its channel's ROI. */
const RETURNS = { least: 0.005, most: 3 };

/** Whether the table is a plan for this model at all: from its optimiser, in its currency, and with one column of channels. */
export function checkIsForModel({ provenance }: Study, source: PlanSource, find: ChannelFinder): void {
  const { model, currency, columns, otherWords, isConfirmed } = source;
  if (model && provenance?.model && model !== provenance.model && !isConfirmed)
    refuse({ code: "fromOtherModel", what: "plan", theirs: model, ours: provenance.model });
  const spend = columns.change ?? columns.planned ?? columns.increase ?? columns.decrease;
  if (spend && currency && provenance?.currency && !areOneCurrency(currency, provenance.currency))
    refuse({ code: "twoCurrencies", label: spend.label, currencies: [currency, provenance.currency] });
  const isChannel = (name: string): boolean => !isRefused(attempt(() => find(name).name));
  const naming = otherWords.find(({ texts }) => texts.length > 0 && texts.every(isChannel));
  if (naming) refuse({ code: "columnUnclear", what: "plan", id: naming.id, label: naming.label, holds: "words" });
}

export function checkSpends(rows: PlanRow[], { columns, hasBlankZeros }: PlanSource, isPerPeriod: boolean): void {
  if (!rows.some(({ current }) => current)) {
    if (rows.some(({ planned, change }) => planned !== undefined && change === undefined))
      checkSamePeriod(rows, columns.planned);
  } else {
    const gap = rows.find(({ current, subject, planned, change, share, isCurrentGiven }) => {
      const isEmpty = current === undefined || (current === 0 && hasBlankZeros && !isPerPeriod && !isCurrentGiven);
      return isEmpty && subject.spend && (planned || change || share);
    });
    if (gap) refuse({ code: "currentSpendEmpty", channel: gap.channel, spend: Number(gap.subject.spend) });
  }
  const [current, planned] = (["current", "planned"] as const).map((side) => sum(rows.map((row) => row[side] ?? 0)));
  const isOff = current > 0 && planned > 0 && Math.abs(Math.log(planned / current)) > Math.log(OTHER_SCALE);
  const smaller = planned < current ? columns.planned : columns.current;
  if (isOff && smaller && !smaller.isScaleStated)
    refuse({ code: "planTooSmall", ids: [smaller.id], label: smaller.label, areChanges: false });

  const changed = rows.filter(({ change }) => change);
  const areTiny = changed.every(
    ({ change = 0, planned, current, subject }) =>
      planned === undefined && Math.abs(change) < LEAST_CHANGE * (current || subject.spend || 0),
  );
  const bare = [columns.change, columns.increase, columns.decrease].flatMap((column) =>
    column && !column.isScaleStated && !column.isPercent ? column : [],
  );
  if (changed.length > 0 && areTiny && bare.length > 0)
    refuse({ code: "planTooSmall", ids: bare.map(({ id }) => id), label: bare[0].label, areChanges: true });
}

/** Outcomes in thousands, in percent, or in conversions beside a model of revenue would price every move wrongly. */
export function checkOutcomes(
  rows: PlanRow[],
  moves: { channel: string; change: number; outcomeChange?: number }[],
  { columns, isConfirmed }: PlanSource,
): void {
  if (isConfirmed) return;
  const ids = [columns.currentOutcome, columns.plannedOutcome, columns.outcomeChange].flatMap(
    (column) => column?.id ?? [],
  );
  const known = rows.flatMap(({ subject, current, currentOutcome }) =>
    !isRefused(subject) && current && currentOutcome
      ? { plan: currentOutcome * (subject.target ?? 1), model: current * subject.posterior.estimate }
      : [],
  );
  const ratio = sum(known.map(({ plan }) => plan)) / sum(known.map(({ model }) => model));
  if (ratio > OTHER_UNITS || (ratio > 0 && ratio < 1 / OTHER_UNITS)) refuse({ code: "planOutcomeUnits", ratio, ids });
  moves.forEach(({ channel, change, outcomeChange }, i) => {
    const { subject } = rows[i];
    if (!change || !outcomeChange || isRefused(subject)) return;
    const [own, roi] = [(outcomeChange * (subject.target ?? 1)) / change, subject.posterior.estimate];
    if (own > RETURNS.most * (roi > 0 ? roi : subject.breakEven || Infinity) || Math.abs(own) < RETURNS.least * roi)
      refuse({ code: "planReturnImplausible", channel, own, roi, ids });
  });
}

/** A year's plan set against three years' spend would look like a deep cut. */
function checkSamePeriod(rows: PlanRow[], column: { id: string } | undefined): void {
  const planned = sum(rows.map((row) => row.planned ?? 0));
  const current = sum(rows.map(({ subject }) => subject.spend ?? NaN));
  if (!(planned <= current * SAME_PERIOD && current <= planned * SAME_PERIOD))
    refuse({ code: "planWithoutCurrent", id: planned * OTHER_SCALE < current ? column?.id : undefined });
}
