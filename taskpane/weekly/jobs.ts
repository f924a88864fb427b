import { type RoleProposal, proposeRoles } from "../../src/reading/weekly/propose-roles";
import { type Message, isRefused } from "../../src/refusal";
import { type MeasuredBenchmark, measureBenchmarks } from "../../src/regression/benchmarks";
import { type Hidden, hideOne } from "../../src/regression/hide-one";
import type { StrengthPriors } from "../../src/regression/strength-priors";
import type { ChannelEstimate, FittedChannel } from "../../src/regression/weekly-model";
import { say } from "../../src/reporting/messages/message";
import { type EffectCurve, effectCurve } from "../../src/reporting/regression/effect-curve";
import { estimateNotes, modelNotes } from "../../src/reporting/regression/notes";
import { weeklyTables } from "../../src/reporting/regression/weekly-tables";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { type ReviewFormula, reviewSheet } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";

export interface BenchmarkedChannel extends FittedChannel {
  benchmarks: MeasuredBenchmark[];
  hidden: Hidden[];
  notes: string[];
}

export interface WeeklyFit {
  channels: BenchmarkedChannel[];
  notes: string[];
}

function inWords(notes: Message[]): string[] {
  return notes.map((note) => say(note, { face: "pane" }));
}

export const jobs = {
  propose: (workings: Workings): RoleProposal[] => proposeRoles(workings.weeklyTable()),
  fit(workings: Workings): WeeklyFit {
    const model = workings.weeklyModel();
    const [benchmarks, hidden] =
      model.design.benchmarks.length > 0 ? [measureBenchmarks(model), hideOne(model)] : [[], []];
    const channels = model.channels.map((channel, i) => ({
      ...channel,
      benchmarks: benchmarks[i] ?? [],
      hidden: hidden[i] ?? [],
      notes: isRefused(channel.fit) ? [] : inWords(estimateNotes(model, i)),
    }));
    return { channels, notes: inWords(modelNotes(model)) };
  },
  effect: (
    _: Workings,
    { fit, priors, breakEven }: { fit: ChannelEstimate; priors: StrengthPriors; breakEven: number },
  ): EffectCurve => effectCurve(fit, priors, breakEven),
  sheet(workings: Workings): WrittenSheet {
    const { regression, benchmarks } = weeklyTables(workings.weeklyModel(), [workings.review.multiple ?? 1], 1);
    const formulas: ReviewFormula[] = [
      { title: "Regression", name: "REGRESSION", args: ["data", "roles"], table: regression },
    ];
    if (benchmarks)
      formulas.push({ title: "Benchmarks", name: "BENCHMARKS", args: ["data", "roles", "k"], table: benchmarks });
    return reviewSheet(workings, "Leeway regression", formulas);
  },
};
