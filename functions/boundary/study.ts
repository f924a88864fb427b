import { decisionOf } from "../../src/bias/decision";
import { type Report, type Standard, judgeChannels } from "../../src/decisions/judge";
import { type StudyTables, buildStudy } from "../../src/study/build-study";
import type { StudyChoices } from "../../src/study/choices";
import type { Study } from "../../src/study/study";
import { givenBreakEven, optionalLevel, optionalNumber, optionalRange, range } from "./arguments";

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

/** The tables and the choices, ready for `buildStudy` or `buildModels`. */
export function inputsFrom(given: StudyArguments): [StudyTables, StudyChoices] {
  const [details, prior, tests] = [given.details, given.prior, given.tests].map(optionalRange);
  return [
    { roi: range(given.roi), details: details && [details], prior, tests: tests && [tests] },
    { breakEven: givenBreakEven(given.breakEven), level: optionalLevel(given.level) },
  ];
}

export function studyFrom(given: StudyArguments): Study {
  return buildStudy(...inputsFrom(given));
}

/** The study with its channels judged, for the functions that have no portfolio row. */
export function channelsFrom(given: StudyArguments): Pick<Report, "channels" | "standard"> & { study: Study } {
  const standard = standardFrom(given);
  const study = studyFrom(given);
  return { study, standard, channels: judgeChannels(study, standard) };
}
