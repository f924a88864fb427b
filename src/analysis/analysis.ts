import { checkSpread, decisionOf } from "../bias/decision";
import { type Advice, adviceFor } from "../decisions/actions";
import { type Allocation, type Grounds, allocationOf, amountsOf } from "../decisions/allocation";
import { type Contest, contestOf } from "../decisions/beats";
import type { DesignChoice } from "../decisions/choose-design";
import { type Comparison, compareModels } from "../decisions/compare";
import {
  type Judgement,
  type Report,
  type StandardOfProof,
  isAssessed,
  judgeChannels,
  reportOn,
} from "../decisions/judge";
import { type PlanJudgement, judgePlan } from "../decisions/plan";
import { Memory, contentOf } from "../memory";
import type { ReadingAccount } from "../reading/roi/account";
import { type Message, attempt, hasCode, isRefused, orRefuse, refuse } from "../refusal";
import type { AnswerBasis } from "../study/answer-basis";
import { limitsOf } from "../study/budget";
import { matchesOf } from "../study/channel-facts";
import { type ChannelFinder, ChannelIndex, type Naming, channelFinder } from "../study/channel-index";
import { type Choices, choicesOf } from "../study/choices";
import { outcomeOf, studyOf } from "../study/join";
import { alignModels, questionsAboutNames, withCandidatesApart } from "../study/models";
import { type Plan, planOf } from "../study/plan";
import { type Question, type Situation, questionsAbout, questionsIn } from "../study/questions";
import { type Readings, from } from "../study/sources";
import { checkSomeRead, isPicked } from "../study/split-models";
import type { Model, Study } from "../study/study";
import { withTests } from "../study/tests";
import { planOfTransfers } from "../study/transfers";
import { channelTyped, checkChoicesFitChannels, checkHurdlesFitMeasure } from "../study/unused-choices";
import { Evidence } from "./evidence";
import type { Inputs } from "./inputs";
import type { DesignRequest, RegionalEvidence } from "./regional-evidence";
import type { WeeklyEvidence, WeeklyFit } from "./weekly-evidence";

interface Surroundings {
  /** What earlier analyses worked out. Each result is kept for as long as its inputs stand. */
  memory?: Memory;
  onProgress?(share: number): void;
  refit?: WeeklyFit;
}

/**
 * Sources and choices, and every result that they give. The functions, the pane, the command and the library each
 * make one and show what it says. A result is worked out when it is asked for, and is refused if it cannot be had.
 */
export class Analysis {
  readonly choices: Choices;
  readonly standard: StandardOfProof;
  private readonly memory: Memory;
  private readonly evidence: Evidence;

  constructor(
    readonly inputs: Inputs,
    private readonly surroundings: Surroundings = {},
  ) {
    this.choices = inputs.choices;
    this.standard = decisionOf({ confidence: inputs.confidence, heldSpread: inputs.heldSpread });
    checkSpread(this.choices.measured?.spread ?? 0);
    this.memory = surroundings.memory ?? new Memory();
    this.evidence = new Evidence(inputs, this.memory, surroundings.refit, surroundings.onProgress);
  }

  /** The id of the source whose figures are judged. */
  get modelId(): string {
    return this.evidence.modelId;
  }

  /** The same analysis with other inputs, or on another fit of its weekly table. This one forgets nothing. */
  varied(inputs: Partial<Inputs>, refit?: WeeklyFit): Analysis {
    return new Analysis({ ...this.inputs, ...inputs }, { memory: this.memory.copy(), refit });
  }

  weekly(): WeeklyEvidence | undefined {
    return this.evidence.weekly();
  }

  regional(): RegionalEvidence {
    return this.evidence.regional();
  }

  /** Regional tests that could be run. With a model, each has its cost and its worth for that channel. */
  designs(request: DesignRequest): DesignChoice {
    const { sources, typedEstimate } = this.inputs;
    if (!typedEstimate && !sources.some(({ id }) => id === this.modelId)) return this.regional().designs(request);
    const { channels } = this.study();
    const name = request.channel ?? (channels.length === 1 ? channels[0].name : refuse({ code: "geoChannelNeeded" }));
    return this.regional().designs(
      { ...request, channel: name },
      this.channels()[channels.indexOf(this.finder()(name))],
    );
  }

  /** Every channel with its evidence, set against its break-even. */
  study(): Study {
    return this.recall("study", [this.evidence.model()], () => {
      this.checkTypedTestsFit(this.index());
      const study = this.studyOf(this.readings(), this.index());
      this.checkChoicesApply(this.index(), [study]);
      return study;
    });
  }

  channels(): Judgement[] {
    const [study, { standard }] = [this.study(), this];
    return this.memory.recall("channels", [study, contentOf(standard)], () =>
      judgeChannels(study, standard, this.surroundings.onProgress),
    );
  }

  /** The channels' verdicts, and the portfolio's. */
  report(): Report {
    const channels = this.channels();
    return this.memory.recall("report", [channels], () => reportOn(this.study(), channels, this.standard));
  }

