import * as v from "valibot";
import { decisionOf } from "../../src/bias/decision";
import { type Report, type StandardOfProof, judgeChannels } from "../../src/decisions/judge";
import { unstack } from "../../src/reading/stacked-inputs";
import { refuse } from "../../src/refusal";
import { type StudyTables, buildStudy } from "../../src/study/build-study";
import { STUDY_CHOICES, type StudyChoices } from "../../src/study/choices";
import type { Study } from "../../src/study/study";
import { givenBreakEven, optionalLevel, optionalNumber, optionalRange, range } from "./arguments";

/** The arguments that every function of a model's table shares, as Excel passes them. */
export type StudyArguments = Partial<
  Record<"roi" | "breakEven" | "confidence" | "details" | "prior" | "level" | "tests" | "heldSpread", unknown>
>;

export function standardFrom({ confidence, heldSpread }: StudyArguments): StandardOfProof {
  return decisionOf({
    confidence: optionalNumber(confidence, "confidence"),
    heldSpread: optionalNumber(heldSpread, "heldSpread"),
  });
}

/** A sheet that the pane wrote stacks several tables in `details` and `tests`, and the pane's choices with them. */
export function inputsFrom(given: StudyArguments): [StudyTables, StudyChoices] {
  const [details, tests] = [given.details, given.tests].map((each) => unstack(optionalRange(each)));
  const written = v.safeParse(v.strictObject(STUDY_CHOICES.entries), details.choices);
  if (!written.success) refuse({ code: "stackedChoiceUnreadable", choice: v.getDotPath(written.issues[0]) ?? "" });
  return [
    { roi: range(given.roi), details: details.tables, prior: optionalRange(given.prior), tests: tests.tables },
    { ...written.output, breakEven: givenBreakEven(given.breakEven), level: optionalLevel(given.level) },
  ];
}

export function studyFrom(given: StudyArguments): Study {
  return buildStudy(...inputsFrom(given));
}

/** The study with its channels judged, for the functions that have no portfolio row. */
export function channelsFrom(
  given: StudyArguments,
): Pick<Report, "channels" | "standard"> & { study: Study; inputs: [StudyTables, StudyChoices] } {
  const standard = standardFrom(given);
  const inputs = inputsFrom(given);
  const study = buildStudy(...inputs);
  return { study, inputs, standard, channels: judgeChannels(study, standard) };
}
