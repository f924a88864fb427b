import { type Advice, adviceFor } from "../../src/decisions/actions";
import { type Report, type Standard, judgeStudy } from "../../src/decisions/judge";
import { type Grid, type Table, tableOf } from "../../src/reading/cells";
import { channelKey } from "../../src/reading/channel-names";
import { type EventRow, eventsOf, isCause, objectionTo } from "../../src/reading/weekly/events";
import { pairedChannelNames } from "../../src/reading/weekly/role-advice";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { type RolesForFormula, rolesForFormula } from "../../src/reading/weekly/true-blanks";
import { readWeeklyAs } from "../../src/reading/weekly/weekly-table";
import { type Refused, attempt, isRefused, refuse } from "../../src/refusal";
import { type ShockTest, measuredTests, testEvents } from "../../src/regression/shock-tests";
import type { WeeklyData } from "../../src/regression/weekly-data";
import { type WeeklyModel, fitWeekly } from "../../src/regression/weekly-model";
import { shockTestsTable } from "../../src/reporting/regression/shock-tables";
import { weeklyTables } from "../../src/reporting/regression/weekly-tables";
import type { Address } from "../../src/sheet-content";
import { buildModels } from "../../src/study/build-models";
import { type StudyTables, buildStudy, readingFor } from "../../src/study/build-study";
import type { StudyChoices } from "../../src/study/choices";
import { examineStudy } from "../../src/study/examine-study";
import { type Plan, buildPlan } from "../../src/study/plan";
import type { Model, Study } from "../../src/study/study";
import { planOfTransfers } from "../../src/study/transfers";
import type { Grids, JobContext } from "../jobs/protocol";
import type { Review, Source, SourceRole } from "../review/review";
import { memo, memoBy, stabiliser } from "./memo";

// Each step is remembered from job to job, so a change redoes only the steps after it.
const tables = new WeakMap<Grid, { at: string; table: Table }>();
const [sameRoles, sameEvents] = [stabiliser<ColumnRole[]>(), stabiliser<EventRow[]>()];
const [sameEstimate, sameTests] = [stabiliser<Table>(), stabiliser<Table>()];
const withHiddenRowsEmpty = memo((table: Table): Table => {
  const empty = (table.rows.find((row) => row.length > 0) ?? []).map(() => null);
  return { ...table, rows: table.rows.map((row) => (row.length > 0 ? row : empty)) };
});
const weeklyData = memo((table: Table, roles: ColumnRole[]) => attempt(() => readWeeklyAs(table, roles)));
const formulaRoles = memo(rolesForFormula);
const weeklyModel = memo((data: WeeklyData) => attempt(() => fitWeekly(data)));
const weeklyResults = memo((model: WeeklyModel, multiple: number) => {
  const { regression, benchmarks } = weeklyTables(model, [multiple], 1);
  return { regression: tableOf(regression), benchmarks: benchmarks && tableOf(benchmarks) };
});
const naturalTests = memo((model: WeeklyModel, events: EventRow[]) => {
  const tests = attempt(() => measuredTests(testEvents(model, eventsOf(events, model.data))));
  if (isRefused(tests)) refuse({ code: "naturalExperimentUnusable", why: tests.refused });
  return tests.length > 0 ? { tests, table: tableOf(shockTestsTable(tests)) } : undefined;
});
const textKeys = memo((rows: Grid) => {
  const texts = new Set<string>();
  for (const row of rows)
    for (let i = 0; i < row.length; i++) if (typeof row.at(i) === "string") texts.add(row.at(i) as string);
  return [...texts].map(channelKey);
});
const report = memoBy<Report>();
const advice = memo(adviceFor);
const sameChoices = stabiliser<StudyChoices>();
const models = memoBy<Model[]>();

/** The open review, as a job sees it. Every method is cheap after its first call, and refuses what it cannot give. */
export class Workings {
  readonly review: Review;
  readonly standard: Standard;

  constructor(
    readonly context: JobContext,
    private readonly grids: Grids,
    readonly progress: (share: number) => void,
  ) {
    this.review = context.review;
    this.standard = { confidence: this.review.confidence, heldSpread: this.review.heldSpread };
  }

  /** A source's cells, where a hidden row has none. Undefined if the review has no such source. */
  table(role: SourceRole): Table | undefined {
    const source = this.review.sources[role];
    return source && (this.cellsOf(source) ?? refuse({ code: "sourceUnread" }));
  }

  /** Undefined for a source that could not be read. */
  cellsOf({ id }: Source): Table | undefined {
    const rows = this.grids.get(id);
    if (!rows) return undefined;
    const areas: Address[] = this.context.areas[id];
    const at = JSON.stringify(areas);
    if (tables.get(rows)?.at !== at)
      tables.set(rows, { at, table: { ...tableOf(rows), origin: areas.length === 1 ? areas[0] : undefined } });
    return tables.get(rows)?.table;
  }

  /** The weekly table before any roles apply. A hidden row is an empty one, which keeps positions in messages true. */
  weeklyTable(): Table {
    return withHiddenRowsEmpty(this.table("weekly") ?? refuse({ code: "noWeeklyTable" }));
  }

  /** The weekly table's regression under the confirmed roles. Its `data` is the table as it was read. */
  weeklyModel(): WeeklyModel {
    const table = this.weeklyTable();
    const roles = sameRoles(this.review.roles ?? refuse({ code: "rolesUnconfirmed" }));
    return inWeeklyTable(weeklyModel(inWeeklyTable(weeklyData(table, roles))));
  }

