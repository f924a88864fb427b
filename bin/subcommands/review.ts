import path from "node:path";
import type { Analysis } from "../../src/analysis/analysis";
import { requestedDesign } from "../../src/analysis/requested-design";
import { planResult, standingOf } from "../../src/analysis/results";
import { judgeChannels } from "../../src/decisions/judge";
import { run } from "../../src/library/run";
import { type Message, refuse } from "../../src/refusal";
import { LONGEST_COMMENT, type ReviewOptions, canIncludePlan } from "../../src/review/review-options";
import { channelsNeedingTests, withoutTests } from "../../src/review/without-tests";
import { type ValuesOf, asText, repeatable, single, toggle } from "../flags";
import { InputFiles } from "../input-files";
import { statusOf, tellAll, tellOpenPoints } from "../outcome";
import { FORCE_FLAG, checkDestination, writeOutput } from "../output-file";
import {
  FILE_REMARKS,
  OTHER_FLAGS,
  OTHER_SECTION,
  STUDY_FLAGS,
  STUDY_SECTIONS,
  libraryArguments,
  requireFlag,
} from "../study-flags";
import { subcommand } from "../subcommand";
import { print, printable } from "../terminal";

const PAGE_ONE = {
  comment: single("TEXT", asText, `Your own words, in at most ${LONGEST_COMMENT} characters.`),
  model: single("TEXT", asText, "The model's name."),
  period: single("TEXT", asText, "The period that it covers."),
  currency: single("TEXT", asText, "Such as EUR or £."),
  source: single("TEXT", asText, "Where the figures came from. Default the file's name."),
  date: single("YYYY-MM-DD", asDay, "The review's date. Default today."),
};

const LEFT_OUT = {
  leaveOut: repeatable("CHANNEL", "A channel, and with it the portfolio."),
  noSpend: toggle("Every amount of spend."),
  noTests: toggle(
    "The lift tests. The file then holds values only, and a channel that would look better gets no verdict.",
  ),
  noActions: toggle("What to raise, keep, test or reduce."),
  noComparison: toggle("The models that were not picked."),
  valuesOnly: toggle("The formulas and the draws."),
};

const FLAGS = {
  out: single("FILE.xlsx", asText, "The workbook to write."),
  force: FORCE_FLAG,
  require: requireFlag("any channel in the workbook, or the plan,"),
  plan: single("FILE", asText, "A budget plan to judge."),
  other: single("FILE", asText, "A second model to compare."),
  ...PAGE_ONE,
  ...LEFT_OUT,
  ...STUDY_FLAGS,
  ...OTHER_FLAGS,
};

type Values = ValuesOf<typeof FLAGS>;

export const review = subcommand({
  usage: "review FILE --out review.xlsx [options]",
  purpose: "Write the review workbook, which opens in any spreadsheet with no add-in.",
  files: 1,
  flags: FLAGS,
  sections: { "For page one": PAGE_ONE, "To leave out": LEFT_OUT, ...STUDY_SECTIONS, ...OTHER_SECTION },
  remarks: FILE_REMARKS,
  async run(values, [file]) {
    const { out, force } = values;
    if (!out || !/\.xlsx$/i.test(out)) refuse({ code: "outNeedsWorkbook" });
    if (values.other && values.noComparison) refuse({ code: "optionsClash", names: ["--other", "--no-comparison"] });
    const inputs = new InputFiles();
    const [model, options] = await libraryArguments(values, file, inputs);
    const [plan, other] = [await inputs.optional(values.plan, "plan"), await inputs.optional(values.other, "roi")];
    const destination = { out, force, inputs: inputs.paths };
    checkDestination(destination);
    tellAll(inputs.notes());

    const { reviewWorkbook } = await import(/* webpackChunkName: "review" */ "../../src/review/review-workbook");
    return run({ model, plan, other, mayDesign: true }, options, "command", async (analysis) => {
      const study = analysis.study();
      const contents = contentsOf(analysis, values, path.basename(file ?? values.weekly ?? ""));
      writeOutput(destination, await reviewWorkbook(study, analysis.standard, contents));
      print(printable(`Wrote ${out}`));

      if (values.noTests) tellAll(testsNotes(analysis, contents));
      tellOpenPoints(analysis);
      const { standard } = analysis;
      const sent = values.noTests ? judgeChannels(withoutTests(study, standard), standard) : analysis.channels();
      const standings = [
        ...sent.map(standingOf).filter(({ channel = "" }) => contents.channels.includes(channel)),
        ...(plan ? planResult(analysis, "command").standings : []),
      ];
      return statusOf(standings, values.require);
    });
  },
});

function contentsOf(analysis: Analysis, values: Values, source: string): ReviewOptions {
  const study = analysis.study();
  const { model, period, currency, comment } = values;
  const leftOut = (values.leaveOut ?? []).map(analysis.finder());
  const known = [...(values.leaveOut ?? []), ...Object.keys(values.match ?? {})];
  const contents: ReviewOptions = {
    channels: study.channels.filter((channel) => !leftOut.includes(channel)).map(({ name }) => name),
    otherNames: known.filter((name) => leftOut.some((channel) => channel.name === analysis.index().typed(name))),
    includeSpend: !values.noSpend,
    includeTests: !values.noTests,
    includeActions: !values.noActions,
    valuesOnly: values.valuesOnly ?? false,
    plan: analysis.plan(),
    models: values.noComparison ? undefined : analysis.rivals(),
    provenance: { model, period, currency },
    source: values.source ?? source,
    date: values.date ?? today(),
    comment,
  };
  if (values.geo && !values.geoEvents) contents.design = requestedDesign(analysis, contents.channels);
  if (contents.plan?.moves.every(({ change }) => change === 0)) refuse({ code: "planChangesNothing" });
  if (contents.plan && !canIncludePlan(contents.plan, contents)) refuse({ code: "planWouldDisclose" });
  return contents;
}

function testsNotes(analysis: Analysis, { channels: included }: ReviewOptions): Message[] {
  const channels = channelsNeedingTests(analysis.study(), analysis.standard).filter((name) => included.includes(name));
  return channels.length > 0 ? [{ code: "verdictsNeedTests", channels }] : [];
}

function asDay(text: string): string {
  return new Date(text).toJSON()?.slice(0, 10) === text ? text : refuse({ code: "dateInvalid", text });
}

/** In this machine's time zone. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}
