import { type Action, adviceFor } from "../decisions/actions";
import { type Judgement, type StandardOfProof, judgeStudy } from "../decisions/judge";
import { isAtLeast } from "../decisions/verdict";
import { type Message, hasCode, isRefused } from "../refusal";
import type { Study, UnusableChannel } from "../study/study";

const FROM_WORST: Action[] = ["check input", "reduce", "test", "keep", "raise"];

/** The refusals that quote a test's result. */
const QUOTING_A_TEST = ["testImplausible", "testCostNotPositive", "inRegionalTable"] as const;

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

export function hasTests({ channels, measured }: Study): boolean {
  return measured !== undefined || channels.some((channel) => !isRefused(channel) && channel.tests?.length);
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

function stripped(study: Study): Study {
  const channels = study.channels.map((channel) => {
    if (isRefused(channel))
      return QUOTING_A_TEST.some((code) => hasCode(channel.refused, code)) ? unassessed(channel) : channel;
    return { ...channel, tests: undefined, notes: channel.notes.filter((note) => !hasCode(note, "testLevelAssumed")) };
  });
  return { ...study, channels, measured: undefined };
}