  advice(): Advice[] {
    const channels = this.channels();
    return this.memory.recall("advice", [channels], () => adviceFor({ channels, standard: this.standard }));
  }

  /** How much each action is by. */
  amounts(): Allocation {
    return this.memory.recall("amounts", [this.advice()], () => amountsOf(this.grounds()));
  }

  /** The best plan that survives, for the total and within the limits. */
  allocation(): Allocation {
    const { total, limit, isWithinPlan } = this.inputs.budget ?? {};
    const { locked } = this.choices;
    const within = isWithinPlan ? this.plan() : undefined;
    const stated = within ? undefined : this.evidence.limits();
    return this.memory.recall("allocation", [this.advice(), within, stated, contentOf(total, limit, locked)], () =>
      allocationOf(
        this.grounds(),
        this.about("limits", () => limitsOf(this.study(), this.index(), { within, stated, total, limit, locked })),
      ),
    );
  }

  /** The channels that have a test. If none of them can be assessed, the first one's reason refuses them all. */
  tested(): Judgement[] {
    const names = new Set(this.study().tested?.map(({ channel }) => channel));
    const tested = this.channels().filter(({ channel }) => names.has(channel.name));
    if (!tested.some(isAssessed)) orRefuse(tested[0]?.channel ?? { refused: { code: "noTests" } });
    return tested;
  }

  /** The plan's table, or else the moves that were typed. Undefined with neither. */
  plan(): Plan | undefined {
    const [study, stated, { moves = [] }] = [this.study(), this.evidence.plan(), this.inputs];
    return this.memory.recall("plan", [study, stated, contentOf(moves)], () => {
      const find = this.finder("plan");
      if (!stated) return planOfTransfers(study, moves, find);
      return this.about("plan", () => planOf(study, stated, find));
    });
  }

  judgedPlan(): PlanJudgement | undefined {
    const [plan, channels] = [this.plan(), this.channels()];
    return (
      plan &&
      this.memory.recall("judged plan", [plan, channels], () => judgePlan({ channels, standard: this.standard }, plan))
    );
  }

  contest(first: string, second: string): Contest {
    const { channels } = this.study();
    const [one, other] = [first, second].map(this.finder()).map((each) => this.channels()[channels.indexOf(each)]);
    return contestOf(one, other, this.standard);
  }

  /** Every model in the model's source and the other one, whichever was picked. */
  models(): Model[] {
    const tables = this.evidence.models();
    return this.recall(
      "models",
      tables.map(({ models }) => models),
      () => {
        const naming = this.evidence.naming();
        const sided = tables.map(({ source, models }) => ({
          source,
          models: models.map((model) => ({
            ...model,
            readings: attempt(() => this.evidence.withSides(orRefuse(model.readings))),
          })),
        }));
        const aligned = alignModels(sided, naming, this.choices);
        this.checkTypedTestsFit(aligned.index);
        const models = aligned.models.map(({ readings, ...model }) => {
          const study = attempt(() => this.studyAmong(orRefuse(readings), { ...naming, elsewhere: aligned.index }));
          return { ...model, study: from(model.source, study) };
        });
        checkSomeRead(models.map(({ study }) => study));
        this.checkChoicesApply(
          aligned.index,
          models.flatMap(({ study }) => (isRefused(study) ? [] : study)),
        );
        return withCandidatesApart(models, aligned.models, this.choices);
      },
    );
  }

  /** The one among them that the verdicts rest on, if its table holds several. */
  picked(): Model | undefined {
    return this.models().find((model) => isPicked(model, choicesOf(this.choices, this.modelId)));
  }

  /** All the models, if there are several. A reviewer should know when the model was one of those. */
  rivals(): Model[] | undefined {
    const { picks, meanings } = choicesOf(this.choices, this.modelId);
    const mayHaveSeveral = picks ?? meanings ?? this.inputs.sources.find(({ role }) => role === "other");
    return mayHaveSeveral && this.models().length > 1 ? this.models() : undefined;
  }

  comparison(): Comparison {
    const [models, { standard }] = [this.models(), this];
    return this.memory.recall("comparison", [models, contentOf(standard)], () => compareModels(models, standard));
  }

  /** The doubts about the verdicts that the user can settle, whether they stop all of them or only some. */
  questions(): Question[] {
    const study = attempt(() => this.study());
    return isRefused(study)
      ? this.questionsAbout(study.refused)
      : [...questionsIn(study, this.situation()), ...this.questionsOnLevel()];
  }

  /** The same for the other table's models. */
  questionsOnOther(): Question[] {
    const models = this.models();
    const { study, source = this.modelId } = models.find(({ pick }) => !pick) ?? {};
    const own = study && !isRefused(study) ? questionsIn(study, { ...this.situation(), source, unmatched: [] }) : [];
    return [...questionsAboutNames(models, this.choices), ...own];
  }

