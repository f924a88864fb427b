import { normalQuantile } from "../../numerics/distributions";
import {
  type TestFinding,
  type TestResult,
  countedAmong,
  latestOf,
  pooledShareBelow,
  sidesOf,
} from "../../decisions/experiments";
import { say } from "../../reporting/messages/message";
import { FORMATS } from "../../reporting/number-formats";
import type { Channel, LiftTest, TestKind } from "../../study/study";
import { anyOf, firstOf, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, type UsableSubject, isUsable } from "../review";
import { type Step, whenValid } from "./guards";

/** A channel's tests are pooled into at most these four, in the order of `testResultsOf`. */
export const TEST_POOLS = [
  { label: "whole", title: "Test", kind: "whole", isNatural: false },
  { label: "naturalWhole", title: "Natural experiment", kind: "whole", isNatural: true },
  { label: "marginal", title: "Test of extra spend", kind: "marginal", isNatural: false },
  { label: "naturalMarginal", title: "Natural experiment on extra spend", kind: "marginal", isNatural: true },
] as const;
export type TestPool = (typeof TEST_POOLS)[number];

/** A pool that a subject has tests in, with what they found at the sender's inputs. */
export type FilledPool = TestPool & { result: TestResult };

export function resultIn(tests: TestResult[], pool: TestPool): TestResult | undefined {
  return tests.find(({ kind, isNatural }) => kind === pool.kind && isNatural === pool.isNatural);
}

export function poolsOf({ tests }: UsableSubject, kind?: TestKind): FilledPool[] {
  return TEST_POOLS.flatMap((pool) => {
    const result = resultIn(tests, pool);
    return result && (!kind || pool.kind === kind) ? { ...pool, result } : [];
  });
}

export function designedPool(subject: UsableSubject, kind: TestKind): TestPool | undefined {
  return poolsOf(subject, kind).find((pool) => !pool.isNatural && !pool.result.isImmediate);
}

function testsIn({ tests = [] }: Channel, pool: TestPool): LiftTest[] {
  const counted = countedAmong(
    tests.filter(({ kind, isNatural }) => kind === pool.kind && isNatural === pool.isNatural),
  );
  // Tests that cannot fail cannot conflict either.
  return counted[0]?.isImmediate ? counted.slice(0, 1) : counted;
}

/** The pools whose tests could conflict, because there are several: those that have a latest test, or those that don't. */
function sharedPools(subject: UsableSubject, areDated: boolean): FilledPool[] {
  return poolsOf(subject).filter((pool) => {
    const tests = testsIn(subject.channel, pool);
    return tests.length > 1 && (latestOf(tests) !== undefined) === areDated;
  });
}

const OTHER_TESTS =
  "At these inputs, other lift tests would count than those that were sent. Put the inputs back, or ask the sender for a new copy.";

/**
 * When tests that conflict leave the subject without a verdict, and why. Of dated tests the workbook holds those that
 * counted at the sender's inputs. If others would count, so would another gap, which any channel may borrow.
 */
export function conflictDoubts(
  subject: UsableSubject,
  { channels }: ReviewContent,
): [condition: string, reason: string][] {
  const doubts = sharedPools(subject, false).map(({ label, kind }): [string, string] => [
    `{${label}.conflict}=TRUE`,
    say({ code: "testsConflict", kind }, { face: "pane" }),
  ]);
  const dated = channels.filter(isUsable).some((other) => sharedPools(other, true).length > 0);
  return dated ? [...doubts, ["COUNTIF({all.otherTestsCount},TRUE)>0", OTHER_TESTS]] : doubts;
}

export function hasUnstatedLevel({ tests = [] }: Channel): boolean {
  return tests.some(({ tightestSe }) => tightestSe);
}

export function finds({ label }: TestPool, finding: TestFinding): string {
  return `{${label}.finding}=${literal(finding)}`;
}

export function failure(pool: TestPool): string {
  return `OR(${finds(pool, "loses")},${finds(pool, "below the model")})`;
}

const Z = "NORMSINV(Confidence)";

type Shape = Pick<LiftTest, "shareBelow" | "isImmediate">;

/** The error on one side of a lopsided interval. */
function onSide(se: string, shape: Shape, side: "lower" | "upper"): string {
  return shape.shareBelow === undefined ? se : `(${se}*${sidesOf(shape)[side]})`;
}

/** `model` is the pool whose figure of the model it is set against. */
function isBelow(test: string, model: string, shape: Shape): string {
  return `{${model}.model}-{${test}.roi}>${Z}*SQRT({${model}.modelSd}^2+${onSide(`{${test}.se}`, shape, "upper")}^2)`;
}

function finding(test: string, below: string, shape: Shape): string {
  const score = (side: "lower" | "upper"): string =>
    `({${test}.roi}-{breakEven})/${onSide(`{${test}.se}`, shape, side)}`;
  const cases: [string, TestFinding][] = [
    [`${score("lower")}>${Z}`, "clears"],
    [`${score("upper")}<-${Z}`, "loses"],
    [below, "below the model"],
  ];
  return firstOf(
    cases.slice(0, shape.isImmediate ? 1 : undefined).map(([condition, found]) => [condition, literal(found)]),
    literal("inconclusive"),
  );
}

/** A formula's length is limited, so of more tests than this only those nearest to losing are tried alone. */
const MOST_TRIED_ALONE = 20;

