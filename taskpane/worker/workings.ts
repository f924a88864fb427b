import { type Advice, adviceFor } from "../../src/decisions/actions";
import { type Report, type StandardOfProof, judgeStudy } from "../../src/decisions/judge";
import { type Grid, type Table, tableOf } from "../../src/reading/cells";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import type { RolesForFormula } from "../../src/reading/weekly/true-blanks";
import { attempt, refuse } from "../../src/refusal";
import type { ShockTest } from "../../src/regression/shock-tests";
import type { WeeklyModel } from "../../src/regression/weekly-model";
import type { Address } from "../../src/sheet-content";
import { type StudyTables, buildStudy } from "../../src/study/build-study";
import type { StudyChoices } from "../../src/study/choices";
import { examineStudy } from "../../src/study/examine-study";
import { channelFinder } from "../../src/study/named-channel";
import type { Study } from "../../src/study/study";
import type { Grids, JobContext } from "../jobs/protocol";
import type { Review, Source, SourceRole } from "../review/review";
import { memo, memoBy, stabiliser } from "./memo";
import type { WEEKLY_STEPS } from "./weekly-steps";

// Each step is remembered from job to job, so a change redoes only the steps after it.
const tables = new WeakMap<Grid, { at: string; table: Table }>();
const [sameEstimate, sameTests] = [stabiliser<Table>(), stabiliser<Table>()];
const withHiddenRowsEmpty = memo((table: Table): Table => {
  const empty = (table.rows.find((row) => row.length > 0) ?? []).map(() => null);
  return { ...table, rows: table.rows.map((row) => (row.length > 0 ? row : empty)) };
});
const report = memoBy<Report>();
const advice = memo(adviceFor);

/** The open review, as a job sees it. Every method is cheap after its first call, and refuses what it cannot give. */
export class Workings {
  readonly review: Review;
  readonly standard: StandardOfProof;

  constructor(
    readonly context: JobContext,
    private readonly grids: Grids,
    readonly progress: (share: number) => void,
    private readonly weeklySteps?: typeof WEEKLY_STEPS,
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
    return this.weekly().model(this.weeklyTable(), this.roles());
  }

  /** The roles under which a formula reads the weekly table as the pane does. */
  formulaRoles(): RolesForFormula {
    return this.weekly().formulaRoles(this.weeklyTable(), this.roles());
  }

  /** What REGRESSION and BENCHMARKS give, if the review has a weekly table. It is refused until it has its roles. */
  weeklyResults(): { regression: Table; benchmarks?: Table } | undefined {
    const { sources, multiple = 1 } = this.review;
    return sources.weekly && this.weekly().results(this.weeklyModel(), multiple);
  }

  /** The natural experiments that count: their cause is sound, their weeks measure something, and the model has their channel. */
  naturalTests(): { tests: ShockTest[]; table: Table } | undefined {
    const { sources, roles, events = [], choices } = this.review;
    const wanted = events.filter(({ channel }) => !choices.dismissed?.includes(channel) || this.hasChannel(channel));
    return sources.weekly && roles && this.weekly().naturalTests(this.weeklyModel(), wanted);
  }

  /** The model's own table, a typed estimate, or with neither the weekly table's regression. */
  roiTable(): Table {
    const typed = this.review.typedEstimate;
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
    return this.weeklyResults()?.regression ?? refuse({ code: "noModel" });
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
    const { choices, measured, roles } = this.review;
    const aliases = {
      ...(roles && this.weeklySteps?.pairedAliases(roles, this.roiTable(), choices)),
      ...choices.aliases,
    };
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

  /** The sender's, or else the tables' own. */
  currency(): string | undefined {
    return this.review.provenance?.currency || this.study().provenance?.currency;
  }

  /** A name that was dismissed as no channel may have become one since. */
  private hasChannel(name: string): boolean {
    const choices = this.choices();
    const study = buildStudy({ roi: this.roiTable(), details: this.details() }, choices);
    const found = attempt(() => channelFinder(study, "tests", choices.aliases)(name));
    return "name" in found;
  }

  private details(): Table[] {
    const all = [this.weeklyResults()?.benchmarks, this.table("moreDetails"), this.table("details")];
    return all.filter((table) => table !== undefined);
  }

  private weekly(): typeof WEEKLY_STEPS {
    return this.weeklySteps ?? refuse({ code: "noWeeklyTable" });
  }

  private roles(): ColumnRole[] {
    return this.review.roles ?? refuse({ code: "rolesUnconfirmed" });
  }
}
