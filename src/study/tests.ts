import type { StatedTest } from "../reading/tests/read-tests";
import type { TestFigures } from "../reading/tests/test-figures";
import { type Message, attempt, isRefused, orRefuse, refuse } from "../refusal";
import { type ChannelIndex, channelFinder } from "./channel-index";
import { from } from "./sources";
import type { Channel, LiftTest, Study } from "./study";

/** The tests of one source. */
export interface TestRows {
  source: string;
  rows: StatedTest[];
}

/** A test's ROI as a multiple of the model's, and its error as one of that or of its own ROI, past which its units are in doubt. */
const IMPLAUSIBLE = { above: 10, below: 0.01, widest: 100, tightest: 0.005 };
/** How far, as a share, rounding may leave one test's figures in two sources. */
const SAME_TEST = 0.005;
/** How far, as a share, a copy of the model's figures may stray. An error may have been worked out from an interval. */
const COPY_TOLERANCE = { roi: 1e-9, se: 0.1 };

/** The study with each channel's lift tests. A test that cannot be read could have failed, so its channel has no verdict. */
export function withTests(study: Study, tables: TestRows[], index: ChannelIndex): Study {
  if (tables.length === 0) return study;
  const byTable = tables.map(({ rows }) => testsByChannel(study, rows, index));
  if (byTable.some((tested) => repeatsModel(study, tested))) refuse({ code: "testsRepeatModel" });
  const channels = study.channels.map((channel) => {
    const stated = byTable.map((tested) => tested.get(channel.name) ?? []);
    if (stated.every(({ length }) => length === 0) || isRefused(channel)) return channel;
    const scaled = stated.map((rows) => attempt(() => rows.map((each) => onScaleOf(channel, each))));
    const unread = scaled.map((tests, i) => from(tables[i].source, tests)).find(isRefused);
    if (unread) return { name: channel.name, spend: channel.spend, ...unread };
    const bySource = scaled.map(orRefuse);
    const tests = withoutRepeats(bySource);
    const notes: Message[] = [
      ...stated.flat().flatMap((each) => orRefuse(figuresFor(channel, each)).notes ?? []),
      ...(tests.length < bySource.flat().length ? [{ code: "testCountedOnce" } as const] : []),
      ...(tests.some(({ tightestSe }) => tightestSe !== undefined) ? [{ code: "testLevelAssumed" } as const] : []),
      ...(tests.some(({ isImmediate }) => isImmediate) ? [{ code: "testIsImmediate" } as const] : []),
    ];
    return {
      ...channel,
      tests,
      notes: [...channel.notes, ...new Map(notes.map((note) => [note.code, note])).values()],
    };
  });
  const tested = tables.flatMap(({ source }, i) =>
    [...byTable[i]].flatMap(([channel, rows]) =>
      rows.map(({ test }) => ({ channel, source, isNatural: !isRefused(test) && test.isNatural })),
    ),
  );
  return { ...study, channels, tested };
}

/** The rows under the model's own name for each channel. */
function testsByChannel(study: Study, rows: StatedTest[], index: ChannelIndex): Map<string, StatedTest[]> {
  const find = channelFinder(study, index, "tests");
  const tested = new Map<string, StatedTest[]>();
  for (const stated of rows.filter(({ channel }) => index.find(channel) || !index.isSetAside(channel))) {
    const { name } = find(stated.channel);
    if (!tested.has(name)) tested.set(name, []);
    tested.get(name)?.push(stated);
  }
  return tested;
}

/** The model's own table reads like tests, and would confirm itself. One channel among several may agree by chance. */
function repeatsModel({ channels }: Study, tested: Map<string, StatedTest[]>): boolean {
  const compared = channels.filter((channel): channel is Channel => !isRefused(channel) && tested.has(channel.name));
  return (
    compared.length >= Math.min(2, channels.length) &&
    compared.every((channel) => tested.get(channel.name)?.some((stated) => isCopyOf(channel, stated)))
  );
}

/** A skewed posterior has no one error to compare. */
function isCopyOf(channel: Channel, stated: StatedTest): boolean {
  const { posterior } = channel;
  const test = attempt(() => onScaleOf(channel, stated));
  return (
    !isRefused(test) &&
    Math.abs(test.roi - posterior.estimate) <= COPY_TOLERANCE.roi * Math.abs(test.roi) &&
    (posterior.kind !== "normal" || Math.abs(test.se - posterior.sd) <= COPY_TOLERANCE.se * test.se)
  );
}

