import { decisionOf } from "../../src/bias/decision";
import { type Report, type Standard, judgeChannels } from "../../src/decisions/judge";
import { readStudy } from "../../src/study/build-study";
import type { Study } from "../../src/study/study";
import { withTests } from "../../src/study/tests";
import { optionalBreakEven, optionalLevel, optionalNumber, optionalRange, range } from "./arguments";

/** The arguments that every function of a model's table shares, as Excel passes them. */
export type StudyArguments = Partial<
  Record<"roi" | "breakEven" | "confidence" | "details" | "prior" | "level" | "tests" | "heldSpread", unknown>
>;

export function standardFrom({ confidence, heldSpread }: StudyArguments): Standard {
  return decisionOf({
    confidence: optionalNumber(confidence, "confidence"),
    heldSpread: optionalNumber(heldSpread, "heldSpread"),
  });
}

export function studyFrom(given: StudyArguments): Study {
  const level = optionalLevel(given.level);
  const tests = optionalRange(given.tests);
  const study = readStudy(range(given.roi), {
    breakEven: optionalBreakEven(given.breakEven),
    details: optionalRange(given.details),
    prior: optionalRange(given.prior),
    level,
  });
  return withTests(study, tests ? [tests] : [], { level });
}

/** The study with its channels judged, for the functions that have no portfolio row. */
export function channelsFrom(given: StudyArguments): Pick<Report, "channels" | "standard"> & { study: Study } {
  const standard = standardFrom(given);
  const study = studyFrom(given);
  return { study, standard, channels: judgeChannels(study, standard) };
}
