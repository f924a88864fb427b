import { geoPlanResult, geoTestResult } from "../../src/analysis/results";
import { looksNumeric } from "../../src/reading/table/numbers";
import { run } from "../../src/library/run";
import { isRefused, refuse } from "../../src/refusal";
import { GEO_WORDS } from "../../src/reporting/geo/media-brief";
import { choiceSentence, designParagraph, marketsSentence } from "../../src/reporting/geo/designs";
import { asNumber, asText, repeatable, single } from "../flags";
import { InputFiles } from "../input-files";
import { tellAll } from "../outcome";
import { STUDY_FLAGS, STUDY_SECTIONS, libraryArguments } from "../study-flags";
import { STATUS, subcommand } from "../subcommand";
import { wrapped } from "../terminal";
import { figuresTable, textTable } from "../text-table";
import { OUTPUT_FLAGS, eitherOf, outputFor } from "./results";

const REMARKS = [
  "FILE has a row for each date and market, or a column of sales for each market, as CSV or xlsx. Markets are listed with commas, or chosen by a column, as in assignment=2.",
];

const ONE_TEST = {
  channel: single("NAME", asText, "The channel that was tested."),
  markets: single("NAMES", asText, "The markets in which its spend changed."),
  start: single("DATE", asText, "The first date of the change."),
  end: single("DATE", asText, "Its last date."),
  until: single("DATE", asText, "The last date that counts. Default two weeks after the end."),
  spendChange: single("AMOUNT", asText, "Negative for spend that was withheld. Default from FILE's spend."),
  kind: single("whole|marginal", asText, "Whether spend went off or on, or only changed."),
  exclude: single("NAMES", asText, "Markets that are neither tested nor controls."),
  accept: single("gap|HEADER", asText, "Read the test despite a gap before it, or despite that other spend."),
};
const EVENT_HEADERS: Record<keyof typeof ONE_TEST, string> = {
  ...{ channel: "Channel", markets: "Market", start: "Start", end: "End", until: "Until" },
  ...{ spendChange: "Spend change", kind: "Kind", exclude: "Exclude", accept: "Accept" },
};

export const geotest = subcommand({
  usage: "geotest FILE [EVENTS] [options]",
  purpose: "Say what a regional test measured, from sales by date and market.",
  files: 2,
  flags: { ...OUTPUT_FLAGS, geoEvents: STUDY_FLAGS.geoEvents, geoRoles: STUDY_FLAGS.geoRoles, ...ONE_TEST },
  sections: { "For one test, in the place of EVENTS": ONE_TEST },
  remarks: [...REMARKS, "The exit status is 0 when every test has an effect, and otherwise 1."],
  async run(values, [file = refuse({ code: "fileMissing", of: "geo" }), second]) {
    const inputs = new InputFiles();
    const geo = await inputs.main(file, undefined, "geo");
    const given = eitherOf(second, values.geoEvents);
    const keys = Object.keys(ONE_TEST) as (keyof typeof ONE_TEST)[];
    const typed = keys.filter((key) => values[key] !== undefined);
    if (given !== undefined && typed.length > 0) refuse({ code: "argumentUnexpected", text: given });
    if (given === undefined && !keys.slice(0, 4).every((key) => typed.includes(key)))
      refuse({ code: "fileMissing", of: "geoEvents" });
    const geoEvents = (await inputs.optional(given, "geoEvents")) ?? [
      typed.map((key) => EVENT_HEADERS[key]),
      typed.map((key) => values[key]),
    ];
    const geoRoles = await inputs.optional(values.geoRoles, "roles");
    const output = outputFor(values, inputs);
    return run({ isRegional: true }, { geo, geoEvents, geoRoles }, "command", (analysis) => {
      const result = geoTestResult(analysis, "command");
      const columns = [["testRoi", "testSe"], "lift", ["effect", "effectSe"], "spendChange", "kind"];
      output(result, () => `${textTable(result, columns)}\n\n${wrapped(GEO_WORDS.cannotSee)}`);
      const unread = analysis
        .regional()
        .tests()
        .flatMap(({ result }) => (isRefused(result) ? result.refused : []));
      if (values.out || (values.format ?? "table") !== "table") tellAll(unread);
      return unread.length > 0 ? STATUS.refused : STATUS.done;
    });
  },
});

const DESIGN = {
  spend: single("HEADER|AMOUNT", asText, "The channel's spend in FILE, or its national spend for a week."),
  needed: single("NUMBER", asNumber, "The error to meet. Default, with a model, the channel's Test SE needed."),
  change: single("SHARE", asNumber, "The change in the test markets' spend. Default -100%."),
  exclude: repeatable("NAMES", "Markets that cannot be tested."),
  seed: single("NUMBER", asNumber, "Another one draws other markets. Default 1."),
  channel: single("NAME", asText, "The channel to test."),
  model: single(
    "FILE",
    asText,
    "A model with that channel. It gives each design's cost and worth, and the one to run.",
  ),
};
/** FILE is the regional table here. */
const withoutGeo = <Some extends object>(flags: Some): Omit<Some, "geo"> =>
  Object.fromEntries(Object.entries(flags).filter(([key]) => key !== "geo")) as Omit<Some, "geo">;

export const geoplan = subcommand({
  usage: "geoplan FILE [options]",
  purpose: "Design a regional test: its markets, its weeks and the error that it would have.",
  files: 1,
  flags: { ...DESIGN, ...OUTPUT_FLAGS, ...withoutGeo(STUDY_FLAGS) },
  sections: { ...STUDY_SECTIONS, Evidence: withoutGeo(STUDY_SECTIONS.Evidence) },
  remarks: REMARKS,
  async run(values, [file = refuse({ code: "fileMissing", of: "geo" })]) {
    const inputs = new InputFiles();
    const { channel, needed, change, exclude, seed, spend: typed } = values;
    const hasModel = (values.model ?? values.weekly) !== undefined;
    const [model, options] = await libraryArguments({ ...values, geo: file }, values.model, inputs, !hasModel);
    const spend = typed !== undefined && looksNumeric(typed) ? asNumber(typed, "--spend", "money") : typed;
    const output = outputFor(values, inputs);
    return run({ model, isRegional: true, mayDesign: true }, options, "command", (analysis) => {
      const request = { channel, spend, needed, change, exclude, seed };
      const [result, choice] = [geoPlanResult(analysis, "command", request), analysis.designs(request)];
      const { currency } = analysis.regional().table();
      const columns = ["share", "weeks", "spendChange", "testSe", "enough", "cost", "worth"];
      // The designs of one share have the same markets.
      const groups = new Map(choice.designs.map((design) => [design.markets, design]));
      output(result, () =>
        [
          wrapped(choiceSentence(choice)),
          wrapped(designParagraph(choice, choice.designs[choice.recommended ?? -1], "command", currency)),
          figuresTable(result, columns),
          ...[...groups.values()].map((design) => wrapped(marketsSentence(design))),
          wrapped(GEO_WORDS.keepTheDraw),
        ]
          .filter(Boolean)
          .join("\n\n"),
      );
      return STATUS.done;
    });
  },
});