  /** What would settle the refusal of any of this analysis' results. */
  questionsAbout(refusal: Message): Question[] {
    return questionsAbout(refusal, this.situation());
  }

  /** How each source was read, by its id, as far as reading got. */
  accounts(): Partial<Record<string, ReadingAccount>> {
    attempt(() => this.evidence.tests(this.readings()));
    attempt(() => this.evidence.plan());
    attempt(() => this.evidence.limits());
    if (this.inputs.sources.some(({ role }) => role === "other")) attempt(() => this.evidence.models());
    return this.evidence.accounts;
  }

  answerBasis(): AnswerBasis {
    this.accounts();
    return { columns: this.evidence.sizes, channels: this.evidence.channelsMark() };
  }

  /** Whether the figures are judged against a target cost, and not a break-even. */
  areCosts(): boolean {
    const readings = this.readingsSoFar();
    return readings !== undefined && outcomeOf(readings) !== "revenue";
  }

  /** The channels that the margin, break-even or target that was chosen for all does not reach. */
  withOwnHurdle(): string[] {
    return this.study().channels.flatMap((channel) =>
      !isRefused(channel) && channel.hasOwnHurdle ? channel.name : [],
    );
  }

  currency(): string | undefined {
    return this.inputs.currency || this.study().provenance?.currency;
  }

  /** The model's channels, to which any other name is matched. */
  index(): ChannelIndex {
    const [{ roi }, naming] = [this.evidence.model(), this.evidence.naming()];
    return this.memory.recall("index", [roi, contentOf(naming)], () => new ChannelIndex(roi.channels, naming));
  }

  finder(where: Parameters<typeof channelFinder>[2] = "argument"): ChannelFinder {
    return channelFinder(this.study(), this.index(), where);
  }

  /** Marks a refusal with the source in this role, so that its answer goes to that table. */
  private about<Value>(role: "plan" | "limits", work: () => Value): Value {
    const source = this.inputs.sources.find((each) => each.role === role);
    return source ? orRefuse(from(source.id, attempt(work))) : work();
  }

  private grounds(): Grounds {
    return { advice: this.advice(), standard: this.standard, tool: this.study().provenance?.tool };
  }

  /** Whether a test needs its level shows only once its channel is judged. */
  private questionsOnLevel(): Question[] {
    const channels = this.channels().flatMap(({ channel }) =>
      isRefused(channel) && hasCode(channel.refused, "testLevelNeeded") ? channel.name : [],
    );
    return channels.length === 0
      ? []
      : this.questionsAbout({ code: "testLevelNeeded" }).map((question) => ({ ...question, channels }));
  }

  private readings(): Readings {
    return this.evidence.withSides(this.evidence.model());
  }

  /** Without its sides, if one of those is refused. */
  private readingsSoFar(): Readings | undefined {
    return [attempt(() => this.readings()), attempt(() => this.evidence.model())].find(
      (readings): readings is Readings => !isRefused(readings),
    );
  }

  private studyAmong(readings: Readings, naming: Naming): Study {
    return this.studyOf(readings, new ChannelIndex(readings.roi.channels, naming));
  }

  private studyOf(readings: Readings, index: ChannelIndex): Study {
    return withTests(studyOf(readings, index, this.choices), this.evidence.tests(readings), index);
  }

  /** A table's test under an unknown name may be waved aside. A typed one was for a channel, and must find it again. */
  private checkTypedTestsFit(index: ChannelIndex): void {
    for (const { channel } of this.inputs.typedTests ?? []) channelTyped(channel, "typedTests", index);
  }

  private checkChoicesApply(index: ChannelIndex, studies: Study[]): void {
    checkChoicesFitChannels(this.choices, index);
    checkHurdlesFitMeasure(this.choices, studies);
    const weekly = this.weekly();
    if (!this.choices.withoutBenchmarks) weekly?.checkGivesSomething(weekly.source.id === this.modelId);
  }

  private situation(): Situation {
    const readings = this.readingsSoFar();
    const matches = readings && attempt(() => matchesOf(readings, this.index()));
    const strays =
      matches && !isRefused(matches) ? [...matches.details, matches.priors].map(({ strays }) => strays) : [];
    const unmatched = strays.flat().map(({ name, table, near, candidates }) => ({ name, table, near, candidates }));
    return { source: this.modelId, accounts: this.accounts(), unmatched, channels: readings ? this.index().names : [] };
  }

  /** Remembers a step that rests on every source and choice but those of the budget. */
  private recall<Result>(step: string, read: unknown[], work: () => Result): Result {
    const { sources, choices, weekly, geo, typedTests } = this.inputs;
    const used = sources.filter(({ role }) => role !== "plan" && role !== "limits");
    const said = contentOf(
      used.map(({ id }) => id),
      { ...choices, locked: undefined },
      weekly,
      geo,
      typedTests,
    );
    return this.memory.recall(step, [...read, ...used.map(({ table }) => table), this.surroundings.refit, said], work);
  }
}
