import type { Comparison } from "../decisions/compare";
import type { Judgement } from "../decisions/judge";
import type { Verdict } from "../decisions/verdict";
import { checkComputable, isRefused, orRefuse, refuse } from "../refusal";
import type { Columns } from "../reporting/columns/column";
import {
  ACTION_COLUMNS,
  ALLOCATION_COLUMNS,
  COMPARISON_COLUMNS,
  CONTEST_COLUMNS,
  PLAN_COLUMNS,
  TEST_COLUMNS,
  VERDICT_COLUMNS,
} from "../reporting/columns/decisions";
import { GEO_CHOICE_COLUMNS, GEO_TEST_COLUMNS } from "../reporting/columns/geo";
import { actionsTable } from "../reporting/decisions/actions";
import { allocationTable, shortfallSentence } from "../reporting/decisions/allocation";
import { comparisonTable } from "../reporting/decisions/comparison";
import { contestHeadline, contestTable } from "../reporting/decisions/contest";
import { testsTable } from "../reporting/decisions/lift-tests";
import { planTable } from "../reporting/decisions/plan";
import { type Conclusions, openingPoints, openingSentences } from "../reporting/decisions/summary";
import { choiceSentence, geoChoiceTable } from "../reporting/geo/designs";
import { geoTestsTable } from "../reporting/geo/test-results";
import type { Face } from "../reporting/messages/voice";
import type { ResultTable } from "../reporting/result-table";
import { verdictTable } from "../reporting/verdict-table";
import type { Analysis } from "./analysis";
import type { DesignRequest } from "./regional-evidence";

/** A verdict that a pipeline can require something of. The plan's has no channel. */
export interface Standing {
  channel?: string;
  verdict: Verdict;
}

/** One of an analysis' results, laid out for any face. */
export interface Result {
  columns: Columns;
  table: ResultTable;
  /** Whether the last row is for the whole. Absent for a kind of result that never has one. */
  hasTotal?: boolean;
  /** The conclusion in a few sentences. */
  opening(): string[];
  standings: Standing[];
}

export type ResultOf = (analysis: Analysis, face: Face) => Result;

export const verdictsResult: ResultOf = (analysis, face) => {
  const report = analysis.report();
  return {
    columns: VERDICT_COLUMNS,
    table: finite(verdictTable(report, face)),
    hasTotal: report.portfolio !== undefined,
    opening: () => openingSentences(report),
    standings: report.channels.map(standingOf),
  };
};

export const actionsResult: ResultOf = (analysis, face) => {
  const [channels, advice, currency] = [analysis.channels(), analysis.advice(), analysis.currency()];
  return {
    columns: ACTION_COLUMNS,
    table: finite(actionsTable(analysis.amounts(), analysis.study(), currency, face)),
    opening: () => openingSentences({ channels, advice, amounts: analysis.amounts() }, currency),
    standings: channels.map(standingOf),
  };
};

export const planResult: ResultOf = (analysis, face) => {
  const plan = analysis.judgedPlan() ?? refuse({ code: "planChangesNothing" });
  const currency = analysis.currency();
  return {
    columns: PLAN_COLUMNS,
    table: finite(planTable(plan, currency, face)),
    hasTotal: true,
    opening: () => pointsOn({ plan }, currency),
    standings: [{ verdict: isRefused(plan.outcome) ? "not assessable" : plan.outcome.verdict }],
  };
};

export const allocationResult: ResultOf = (analysis, face) => {
  const [allocation, currency] = [analysis.allocation(), analysis.currency()];
  const { plan } = allocation;
  return {
    columns: ALLOCATION_COLUMNS,
    table: finite(allocationTable(allocation, currency, face)),
    hasTotal: true,
    opening: () => [shortfallSentence(allocation), ...pointsOn({ plan }, currency)].filter(Boolean),
    // With no plan there is none that meets a requirement.
    standings: [{ verdict: plan ? orRefuse(plan.outcome).verdict : "not supported" }],
  };
};

export const comparisonResult: ResultOf = (analysis, face) => {
  const comparison = analysis.comparison();
  return {
    columns: COMPARISON_COLUMNS,
    table: finite(comparisonTable(comparison, face)),
    opening: () => pointsOn({ comparison }),
    standings: comparisonStandings(comparison),
  };
};

export const testsResult: ResultOf = (analysis, face) => {
  const tested = analysis.tested();
  return {
    columns: TEST_COLUMNS,
    table: finite(testsTable(tested, face)),
    opening: () => [],
    standings: tested.map(standingOf),
  };
};

export function contestResult(analysis: Analysis, first: string, second: string): Result {
  const [contest, { standard }] = [analysis.contest(first, second), analysis];
  return {
    columns: CONTEST_COLUMNS,
    table: finite(contestTable(contest, standard, analysis.study().provenance?.tool)),
    opening: () => [`${contestHeadline(contest, standard)}.`],
    standings: [],
  };
}

export const geoTestResult: ResultOf = (analysis, face) => {
  const regional = analysis.regional();
  return {
    columns: GEO_TEST_COLUMNS,
    table: finite(geoTestsTable(regional.tests(), regional.table(), face)),
    opening: () => [],
    standings: [],
  };
};

export function geoPlanResult(analysis: Analysis, face: Face, request: DesignRequest): Result {
  const choice = analysis.designs(request);
  return {
    columns: GEO_CHOICE_COLUMNS,
    table: finite(geoChoiceTable(choice, face, analysis.regional().table().currency)),
    opening: () => [choiceSentence(choice)],
    standings: [],
  };
}

/** The conclusion on one matter, without the line on the channels' verdicts. */
function pointsOn(matter: Omit<Conclusions, "channels">, currency?: string): string[] {
  return openingPoints({ channels: [], ...matter }, currency).map(({ lead, detail }) => `${lead} ${detail}`);
}

export function standingOf({ channel, verdict }: Judgement): Standing {
  return { channel: channel.name, verdict };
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