function isConflict(tests: LiftTest[], { label }: TestPool, result: TestResult, z: number): string {
  const all = result.conflict?.latest ? `${label}.all` : label;
  const shape = { shareBelow: pooledShareBelow(tests) };
  const hasModel = result.modelRoi !== undefined;
  const failures = tests
    .sort((a, b) => a.roi + z * a.se - (b.roi + z * b.se))
    .slice(0, MOST_TRIED_ALONE)
    .flatMap((test) => {
      const { roi } = test;
      const [lower, se] = [onSide(`${test.se}`, test, "lower"), onSide(`${test.se}`, test, "upper")];
      const score = `(${roi}-{breakEven})/${se}`;
      const below = `AND((${roi}-{breakEven})/${lower}<=${Z},{${label}.model}-(${roi})>${Z}*SQRT({${label}.modelSd}^2+${se}^2))`;
      return [`${score}<-${Z}`, ...(hasModel ? [below] : [])];
    });
  return `AND(${finding(all, hasModel ? isBelow(all, label, shape) : "FALSE", shape)}="inconclusive",${anyOf(failures)})`;
}

/** What each channel's tests find at the present confidence and break-even. This follows decisions/experiments.ts. */
export function testLines({ standard }: ReviewContent): LedgerLine[] {
  const z = normalQuantile(standard.confidence);
  const ofPools = TEST_POOLS.flatMap((pool): LedgerLine[] => {
    const { label, title } = pool;
    const ifTested = (step: (result: TestResult, tests: LiftTest[]) => ReturnType<Step>): LedgerLine["content"] =>
      whenValid(({ tests, channel }) => {
        const result = resultIn(tests, pool);
        return result && step(result, testsIn(channel, pool));
      });
    return [
      {
        label: `${label}.below`,
        title: `${title}: under the model`,
        explanation: "By more than both their errors allow, at the confidence.",
        content: ifTested((result) => result.modelRoi !== undefined && isBelow(label, label, result)),
      },
      {
        label: `${label}.finding`,
        title: `${title}: finding`,
        explanation: "Clearly above break-even, clearly under it, under the model, or none of these.",
        content: ifTested((result) => finding(label, `{${label}.below}`, result)),
      },
      {
        label: `${label}.conflict`,
        title: `${title}: conflict`,
        explanation: "One of its tests fails alone, and together they settle nothing.",
        content: ifTested((result, tests) => (tests.length > 1 ? isConflict(tests, pool, result, z) : undefined)),
      },
      {
        label: `${label}.gap`,
        title: `${title}: gap`,
        explanation: "How far it is under the model, as a share of the model's figure.",
        numberFormat: FORMATS.precise,
        content: ifTested(({ gap }) => gap && `({${label}.model}-{${label}.roi})/ABS({${label}.model})`),
      },
    ];
  });
  return [
    ...ofPools,
    {
      label: "otherTestsCount",
      title: "Other tests would count",
      explanation: "Dated tests conflict now and did not when it was sent, or the other way round.",
      content: whenValid((subject) => {
        const changes = sharedPools(subject, true).map(({ label, result }) =>
          result.conflict ? `NOT({${label}.conflict})` : `{${label}.conflict}`,
        );
        return changes.length > 0 ? anyOf(changes) : undefined;
      }),
    },
    {
      label: "testFailed",
      title: "Failed its test",
      explanation: "A test of the whole channel loses, or is below the model.",
      content: whenValid((subject) => anyOf(poolsOf(subject, "whole").map(failure))),
    },
    {
      label: "confirmed",
      title: "Confirmed by a test",
      explanation: "A planned test clears: of the whole channel, or of extra spend while none of the whole fails.",
      content: whenValid((subject) => anyOf(confirmations(subject).map(([condition]) => condition))),
    },
    {
      label: "needsLevel",
      title: "Its test needs its level",
      explanation:
        "Its test's interval states no level, and it would find something else at the highest that is in use.",
      content: whenValid((subject) => {
        if (!hasUnstatedLevel(subject.channel)) return undefined;
        const differences = poolsOf(subject).map(({ label, result }) => {
          const below = result.modelRoi === undefined ? "FALSE" : isBelow(`${label}.tight`, label, result);
          return `${finding(`${label}.tight`, below, result)}<>{${label}.finding}`;
        });
        return anyOf(differences);
      }),
    },
    ofDecidingTest("testRoi", "The deciding test's ROI", ({ label }) => `{${label}.roi}`),
    ofDecidingTest("testGap", "The deciding test's gap", ({ label, result }) => (result.gap ? `{${label}.gap}` : '""')),
  ];
}

/** Each way in which the subject could be confirmed, in the order of `confirmingTest`. */
function confirmations(subject: UsableSubject): [condition: string, pool: FilledPool][] {
  return poolsOf(subject)
    .filter(({ isNatural }) => !isNatural)
    .map((pool) => [
      pool.kind === "whole" ? finds(pool, "clears") : `AND(${finds(pool, "clears")},NOT({testFailed}))`,
      pool,
    ]);
}

function ofDecidingTest(label: string, title: string, pick: (pool: FilledPool) => string): LedgerLine {
  return {
    label,
    title,
    explanation: "Of the test that confirms it or fails it.",
    numberFormat: FORMATS.precise,
    content: whenValid((subject) => {
      if (subject.tests.length === 0) return undefined;
      const failures = poolsOf(subject, "whole").map((pool): [string, FilledPool] => [failure(pool), pool]);
      const cases = [...confirmations(subject), ...failures].map(([when, pool]): [string, string] => [
        when,
        pick(pool),
      ]);
      return firstOf(cases, '""');
    }),
  };
}

/** The largest gap among the subject's own tests that are under the model, or an empty text. */
export function ownGap(subject: UsableSubject): string | undefined {
  const pools = poolsOf(subject).filter(({ result }) => result.gap);
  if (pools.length === 0) return undefined;
  const gaps = pools.map(({ label }) => `IF({${label}.below},{${label}.gap},0)`);
  return onlyIf(anyOf(pools.map(({ label }) => `{${label}.below}`)), `MAX(${gaps})`);
}
