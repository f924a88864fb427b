import type { StatedTest } from "../reading/tests/read-tests";
import { attempt, isRefused, orRefuse, refuse } from "../refusal";
import { type ChannelIndex, channelFinder } from "./channel-index";
import type { Channel, LiftTest, Study } from "./study";

/** The tests of one source. */
export interface TestRows {
  source: string;
  rows: StatedTest[];
}

/** A test that surely returns this many times what the model does, and what break-even needs, is in other units. */
const IMPLAUSIBLE_MULTIPLE = 10;
/** How far, as a share, a copy of the model's figures may stray. An error may have been worked out from an interval. */
const COPY_TOLERANCE = { roi: 1e-9, se: 0.1 };

/** The study with each channel's lift tests. A test that cannot be read could have failed, so its channel has no verdict. */
export function withTests(study: Study, tables: TestRows[], index: ChannelIndex): Study {
  if (tables.length === 0) return study;
  const byTable = tables.map(({ rows }) => testsByChannel(study, rows, index));
  if (byTable.some((tested) => repeatsModel(study, tested))) refuse({ code: "testsRepeatModel" });
  const channels = study.channels.map((channel) => {
    const stated = byTable.flatMap((tested) => tested.get(channel.name) ?? []);
    if (stated.length === 0 || isRefused(channel)) return channel;
    const tests = attempt(() => stated.map((each) => onScaleOf(channel, each)));
    if (isRefused(tests)) return { name: channel.name, spend: channel.spend, ...tests };
    const isLevelAssumed = tests.some(({ tightestSe }) => tightestSe !== undefined);
    return {
      ...channel,
      tests,
      notes: isLevelAssumed ? [...channel.notes, { code: "testLevelAssumed" as const }] : channel.notes,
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

function onScaleOf({ posterior, breakEven, target }: Channel, stated: StatedTest): LiftTest {
  const { measure, value, se, tightestSe, isMarginal, isNatural, date } = orRefuse(stated.test);
  if (measure === "cost" && target === undefined) refuse({ code: "testInOtherMeasure", measure });
  if (measure === "cost" && !(value > 0)) refuse({ code: "testCostNotPositive", cost: value });
  // Target / cost, with the error of its tangent: that makes a test slower to clear and quicker to fail.
  const scale = measure === "cost" ? (target ?? 1) / value ** 2 : (target ?? 1);
  const test = { roi: value * scale, se: se * scale, tightestSe: tightestSe && tightestSe * scale };
  const usual = Math.max(Math.abs(posterior.estimate), breakEven);
  if (test.roi - 2 * test.se > IMPLAUSIBLE_MULTIPLE * usual)
    refuse({ code: "testImplausible", roi: test.roi, modelRoi: posterior.estimate, isCost: target !== undefined });
  const isFarBelow =
    Math.abs(test.roi) + 2 * test.se < Math.min(Math.abs(posterior.estimate), breakEven) / IMPLAUSIBLE_MULTIPLE;
  if (measure === "conversions" && target === undefined && isFarBelow) refuse({ code: "testInOtherMeasure", measure });
  return { ...test, kind: isMarginal ? "marginal" : "whole", isNatural, date };
}
