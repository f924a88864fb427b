import { sum } from "../../numerics/moments";
import { isRefused } from "../../refusal";
import { channelKey } from "../channel-names";
import { has, isOnly, parseHeader } from "../vocabulary/header";
import type { StatedTest } from "./read-tests";
import type { TestFigures } from "./test-figures";

/** A test, with the words and dates on its row that could tell it from another. */
export interface LabelledTest extends StatedTest {
  labels: string[];
}

type Read = LabelledTest & { test: TestFigures & { isNatural: boolean } };

/** How far rounding may leave a total from its parts. */
const ROUNDING = 0.03;
/** A total is sought among this many rows of one channel. */
const MOST_PARTS = 300;

/** Pooled with itself, a test would look surer than it is. So a repeated row, or a total beside its parts, counts once. */
export function countedOnce(tests: LabelledTest[]): StatedTest[] {
  const groups = new Map<string, Read[]>();
  const seen = new Set<string>();
  const dropped = new Set<LabelledTest>();
  for (const each of tests.filter((test): test is Read => !isRefused(test.test))) {
    const { value, se, isMarginal = false, isNatural } = each.test;
    const key = JSON.stringify([channelKey(each.channel), isMarginal, isNatural]);
    const row = JSON.stringify([key, value, se, each.labels]);
    if (seen.has(row)) dropped.add(each);
    else groups.set(key, [...(groups.get(key) ?? []), each]);
    seen.add(row);
  }
  const doubted = new Set<LabelledTest>();
  for (const group of groups.values()) {
    // CausalImpact reports one effect twice.
    if (group.some((each) => isCalled(each, "cumulative")))
      for (const each of group) if (isCalled(each, "mean")) dropped.add(each);
    const left = group.filter((each) => !dropped.has(each));
    const called = left.filter(isCalledPooled);
    const besides = (own: Read): Read[] => left.filter((other) => other !== own);
    const total = left.length > MOST_PARTS ? undefined : left.find((each) => isTotalOf(each, besides(each)));
    if (total) for (const each of besides(total)) dropped.add(each);
    else if (called.length < left.length)
      for (const each of called.filter(({ test }) => !test.isConfirmed)) doubted.add(each);
  }
  const repeated = new Set([...dropped].map(({ channel }) => channelKey(channel)));
  return tests.flatMap((each): StatedTest | [] => {
    const { channel, rowId = "", test, inConversions } = each;
    if (dropped.has(each)) return [];
    if (isRefused(test)) return { channel, rowId, test };
    if (doubted.has(each))
      return { channel, rowId, test: { refused: { code: "testMayBeTotal", rowId, text: each.labels.join(", ") } } };
    const notes = repeated.has(channelKey(channel))
      ? [...(test.notes ?? []), { code: "testCountedOnce" as const }]
      : test.notes;
    return { channel, rowId, test: { ...test, notes }, inConversions };
  });
}

function isCalled({ labels }: Read, tag: "mean" | "cumulative"): boolean {
  return labels.map(parseHeader).some((label) => has(label, tag) && label.terms.length === 1);
}

function isCalledPooled({ labels }: Read): boolean {
  return labels.some((label) => isOnly(parseHeader(label), ["pooled"], "market", "method", "filler", "test"));
}

/** Its spend and lift are the sums of the others', or its figure and its error are theirs pooled. */
function isTotalOf({ test }: Read, parts: Read[]): boolean {
  if (parts.length < 2) return false;
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING * Math.abs(a);
  const sumOf = (figure: (part: TestFigures) => number): number => sum(parts.map((part) => figure(part.test)));
  const { amounts } = test;
  const summed = (key: "spend" | "lift"): number => sumOf((part) => Number(part.amounts?.[key]));
  if (amounts) return isNear(amounts.spend, summed("spend")) && isNear(amounts.lift, summed("lift"));
  const precision = sumOf(({ se }) => se ** -2);
  return (
    isNear(test.se, precision ** -0.5) &&
    Math.abs(test.value - sumOf(({ value, se }) => value / se ** 2) / precision) <= test.se / 4
  );
}
