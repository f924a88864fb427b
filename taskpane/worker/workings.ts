import { Analysis } from "../../src/analysis/analysis";
import type { Inputs } from "../../src/analysis/inputs";
import type { WeeklyEvidence } from "../../src/analysis/weekly-evidence";
import { type Assessed, isAssessed } from "../../src/decisions/judge";
import { type Memory, contentOf } from "../../src/memory";
import { type Table, tableOf } from "../../src/reading/cells";
import { type RolesForFormula, rolesForFormula } from "../../src/reading/weekly/true-blanks";
import { type Message, attempt, isRefused, refuse } from "../../src/refusal";
import type { Question } from "../../src/study/questions";
import type { Grids, JobContext } from "../jobs/protocol";
import { type Review, type Source, type SourceRole, adoptedPlanOf, sourcesByRole } from "../review/review";

export interface Asked<Value> {
  value?: Value;
  refused?: Message;
  questions?: Question[];
}

/** The open review as a job sees it: its cells, and the analysis of them. `memory` lasts from job to job. */
export class Workings {
  readonly review: Review;
  readonly analysis: Analysis;

  constructor(
    readonly context: JobContext,
    private readonly grids: Grids,
    readonly memory: Memory,
    readonly progress: (share: number) => void,
  ) {
    this.review = context.review;
    this.analysis = new Analysis(this.inputs(), { memory, onProgress: progress });
  }

  /** A result, or why there is none, with the questions that would settle that. */
  orAsked<Value>(work: () => Value): Asked<Value> {
    const value = attempt(work);
    return isRefused(value) ? { ...value, questions: this.analysis.questionsAbout(value.refused) } : { value };
  }

  /** A source's cells, where a hidden row has none. Undefined if the review has no such source. */
  table(role: SourceRole): Table | undefined {
    const source = this.review.sources[role];
    return source && (this.cellsOf(source) ?? refuse({ code: "sourceUnread" }));
  }

  /** Undefined for a source that could not be read. */
  cellsOf({ id }: Source): Table | undefined {
    const [rows, areas] = [this.grids.get(id), this.context.areas[id]];
    return (
      rows &&
      areas &&
      this.memory.recall(`cells of ${id}`, [rows, contentOf(areas)], () => ({
        ...tableOf(rows),
        origin: areas.length === 1 ? areas[0] : undefined,
      }))
    );
  }

  /** Undefined if the channel of this name has no verdict. */
  assessed(name: string): Assessed | undefined {
    const judgement = this.analysis.channels().find(({ channel }) => channel.name === name);
    return judgement && isAssessed(judgement) ? judgement : undefined;
  }

  weekly(): WeeklyEvidence {
    return this.analysis.weekly() ?? refuse({ code: "noWeeklyTable" });
  }

  /** The roles under which a formula reads the weekly table as the pane does. */
  formulaRoles(): RolesForFormula {
    const { table } = this.weekly().source;
    const { roles = refuse({ code: "rolesUnconfirmed" }) } = this.review;
    return this.memory.recall("formula roles", [table, contentOf(roles)], () => rolesForFormula(table, roles));
  }

  private inputs(): Inputs {
    const { choices, measured, roles, multiple, events, geo, provenance } = this.review;
    const { confidence, heldSpread, typedEstimate, typedTests, moves, budget } = this.review;
    return {
      sources: sourcesByRole(this.review).map(([role]) => ({
        id: role,
        role: role === "moreDetails" ? "details" : role,
        table: attempt(() => (role === "weekly" ? this.weeklyTable() : (this.table(role) as Table))),
      })),
      choices: {
        ...choices,
        // The pane has a field for each, so a break-even that was typed for an ROI is never taken for a target cost.
        targetCost: choices.targetCost ?? null,
        measured: measured && { direction: measured.direction, spread: measured.spread },
      },
      weekly: { roles, multiple: multiple === 1 ? undefined : multiple, events, skipsUselessEvents: true },
      geo: geo && { roles: geo.roles, tests: geo.tests, accepted: geo.accepted },
      currency: provenance?.currency,
      ...{ confidence, heldSpread, typedEstimate, typedTests, moves },
      // The pane shows either the share or the table, as a formula has room for only one.
      budget: { ...budget, limit: this.review.sources.limits ? undefined : budget?.limit },
      adopted: adoptedPlanOf(this.review),
    };
  }

  /** A hidden row is an empty one, which keeps positions in messages true. */
  private weeklyTable(): Table {
    const table = this.table("weekly") as Table;
    return this.memory.recall("weekly table", [table], () => {
      const empty = (table.rows.find((row) => row.length > 0) ?? []).map(() => null);
      return { ...table, rows: table.rows.map((row) => (row.length > 0 ? row : empty)) };
    });
  }
}
