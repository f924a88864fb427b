import { adviceFor } from "../decisions/actions";
import { type Comparison, compareModels } from "../decisions/compare";
import { type Judgement, judgeChannels, judgeStudy } from "../decisions/judge";
import { type PlanJudgement, judgePlan } from "../decisions/plan";
import { testedChannels } from "../decisions/tested-channels";
import type { Verdict } from "../decisions/verdict";
import { isError } from "../reading/cells";
import { checkComputable, isRefused } from "../refusal";
import type { Columns } from "../reporting/columns/column";
import {
  ACTION_COLUMNS,
  COMPARISON_COLUMNS,
  PLAN_COLUMNS,
  TEST_COLUMNS,
  VERDICT_COLUMNS,
} from "../reporting/columns/decisions";
import { actionsTable } from "../reporting/decisions/actions";
import { comparisonTable } from "../reporting/decisions/comparison";
import { testsTable } from "../reporting/decisions/lift-tests";
import { planTable } from "../reporting/decisions/plan";
import { type Conclusions, openingPoints, openingSentences } from "../reporting/decisions/summary";
import { NOT_SUPPLIED, type ResultTable } from "../reporting/result-table";
import { verdictTable } from "../reporting/verdict-table";
import { testsByChannel } from "../study/tests";
import type { Analysis } from "./analysis";
import type { Rows } from "./options";

/** A verdict that a pipeline can require something of. The plan's has no channel. */
export interface Standing {
  channel?: string;
  verdict: Verdict;
}

export interface AnalysisResult {
  /** As the worksheet function gives it. */
  table: ResultTable;
  columns: Columns;
  /** Whether the last row is for the whole. Absent for a kind of result that never has one. */
  hasTotal?: boolean;
  /** The conclusion in a few sentences. */
  opening: string[];
  standings: Standing[];
}

const FACE = "command";

export function verdictsResult(analysis: Analysis): AnalysisResult {
  const report = judgeStudy(analysis.study(), analysis.standard);
  return {
    columns: VERDICT_COLUMNS,
    table: finite(verdictTable(report, FACE)),
    hasTotal: report.portfolio !== undefined,
    opening: openingSentences(report),
    standings: report.channels.map(standingOf),
  };
}

export function actionsResult(analysis: Analysis): AnalysisResult {
  const [study, { standard }] = [analysis.study(), analysis];
  const channels = judgeChannels(study, standard);
  const advice = adviceFor({ channels, standard });
  const currency = study.provenance?.currency;
  return {
    columns: ACTION_COLUMNS,
    table: finite(actionsTable(advice, study, currency, FACE)),
    opening: openingSentences({ channels, advice }, currency),
    standings: channels.map(standingOf),
  };
}

export function planResult(analysis: Analysis, changes: Rows): AnalysisResult {
  const [study, { standard }] = [analysis.study(), analysis];
  const plan = judgePlan({ channels: judgeChannels(study, standard), standard }, analysis.plan(changes));
  const currency = study.provenance?.currency;
  return {
    columns: PLAN_COLUMNS,
    table: finite(planTable(plan, currency, FACE)),
    hasTotal: true,
    opening: pointsOn({ plan }, currency),
    standings: [planStanding(plan)],
  };
}

export function comparisonResult(analysis: Analysis, other?: Rows): AnalysisResult {
  const comparison = compareModels(analysis.models(other), analysis.standard);
  return {
    columns: COMPARISON_COLUMNS,
    table: finite(comparisonTable(comparison, FACE)),
    opening: pointsOn({ comparison }),
    standings: comparisonStandings(comparison),
  };
}

export function testsResult(analysis: Analysis): AnalysisResult {
  const study = analysis.study();
  const names = testsByChannel(study, analysis.tables.tests ?? [], analysis.choices);
  const tested = testedChannels(judgeChannels(study, analysis.standard), names);
  return {
    columns: TEST_COLUMNS,
    table: finite(testsTable(tested, FACE)),
    opening: [],
    standings: tested.map(standingOf),
  };
}

/** A record for each row, with each header in camel case and null for a cell that has no value. */
export function recordsOf<Row>({ table: [, ...rows], columns, hasTotal }: AnalysisResult): Row[] {
  const keys = Object.keys(columns);
  return rows.map((row, i) => ({
    ...Object.fromEntries(row.map((cell, at) => [keys[at], isError(cell) || cell === NOT_SUPPLIED ? null : cell])),
    ...(hasTotal !== undefined && { isTotal: hasTotal && i === rows.length - 1 }),
  })) as Row[];
}

/** The conclusion on one matter, without the line on the channels' verdicts. */
function pointsOn(matter: Omit<Conclusions, "channels">, currency?: string): string[] {
  return openingPoints({ channels: [], ...matter }, currency).map(({ lead, detail }) => `${lead} ${detail}`);
}

function standingOf({ channel, verdict }: Judgement): Standing {
  return { channel: channel.name, verdict };
}

function planStanding({ outcome }: PlanJudgement): Standing {
  return { verdict: isRefused(outcome) ? "not assessable" : outcome.verdict };
}

/** A channel could be worse in a model that cannot assess it, so the others' verdict is not enough to pass it. */
function comparisonStandings({ channels }: Comparison): Standing[] {
  return channels.map(({ name, verdict, views, assessed }) => ({
    channel: name,
    verdict: assessed.length < views.length ? "not assessable" : verdict,
  }));
}

/** JSON would write NaN or Infinity as null. */
function finite(table: ResultTable): ResultTable {
  for (const row of table) checkComputable(...row.filter((cell) => typeof cell === "number"));
  return table;
}