/** The same test in two sources counts once. Within a source, its reader has told repeats from tests that agree. */
function withoutRepeats(bySource: LiftTest[][]): LiftTest[] {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_TEST * Math.abs(a);
  const isSame = (a: LiftTest, b: LiftTest): boolean =>
    a.kind === b.kind && isNear(a.roi, b.roi) && isNear(a.se, b.se) && (!a.date || !b.date || a.date === b.date);
  return bySource.reduce(
    (kept, tests) => [...kept, ...tests.filter((test) => !kept.some((other) => isSame(other, test)))],
    [],
  );
}

function figuresFor({ target }: Channel, { test, inConversions }: StatedTest): StatedTest["test"] {
  return (target !== undefined && inConversions) || test;
}

function onScaleOf(channel: Channel, stated: StatedTest): LiftTest {
  const { target, countsConversions } = channel;
  const figures = orRefuse(figuresFor(channel, stated));
  const { measure, namedAs, value, se, tightestSe, shareBelow, isNatural, isImmediate, amounts } = figures;
  const row = { rowId: stated.rowId, ids: figures.ids };
  if (measure === "cost" && target === undefined) refuse({ code: "testInOtherMeasure", measure, ...row });
  // A model of conversions calls their number for each unit of spend its ROI, and a test may do so too.
  const isMoney = namedAs === "revenue" || (namedAs === "roi" && !countsConversions && !isNatural);
  if (measure === "return" && isMoney && target !== undefined) refuse({ code: "testInOtherMeasure", measure, ...row });
  if (measure === "cost" && !(value > 0)) refuse({ code: "testCostNotPositive", cost: value });
  // Target / cost, with the error of its tangent: that makes a test slower to clear and quicker to fail.
  const scale = measure === "cost" ? (target ?? 1) / value ** 2 : (target ?? 1);
  const test = { roi: value * scale, se: se * scale, tightestSe: tightestSe && tightestSe * scale };
  if (!figures.isConfirmed) checkPlausible(test, figures, channel, row);
  return {
    ...test,
    kind: figures.isMarginal ? "marginal" : "whole",
    isNatural,
    date: figures.date,
    ...(shareBelow !== undefined && { shareBelow: measure === "cost" ? 1 - shareBelow : shareBelow }),
    ...(isImmediate && { isImmediate }),
    ...(amounts && { amounts: { ...amounts, isCount: measure === "conversions" || target !== undefined } }),
  };
}

/** A test in other units than the model shows by its size, whatever its headers say. */
function checkPlausible(
  { roi, se }: Pick<LiftTest, "roi" | "se">,
  { measure, isNatural }: TestFigures & { isNatural: boolean },
  { posterior: { estimate: modelRoi }, breakEven, target }: Channel,
  row: { rowId?: string; ids: TestFigures["ids"] },
): void {
  // What Leeway worked out, or what was typed under its own labels, has no unit to misread, though it may be very vague.
  const isRead = row.ids !== undefined && !isNatural;
  const usual = Math.max(Math.abs(modelRoi), breakEven);
  const isFarBelow = Math.abs(roi) + 2 * se < Math.min(Math.abs(modelRoi), breakEven) / IMPLAUSIBLE.above;
  if (measure === "conversions" && target === undefined && isFarBelow)
    refuse({ code: "testInOtherMeasure", measure, ...row });
  const isTooLarge = (isRead ? Math.abs(roi) : roi - 2 * se) > IMPLAUSIBLE.above * usual;
  if (isTooLarge || (isRead && Math.max(Math.abs(roi), se) < IMPLAUSIBLE.below * modelRoi))
    refuse({ code: "testImplausible", roi, modelRoi, isCost: target !== undefined, ...row });
  const isTooWide = se > IMPLAUSIBLE.widest * usual;
  if (isRead && (isTooWide || se < IMPLAUSIBLE.tightest * Math.abs(roi)))
    refuse({ code: "testErrorImplausible", roi, se, isTooWide, ...row });
}
