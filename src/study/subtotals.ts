import { sum } from "../numerics/moments";
import { subtotalLikelihood } from "../reading/table/labels";
import { has, isOnly, parseHeader } from "../reading/vocabulary/header";
import { isRefused } from "../refusal";
import type { ChannelFacts } from "./channel-facts";

// A subtotal would count its parts twice in the portfolio. It is known by arithmetic: its spend is the sum of other
// rows' spends, and its ROI is their mean by spend. Among many rows some sum fits by chance, so that chance is weighed.

interface Row {
  name: string;
  spend: number;
  roi: number;
}

export interface Subtotals {
  sure: Set<string>;
  /** These could as well be channels, so the user is asked. */
  doubtful: Set<string>;
}

/** A row that is named like a total need only fit this closely, as shares of its spend and of its ROI. */
const NAMED_FIT = { spend: 0.002, roi: 0.03 };
/** Even figures with many decimals may be this far off, as a share. */
const LEAST_SLACK = 0.0025;
/** Up to these chances of a coincidence, a row is a subtotal, and then it is asked about. */
const CHANCE = { sure: 0.02, doubtful: 0.15 };
/** How far a sum of rounded amounts may be from its total, as a ratio. */
const ROUGHLY = 1.2;
/** Any set of parts is tried among this many rows, in at most so many steps for each. Beyond that, only neighbours are. */
const SEARCH = { rows: 40, steps: 4000 };

export function subtotalsAmong(channels: ChannelFacts[], areChannels: string[] = []): Subtotals {
  const found: Subtotals = { sure: new Set(), doubtful: new Set() };
  const rows = channels.flatMap(({ name, reading, details }): Row | [] =>
    isRefused(reading) || isRefused(details) || !details.spend
      ? []
      : { name, spend: details.spend, roi: reading.posterior.estimate },
  );
  if (rows.length < 3) return found;
  const rois = rows.map(({ roi }) => roi);
  const rounding = {
    spend: stepOf(rows.map(({ spend }) => spend)),
    roi: Math.min(0.1, stepOf(rois)),
    range: Math.max(...rois) - Math.min(...rois),
  };
  // The smallest first, so that a subtotal is no part of a larger one.
  for (const row of [...rows].sort((a, b) => a.spend - b.spend)) {
    if (areChannels.includes(row.name)) continue;
    const left = rows.filter(({ name }) => !found.sure.has(name));
    const chance = chanceOf(row, left, rounding);
    if (chance <= CHANCE.sure) found.sure.add(row.name);
    else if (chance <= CHANCE.doubtful || isRoughTotal(row, rows)) found.doubtful.add(row.name);
  }
  return found;
}

/** The chance that a channel would fit some other rows as well as this one does. 1 where it fits none. */
function chanceOf(own: Row, rows: Row[], rounding: { spend: number; roi: number; range: number }): number {
  const words = parseHeader(own.name);
  const isTotal = subtotalLikelihood(own.name) !== undefined;
  const isNamed = isTotal || isOnly(words, ["group"], "advertising", "channel");
  // Round spends add up exactly. Others may each be off by half of their last digit.
  const spendSlack = Math.min(isTotal ? Infinity : 1.5 * rounding.spend, NAMED_FIT.spend * own.spend);
  const tight = Math.max(rounding.roi, LEAST_SLACK * Math.abs(own.roi));
  const loose = Math.max(tight, NAMED_FIT.roi * Math.abs(own.roi));
  const fits = (outcomes: number[], slack: number): boolean =>
    outcomes.some((outcome) => Math.abs(outcome / own.spend - own.roi) <= slack * (1 + 1e-9));
  const coincidence = (sets: number): number => Math.min(1, (sets * 2 * tight) / rounding.range);
  const place = rows.indexOf(own);
  const others = rows.filter((row) => row !== own);

  const beside = [rows.slice(0, place).reverse(), rows.slice(place + 1), others].flatMap((run, i) =>
    outcomesOfRuns(run, own.spend, spendSlack, i === 2),
  );
  if (isNamed && fits(beside, loose)) return 0;
  if (fits(beside, tight)) return coincidence(has(words, "medium") ? 2 : 0.5);
  if (rows.length > SEARCH.rows || (has(words, "medium") && !isNamed)) return 1;
  const anywhere = outcomesOfSets(others, own.spend, spendSlack);
  if (isTotal && fits(anywhere, loose)) return 0;
  return fits(anywhere, tight) ? coincidence(anywhere.length / (isNamed ? 4 : 1)) : 1;
}

/** What the first two or more of the rows return, where their spends add up to `spend`. With `isWhole`, only all of them. */
function outcomesOfRuns(rows: Row[], spend: number, slack: number, isWhole: boolean): number[] {
  let [spent, outcome] = [0, 0];
  return rows.flatMap((row, i) => {
    [spent, outcome] = [spent + row.spend, outcome + row.spend * row.roi];
    return i > 0 && (!isWhole || i === rows.length - 1) && Math.abs(spent - spend) <= slack ? outcome : [];
  });
}

/** The same for any set of them, as far as a bounded search gets. */
function outcomesOfSets(rows: Row[], spend: number, slack: number): number[] {
  const parts = rows.filter((row) => row.spend < spend - slack).sort((a, b) => b.spend - a.spend);
  const left = parts.map((_, i) => sum(parts.slice(i).map((part) => part.spend)));
  const outcomes: number[] = [];
  let steps = SEARCH.steps;
  const search = (from: number, missing: number, outcome: number): void => {
    if (Math.abs(missing) <= slack) return void outcomes.push(outcome);
    for (let i = from; i < parts.length && left[i] >= missing - slack && steps-- > 0; i++)
      if (parts[i].spend <= missing + slack)
        search(i + 1, missing - parts[i].spend, outcome + parts[i].spend * parts[i].roi);
  };
  search(0, spend, 0);
  return outcomes;
}

/** "Digital total" whose spend is no exact sum, but could be a rough one. */
function isRoughTotal(own: Row, rows: Row[]): boolean {
  const endsInTotal = ({ name }: Row): boolean => subtotalLikelihood(name) === "likely";
  if (!endsInTotal(own)) return false;
  const parts = rows
    .filter((row) => !endsInTotal(row))
    .map(({ spend }) => spend)
    .sort((a, b) => a - b);
  return own.spend * ROUGHLY >= parts[0] + parts[1] && own.spend <= sum(parts) * ROUGHLY;
}

/** The largest power of ten that all the figures are whole multiples of. */
function stepOf(figures: number[]): number {
  const isMultiple = (step: number): boolean =>
    figures.every((figure) => Math.abs(figure / step - Math.round(figure / step)) < 1e-6);
  let step = 1e6;
  while (step > 1e-6 && !(isMultiple(step) && figures.some((figure) => Math.abs(figure) >= step))) step /= 10;
  return step;
}