  /** The roles under which a formula reads the weekly table as the pane does. */
  formulaRoles(): RolesForFormula {
    const roles = sameRoles(this.review.roles ?? refuse({ code: "rolesUnconfirmed" }));
    return formulaRoles(this.weeklyTable(), roles);
  }

  /** What REGRESSION and BENCHMARKS give, if the review has a weekly table with its roles. */
  weeklyResults(): { regression: Table; benchmarks?: Table } | undefined {
    const { sources, roles, multiple = 1 } = this.review;
    return sources.weekly && roles && weeklyResults(this.weeklyModel(), multiple);
  }

  /** The natural experiments that count: their cause is sound, their weeks measure something, and the model has their channel. */
  naturalTests(): { tests: ShockTest[]; table: Table } | undefined {
    const { sources, roles, events = [], choices } = this.review;
    const sound = events.filter(
      ({ channel, cause }) => isCause(cause) && !objectionTo(cause) && !choices.dismissed?.includes(channel),
    );
    if (!sources.weekly || !roles || sound.length === 0) return undefined;
    return naturalTests(this.weeklyModel(), sameEvents(sound));
  }

  /** The model's own table, a typed estimate, or with neither the weekly table's regression. */
  roiTable(): Table {
    const { typedEstimate: typed, sources } = this.review;
    const own = this.table("roi");
    if (own) return own;
    if (typed?.roi !== undefined && typed.sd !== undefined)
      return sameEstimate(
        tableOf([
          ["Channel", "ROI", "SD"],
          ["This channel", typed.roi, typed.sd],
        ]),
      );
    if (typed) refuse({ code: "noModel" });
    return this.weeklyResults()?.regression ?? refuse({ code: sources.weekly ? "rolesUnconfirmed" : "noModel" });
  }

  /** The tests that were typed, as a table. */
  typedTests(): Table | undefined {
    const { typedTests = [] } = this.review;
    if (typedTests.length === 0) return undefined;
    const { areCosts } = examineStudy({ roi: this.roiTable(), details: this.details() }, this.choices());
    const rows = typedTests.map(({ channel, kind, value, se }) => [channel, kind, value, se]);
    return sameTests(tableOf([["Channel", "Kind", areCosts ? "Test CPA" : "Test ROI", "Test SE"], ...rows]));
  }

  studyTables(): StudyTables {
    const tests = [this.table("tests"), this.typedTests(), this.naturalTests()?.table];
    return {
      roi: this.roiTable(),
      details: this.details(),
      prior: this.table("prior"),
      tests: tests.filter((table) => table !== undefined),
    };
  }

  /** The review's choices, with the names that its roles pair. */
  choices(): StudyChoices {
    const { choices, measured } = this.review;
    const aliases = { ...this.pairedNames(), ...choices.aliases };
    return {
      ...choices,
      // The pane has a field for each, so a break-even that was typed for an ROI is never taken for a target cost.
      targetCost: choices.targetCost ?? null,
      aliases,
      measured: measured && { direction: measured.direction, spread: measured.spread },
    };
  }

  study(): Study {
    return buildStudy(this.studyTables(), this.choices());
  }

  report(): Report {
    const [study, { standard }] = [this.study(), this];
    return report(() => judgeStudy(study, standard, this.progress), study, standard.confidence, standard.heldSpread);
  }

  advice(): Advice[] {
    return advice(this.report());
  }

  /** The plan's table, or else the moves that were typed. */
  plan(): Plan | undefined {
    const [table, { moves = [] }] = [this.table("plan"), this.review];
    if (table) return buildPlan(this.study(), table, this.choices().aliases);
    return moves.length > 0 ? planOfTransfers(this.study(), moves, this.choices().aliases) : undefined;
  }

  /** Every model in the model's table and the other one, whichever was picked. */
  models(): Model[] {
    const { roi, details = [], prior, tests = [] } = this.studyTables();
    const tables = { roi, details, prior, tests, other: this.table("other") };
    const choices = sameChoices(this.choices());
    return models(() => buildModels(tables, choices), choices, roi, prior, tables.other, ...details, ...tests);
  }

  /** The sender's, or else the tables' own. */
  currency(): string | undefined {
    return this.review.provenance?.currency || this.study().provenance?.currency;
  }

  private details(): Table[] {
    const all = [this.weeklyResults()?.benchmarks, this.table("benchmarks"), this.table("details")];
    return all.filter((table) => table !== undefined);
  }

  /** A channel that is measured in impressions has a spend column too, and a model may go by either name. */
  private pairedNames(): Record<string, string> {
    const groups = Object.entries(pairedChannelNames(this.review.roles ?? [])).map(([name, others]) => [
      name,
      ...others,
    ]);
    if (groups.length === 0) return {};
    const roi = this.roiTable();
    const { read } = readingFor(roi, this.review.choices);
    const known = new Set(isRefused(read) ? textKeys(roi.rows) : read.roi.channels.map(({ name }) => channelKey(name)));
    return Object.fromEntries(
      groups.flatMap((names) => {
        const [own, ...rivals] = names.filter((name) => known.has(channelKey(name)));
        return own === undefined || rivals.length > 0
          ? []
          : names.filter((name) => name !== own).map((name) => [name, own]);
      }),
    );
  }
}

function inWeeklyTable<Result>(result: Result | Refused): Result {
  return isRefused(result) ? refuse({ code: "inWeeklyTable", why: result.refused }) : result;
}
