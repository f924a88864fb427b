import { type Grid, tableOf } from "../../src/reading/cells";
import { type RoleProposal, proposeRoles } from "../../src/reading/weekly/propose-roles";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { rolesForFormula } from "../../src/reading/weekly/true-blanks";
import { readWeeklyAs } from "../../src/reading/weekly/weekly-table";
import { type MeasuredBenchmark, measureBenchmarks } from "../../src/regression/benchmarks";
import { type Hidden, hideOne } from "../../src/regression/hide-one";

import type { StrengthPriors } from "../../src/regression/strength-priors";
import {
  type ChannelEstimate,
  type FittedChannel,
  type WeeklyModel,
  fitWeekly,
} from "../../src/regression/weekly-model";
import { type Message, isRefused } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { type EffectCurve, effectCurve } from "../../src/reporting/regression/effect-curve";
import { estimateNotes, modelNotes } from "../../src/reporting/regression/notes";
import { type BenchmarksSheet, benchmarksSheet } from "../../src/reporting/sheets/benchmarks-sheet";
import { inputOf } from "../../src/reporting/sheets/liveness";
import type { Address } from "../../src/sheet-content";
import { memo, stabiliser } from "../jobs/memo";
import type { Grids } from "../jobs/protocol";
import { serve } from "../jobs/serve";

export interface BenchmarkedChannel extends FittedChannel {
  benchmarks: MeasuredBenchmark[];
  hidden: Hidden[];
  notes: string[];
}

export interface WeeklyFit {
  channels: BenchmarkedChannel[];
  notes: string[];
}

interface SheetRequest {
  roles: ColumnRole[];
  address?: Address;
  source: string;
  k: number;
  breakEven: number;
}

const sameRoles = stabiliser<ColumnRole[]>();
/** A hidden row becomes an empty one, which keeps the positions in messages true. */
const dataOf = memo((rows: Grid) => {
  const empty = (rows.find((row) => row.length > 0) ?? []).map(() => null);
  return tableOf(rows.map((row) => (row.length > 0 ? row : empty)));
});
const fitted = memo((rows: Grid, roles: ColumnRole[]) => fitWeekly(readWeeklyAs(dataOf(rows), roles)));

function inWords(notes: Message[]): string[] {
  return notes.map((note) => say(note, { face: "pane" }));
}

function modelFor(roles: ColumnRole[], { data = [] }: Grids): WeeklyModel {
  return fitted(data, sameRoles(roles));
}

const jobs = {
  propose: (_: undefined, { data = [] }: Grids): RoleProposal[] => proposeRoles(dataOf(data)),
  fit(roles: ColumnRole[], grids: Grids): WeeklyFit {
    const model = modelFor(roles, grids);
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
  effect: ({
    fit,
    priors,
    breakEven,
  }: {
    fit: ChannelEstimate;
    priors: StrengthPriors;
    breakEven: number;
  }): EffectCurve => effectCurve(fit, priors, breakEven),
  sheet({ roles, address, ...rest }: SheetRequest, grids: Grids): BenchmarksSheet {
    return benchmarksSheet(modelFor(roles, grids), {
      ...rest,
      data: inputOf(grids.data ?? [], address),
      roles: rolesForFormula(dataOf(grids.data ?? []), roles),
    });
  },
};

export type WeeklyJobs = typeof jobs;

serve(jobs);
