import { type Memory, contentOf } from "../memory";
import { type StatedRanges, readLimits } from "../reading/plan/read-limits";
import { type StatedPlan, readPlan } from "../reading/plan/read-plan";
import type { ReadingAccount } from "../reading/roi/account";
import { largestOf } from "../reading/table/figures";
import { attempt, isRefused, orRefuse, refuse } from "../refusal";
import type { WeeklyModel } from "../regression/weekly-model";
import { type SizedColumn, checkAnswersHold, markOfChannels, stillDismissed } from "../study/answer-basis";
import type { Naming } from "../study/channel-index";
import { choicesOf } from "../study/choices";
import { outcomeOf } from "../study/join";
import {
  type Readings,
  type Source,
  type SourceRole,
  readModel,
  readPrior,
  readSideRange,
  readSource,
  readTestRows,
} from "../study/sources";
import { type ReadModel, readModels } from "../study/split-models";
import type { TestRows } from "../study/tests";
import { benchmarksInUnit, checkFitsModel, naturalTestsInUnit, unitOfResults } from "../study/units";
import { naturalAsTests, regionalAsTests, regressionAsModel, typedAsTests, typedModel } from "./as-readings";
import type { Inputs } from "./inputs";
import { RegionalEvidence } from "./regional-evidence";
import { WeeklyEvidence, type WeeklyFit } from "./weekly-evidence";

const TYPED = { model: "roi", tests: "typed tests" };

/** What each source says, read once and under its own choices. */
export class Evidence {
  /** How each source that has been needed so far was read, by its id. */
  readonly accounts: Partial<Record<string, ReadingAccount>> = {};

  /** The same sources' columns, with how large their figures are. */
  readonly sizes: Partial<Record<string, SizedColumn[]>> = {};

  constructor(
    private readonly inputs: Inputs,
    private readonly memory: Memory,
    private readonly refit?: WeeklyFit,
    private readonly progress?: (share: number) => void,
  ) {}

  /** The id of the source that is judged: the model's table, a typed estimate, or with neither the weekly table. */
  get modelId(): string {
    const { sources, typedEstimate } = this.inputs;
    const idOf = (role: SourceRole): string | undefined => sources.find((source) => source.role === role)?.id;
    return idOf("roi") ?? (typedEstimate ? undefined : idOf("weekly")) ?? TYPED.model;
  }

  weekly(): WeeklyEvidence | undefined {
    const [source] = this.sources("weekly");
    return source && new WeeklyEvidence(source, this.inputs.weekly ?? {}, this.memory, this.refit);
  }

  regional(): RegionalEvidence {
    const [[source = refuse({ code: "geoTableMissing" })], [events]] = [this.sources("geo"), this.sources("geoEvents")];
    return new RegionalEvidence(source, events, this.inputs.geo ?? {}, this.memory, this.progress);
  }

  /** The model as its own source has it. */
  model(): Readings {
    const [source] = this.sources("roi");
    if (source) return this.read(source, "model", [], (account) => readModel(source, account));
    const { typedEstimate } = this.inputs;
    const choices = this.choicesOf(this.modelId);
    const fit = typedEstimate ? undefined : this.weekly()?.model();
    this.checkAnswersOnRois(this.modelId, fit ? roisIn(fit) : [typedEstimate?.roi ?? 0]);
    return this.memory.recall("model of values", [fit, contentOf(typedEstimate, choices)], () => {
      if (fit) return regressionAsModel(fit, choices);
      const { roi, sd } = typedEstimate ?? {};
      return roi === undefined || sd === undefined ? refuse({ code: "noModel" }) : typedModel(roi, sd, choices);
    });
  }

  /** Every model in the model's source, whichever was picked, and then in the other one. */
  models(): { source: string; models: ReadModel[] }[] {
    const inTable = (source: Source): { source: string; models: ReadModel[] } => ({
      source: source.id,
      models: this.read(source, "models", [], (account) => readModels(source, account)),
    });
    const [own] = this.sources("roi");
    const only = (): ReadModel[] => {
      const readings = this.model();
      return this.memory.recall("only model", [readings], () => [
        { name: "", pick: { picks: {}, meanings: {} }, readings },
      ]);
    };
    return [own ? inTable(own) : { source: this.modelId, models: only() }, ...this.sources("other").map(inTable)];
  }

