import type { Table } from "../reading/cells";
import { type StatedTest, readTests } from "../reading/tests/read-tests";
import { attempt, isRefused, orRefuse, refuse } from "../refusal";
import { type Aliases, channelFinder } from "./named-channel";
import type { Channel, LiftTest, Study } from "./study";

interface TestChoices {
  aliases?: Aliases;
  /** For an interval whose headers state none. */
  level?: number;
}

/** A test that surely returns this many times what the model does, and what break-even needs, is in other units. */
const IMPLAUSIBLE_MULTIPLE = 10;

/** The study with each channel's lift tests. A test that cannot be read could have failed, so its channel has no verdict. */
export function withTests(study: Study, tables: Table[], choices: TestChoices): Study {
  if (tables.length === 0) return study;
  const tested = testsByChannel(study, tables, choices);
  const channels = study.channels.map((channel) => {
    const stated = tested.get(channel.name);
    if (!stated || isRefused(channel)) return channel;
    const tests = attempt(() => stated.map((each) => onScaleOf(channel, each)));
    if (isRefused(tests)) return { name: channel.name, spend: channel.spend, ...tests };
    const isLevelAssumed = tests.some(({ tightestSe }) => tightestSe !== undefined);
    return {
      ...channel,
      tests,
      notes: isLevelAssumed ? [...channel.notes, { code: "testLevelAssumed" as const }] : channel.notes,
    };
  });
  return { ...study, channels };
}

/** The rows of the tables, under the model's own name for each channel. */
export function testsByChannel(
  study: Study,
  tables: Table[],
  { aliases, level }: TestChoices,
): Map<string, StatedTest[]> {
  const find = channelFinder(study, "tests", aliases);
  const tested = new Map<string, StatedTest[]>();
  for (const stated of tables.flatMap((table) => readTests(table, level))) {
    const { name } = find(stated.channel);
    if (!tested.has(name)) tested.set(name, []);
    tested.get(name)?.push(stated);
  }
  return tested;
}

function onScaleOf({ posterior, breakEven, target }: Channel, stated: StatedTest): LiftTest {
  const { measure, value, se, tightestSe, isMarginal, isNatural } = orRefuse(stated.test);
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
  return { ...test, kind: isMarginal ? "marginal" : "whole", isNatural };
}
