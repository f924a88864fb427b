import { type Action, adviceFor } from "../decisions/actions";
import { type Judgement, type StandardOfProof, judgeStudy } from "../decisions/judge";
import { isAtLeast } from "../decisions/verdict";
import { type Message, hasCode, isRefused } from "../refusal";
import type { Study, UnusableChannel } from "../study/study";

const FROM_WORST: Action[] = ["check input", "reduce", "test", "keep", "raise"];

/** The refusals that quote a test's result, wherever the test came from. */
const QUOTING_A_TEST = ["testImplausible", "testCostNotPositive", "inRegionalTable"] as const;
const NOTES_ON_TESTS = ["testLevelAssumed", "testIsImmediate", "testErrorFromP", "testCountedOnce"] as const;

export const RESTS_ON_TESTS = { refused: { code: "restsOnLeftOutTests" } satisfies Message } as const;

/** The channels whose verdict or action would look better without the study's tests, and so lose both. */
export function channelsNeedingTests(study: Study, standard: StandardOfProof): string[] {
  const [full, bare] = [study, stripped(study)].map((each) => adviceFor(judgeStudy(each, standard)));
  return bare
    .filter(
      ({ judgement, action }, i) =>
        isBetter(judgement, full[i].judgement) || FROM_WORST.indexOf(action) > FROM_WORST.indexOf(full[i].action),
    )
    .map(({ judgement }) => judgement.channel.name);
}

/** A test that could not be used counts too, since its refusal may quote it. */
export function hasTests({ channels, measured, tested = [] }: Study): boolean {
  return (
    measured !== undefined ||
    tested.length > 0 ||
    channels.some((channel) => !isRefused(channel) && channel.tests?.length)
  );
}

/** The study with no trace of a test's result, and no verdict that is the better for it. */
export function withoutTests(study: Study, standard: StandardOfProof): Study {
  const bare = stripped(study);
  if (!hasTests(study)) return bare;
  const needing = new Set(channelsNeedingTests(study, standard));
  const safe = { ...bare, channels: bare.channels.map((each) => (needing.has(each.name) ? unassessed(each) : each)) };
  const [before, after] = [study, safe].map((each) => judgeStudy(each, standard).portfolio);
  return after && isBetter(after, before) ? { ...safe, total: unassessed(after.channel) } : safe;
}

function isBetter({ verdict }: Judgement, than: Judgement | undefined): boolean {
  return !isAtLeast(than?.verdict ?? "not assessable", verdict);
}

function unassessed({ name, spend }: Study["channels"][number]): UnusableChannel {
  return { name, spend, ...RESTS_ON_TESTS };
}

/** Natural experiments may come from the model's own table, whose other refusals are about no test. */
function isRefusedForTest({ name, refused }: UnusableChannel, { tested = [] }: Study): boolean {
  const sourceId = "sourceId" in refused ? refused.sourceId : undefined;
  return (
    QUOTING_A_TEST.some((code) => hasCode(refused, code)) ||
    tested.some(({ channel, source, isNatural }) => channel === name && source === sourceId && !isNatural)
  );
}

function stripped(study: Study): Study {
  const channels = study.channels.map((channel) => {
    if (isRefused(channel)) return isRefusedForTest(channel, study) ? unassessed(channel) : channel;
    const notes = channel.notes.filter((note) => !NOTES_ON_TESTS.some((code) => hasCode(note, code)));
    return { ...channel, tests: undefined, notes };
  });
  return { ...study, channels, measured: undefined, tested: undefined };
}
