import { isAssessed } from "../../src/decisions/judge";
import type { Table } from "../../src/reading/cells";
import { isFlag, isTextColumn } from "../../src/reading/weekly/columns";
import { type RoleProposal, proposeRoles } from "../../src/reading/weekly/propose-roles";
import { readTable } from "../../src/reading/table/read-table";
import { attempt, hasCode, isRefused, orRefuse } from "../../src/refusal";
import { type MeasuredBenchmark, measureBenchmarks } from "../../src/regression/benchmarks";
import { type FitOverTime, fitOverTime } from "../../src/regression/fit-over-time";
import { type Hidden, hideOne } from "../../src/regression/hide-one";
import type { StrengthPriors } from "../../src/regression/strength-priors";
import type { FittedChannel, WeeklyModel } from "../../src/regression/weekly-model";
import type { CarryoverPoint } from "../../src/reporting/regression/across-carryovers";
import { benchmarksTable } from "../../src/reporting/regression/benchmarks-table";
import { type EffectCurve, effectCurve } from "../../src/reporting/regression/effect-curve";
import { estimateNotes, modelNotes } from "../../src/reporting/regression/notes";
import { regressionTable } from "../../src/reporting/regression/regression-table";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { inWords } from "../in-words";
import { hasOwnModel } from "../review/review";
import { reviewSheet, verdictsFormula } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";
import { carryoverVerdicts } from "./carryover-verdicts";
import { type InReview, fitBreakEven, inReview } from "./in-review";

export interface ProposedColumn extends RoleProposal {
  /** It measures something, and some of its cells are 0. */
  hasZeros: boolean;
}

export interface WeeklyChannel extends FittedChannel, InReview {
  benchmarks: MeasuredBenchmark[];
  hidden: Hidden[];
  notes: string[];
  /** It has no verdict because a few rows decide it. These are their dates, if the table has any. */
  hangsOn?: number[];
}

export interface WeeklyFit {
  channels: WeeklyChannel[];
  outcome: string;
  isDated: boolean;
  markets: string[];
  /** Refitting it at every carryover takes long enough to be asked for. */
  isLarge: boolean;
  notes: string[];
}

/** Rows times regressors. */
const LARGE_DESIGN = 200_000;

function benchmarksOf(model: WeeklyModel): [MeasuredBenchmark[][], Hidden[][]] {
  return model.design.benchmarks.length > 0 ? [measureBenchmarks(model), hideOne(model)] : [[], []];
}

function proposedColumns(table: Table): ProposedColumn[] {
  const proposals = proposeRoles(table);
  const withZeros = readTable(table, { isKnown: () => false }).columns.filter(({ cells }) => {
    const others = Float64Array.from(cells.filter((cell) => typeof cell === "number" && cell !== 0));
    return cells.includes(0) && !isTextColumn(cells) && !isFlag(others);
  });
  return proposals.map((each) => ({ ...each, hasZeros: withZeros.some(({ label }) => label === each.column) }));
}

/** Only when the regression is the review's model: leaving rows out of it would not move another's figures. */
function datesItHangsOn(workings: Workings, { name, fit }: FittedChannel): number[] | undefined {
  if (hasOwnModel(workings.review) || isRefused(fit) || !fit.rowShift) return undefined;
  const report = attempt(() => workings.analysis.report());
  const judgement = isRefused(report) ? undefined : report.channels.find(({ channel }) => channel.name === name);
  if (!judgement || isAssessed(judgement) || !hasCode(judgement.channel.refused, "hangsOnFewRows")) return undefined;
  const { date, complete } = workings.weekly().model().data;
  return date ? [...new Set(fit.rowShift.rows.map((row) => date.values[complete[row]]))] : [];
}

export const jobs = {
  propose(workings: Workings): ProposedColumn[] {
    const { table } = workings.weekly().source;
    return workings.memory.recall("proposed roles", [table], () => proposedColumns(table));
  },
  fit(workings: Workings): WeeklyFit {
    const model = workings.weekly().model();
    const { data, design } = model;
    const [benchmarks, hidden] = workings.memory.recall("benchmarks in depth", [model], () => benchmarksOf(model));
    return {
      channels: model.channels.map((channel, i) => ({
        ...channel,
        ...inReview(workings, channel.name),
        benchmarks: benchmarks[i] ?? [],
        hidden: hidden[i] ?? [],
        notes: isRefused(channel.fit) ? [] : estimateNotes(model, i).map(inWords),
        hangsOn: datesItHangsOn(workings, channel),
      })),
      outcome: data.outcome.name,
      isDated: data.date !== undefined,
      markets: data.market?.labels ?? [],
      isLarge: data.complete.length * design.regressors.length > LARGE_DESIGN,
      notes: modelNotes(model).map(inWords),
    };
  },
  overTime: (workings: Workings, { market }: { market?: string }): FitOverTime | undefined =>
    fitOverTime(workings.weekly().model(), market),
  across(workings: Workings, name: string): CarryoverPoint[] {
    const { channels } = workings.weekly().model();
    const channel = channels.findIndex((each) => each.name === name);
    return channel < 0 ? [] : carryoverVerdicts(workings, channel);
  },
  effect(workings: Workings, { name, priors }: { name: string; priors: StrengthPriors }): EffectCurve | undefined {
    const { channels } = workings.weekly().model();
    const channel = channels.find((each) => each.name === name);
    return channel && effectCurve(orRefuse(channel.fit), priors, inReview(workings, name).breakEven);
  },
  sheet(workings: Workings): WrittenSheet {
    const weekly = workings.weekly();
    const breakEven = fitBreakEven(workings);
    const regression = regressionTable(weekly.model(), breakEven);
    const benchmarks = weekly.benchmarks() && benchmarksTable(weekly.model(), [weekly.multiple], breakEven);
    const verdicts = attempt(() => verdictsFormula(workings));
    const formulas = isRefused(verdicts) ? [] : [verdicts];
    formulas.push({
      title: "Regression",
      name: "REGRESSION",
      args: ["data", "roles", "fitBreakEven"],
      table: regression,
    });
    if (benchmarks)
      formulas.push({
        title: "Benchmarks",
        name: "BENCHMARKS",
        args: ["data", "roles", "k", "fitBreakEven"],
        table: benchmarks,
      });
    return reviewSheet(workings, "Leeway regression", formulas);
  },
};
