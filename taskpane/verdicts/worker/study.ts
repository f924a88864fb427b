import { decisionOf } from "../../../src/bias/decision";
import { type Report, judgeStudy } from "../../../src/decisions/judge";
import { type Grid, type Table, tableOf } from "../../../src/reading/cells";
import { refuse } from "../../../src/refusal";
import { type StudyTables, buildStudy } from "../../../src/study/build-study";
import type { StudyChoices } from "../../../src/study/choices";
import { type Examination, examineStudy } from "../../../src/study/examine-study";
import type { Study } from "../../../src/study/study";
import type { Grids, Progress } from "../../jobs/protocol";
import type { StudyRequest } from "../request";

/** A study's stages are remembered by table, so each grid keeps its table. */
const tables = new WeakMap<Grid, Table>();

export function examinationFor(request: StudyRequest, grids: Grids): Examination {
  return examineStudy(tablesIn(grids), choicesIn(request));
}

export function reportFor(request: StudyRequest, grids: Grids, progress?: Progress): { study: Study; report: Report } {
  const { confidence, heldSpread } = decisionOf(request.standard);
  const study = buildStudy(tablesIn(grids), choicesIn(request));
  return { study, report: judgeStudy(study, { confidence, heldSpread }, progress) };
}

export function checkTyped({ breakEven, targetCost, standard }: StudyRequest): void {
  if ([breakEven, targetCost, standard.heldSpread].some(Number.isNaN)) refuse({ code: "settingsNotNumbers" });
}

function tablesIn({ roi = [], details, benchmarks, prior }: Grids): StudyTables {
  const tableFor = (rows: Grid): Table => tables.get(rows) ?? (tables.set(rows, tableOf(rows)).get(rows) as Table);
  return {
    roi: tableFor(roi),
    details: [details, benchmarks].flatMap((rows) => (rows ? [tableFor(rows)] : [])),
    prior: prior && tableFor(prior),
  };
}

function choicesIn({ choices, aliases, typedBenchmarks, breakEven, targetCost }: StudyRequest): StudyChoices {
  return { ...choices, aliases, typedBenchmarks, breakEven, targetCost: targetCost ?? null };
}