  /** A model with the details, the benchmarks and the prior that stand beside it. */
  withSides(model: Readings): Readings {
    const { roi } = model;
    const areCosts = roi.measure === "cost";
    const weekly = this.weekly();
    const benchmarks = weekly?.benchmarks();
    if (weekly) this.checkAnswersOnRois(weekly.source.id, roisIn(weekly.model()));
    const sides = [
      ...(weekly && benchmarks ? [{ source: weekly.source, facts: benchmarks }] : []),
      ...this.sources("details").map((source) => ({
        source,
        facts: this.read(source, `details ${areCosts}`, [], (account) => readSideRange(source, areCosts, account)),
      })),
    ];
    const all = [
      model,
      ...sides.map(({ source, facts }) => {
        const inUnit = benchmarksInUnit(facts, unitOfResults(source.choices, model));
        checkFitsModel(inUnit, model, source);
        return inUnit;
      }),
    ];
    const [prior] = this.sources("prior");
    return {
      ...model,
      priors:
        prior && this.read(prior, `prior ${areCosts}`, [roi.units.kind], (account) => readPrior(prior, roi, account)),
      details: all.flatMap((facts) => facts.details),
      hurdles: all.flatMap((facts) => facts.hurdles),
      costName: all.find((facts) => facts.costName)?.costName,
    };
  }

  /** The tests of every kind, for a model with its sides. */
  tests(model: Readings): TestRows[] {
    const { typedTests = [] } = this.inputs;
    const weekly = this.weekly();
    const measured = [
      ...this.sources("tests").map((source) => ({
        source,
        rows: this.read(source, "tests", [], (account) => readTestRows(source, account)),
      })),
      ...(weekly ? [{ source: weekly.source, rows: naturalAsTests(weekly.naturalTests()) }] : []),
    ];
    return [
      ...measured.map(({ source, rows }) => ({
        source: source.id,
        // The reader of tests has applied percentage points itself.
        rows:
          source.role === "tests" && source.choices.units === "percent"
            ? rows
            : naturalTestsInUnit(rows, unitOfResults(source.choices, model)),
      })),
      ...this.regionalTests(),
      { source: TYPED.tests, rows: typedAsTests(typedTests, outcomeOf(model) !== "revenue") },
    ].filter(({ rows }) => rows.length > 0);
  }

  plan(): StatedPlan | undefined {
    if (this.inputs.adopted)
      return this.memory.recall("adopted", [contentOf(this.inputs.adopted)], () => this.inputs.adopted);
    const [source] = this.sources("plan");
    return source && this.read(source, "plan", [], (account) => readPlan(source.table, source.choices, account));
  }

  limits(): StatedRanges | StatedPlan | undefined {
    const [source] = this.sources("limits");
    return source && this.read(source, "limits", [], (account) => readLimits(source.table, source.choices, account));
  }

  naming(): Naming {
    const { choices } = this.inputs;
    const dismissed = stillDismissed(choices, choices.dismissedAmong && this.channelsMark());
    return { aliases: choices.aliases, dismissed, pairs: this.weekly()?.pairedNames() };
  }

  channelsMark(): string | undefined {
    const model = attempt(() => this.model());
    return isRefused(model) ? undefined : markOfChannels(model.roi.channels);
  }

  /** A regional table that is there only to design a test on is not read. */
  private regionalTests(): TestRows[] {
    const { sources, geo } = this.inputs;
    if (!geo?.tests?.length && !sources.some(({ role }) => role === "geoEvents")) return [];
    const regional = this.regional();
    const tests = attempt(() => regional.tests());
    if (isRefused(tests)) refuse({ code: "inRegionalTable", why: tests.refused });
    return [{ source: regional.source.id, rows: regionalAsTests(tests, regional.table()) }];
  }

  private sources(role: SourceRole): Source[] {
    return this.inputs.sources
      .filter((source) => source.role === role)
      .map(({ id, table }) => ({ id, role, table: orRefuse(table), choices: this.choicesOf(id) }));
  }

  private choicesOf(id: string): Source["choices"] {
    const { choices } = this.inputs;
    return { level: choices.level, shape: choices.shape, ...choicesOf(choices, id) };
  }

  private read<Values>(
    source: Source,
    as: string,
    terms: unknown[],
    work: (account: ReadingAccount) => Values,
  ): Values {
    const inputs = [source.table, contentOf(source.choices, terms)];
    const { values, account } = this.memory.recall(`${source.id} as ${as}`, inputs, () => readSource(source, work));
    if (account.columns.length > 0) this.accounts[source.id] ??= account;
    this.checkAnswers(source.id, account.columns);
    return orRefuse(values);
  }

  /** A regression or a typed estimate has no column of ROIs, so they stand as the column that a written sheet gives them. */
  private checkAnswersOnRois(id: string, rois: number[]): void {
    if (!this.refit) this.checkAnswers(id, [{ id: "roi#1", label: "ROI", size: largestOf(rois) }]);
  }

  private checkAnswers(id: string, columns: SizedColumn[]): void {
    this.sizes[id] ??= columns;
    checkAnswersHold(id, this.choicesOf(id), columns);
  }
}

function roisIn({ channels }: WeeklyModel): number[] {
  return channels.flatMap(({ fit }) => (isRefused(fit) ? [] : fit.roi.estimate));
}
