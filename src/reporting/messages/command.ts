import { listOf, quote, quotedList, shorten } from "../../format";
import type { Options } from "../../library/options";
import type { Catalogue, InnerMessage } from "./voice";

interface OfFile {
  file: string;
}
/** A channel, or without one the plan. */
interface Short {
  channel?: string;
  verdict: string;
}

const FILE_OF = {
  model: "Give the model's export, as a CSV or xlsx file; or --weekly with --roles.",
  plan: "Give the plan's file after the model's, or as --plan.",
  tests: "Give the file of lift tests after the model's, or as --tests.",
  other: "An option is about a second model. Give that model's table, or leave the option out.",
  geo: "Give the sales by date and market, as a CSV or xlsx file.",
  geoEvents: "Give the file of events after the sales, or one test as --channel, --markets, --start and --end.",
  weekly: "Give the weekly table, as a CSV or xlsx file.",
};
const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check its name and folder",
  EISDIR: "it is a folder. Give a file",
  EACCES: "permission is denied. Change its permissions, or use another place",
  EBUSY: "another program has it open. Close it there",
  ENOSPC: "the disk is full. Free some space",
};

const causeOf = (code: string): string => SYSTEM_CAUSES[code] ?? `the system reports ${code}`;
const subjectOf = ({ channel }: Short): string => (channel === undefined ? "the plan" : quote(channel));

/** The library's options have the command's names. */
const OPTIONS = {
  subcommandUnknown: ({ text }: { text: string }) => `${quote(text)} is not a command.`,
  argumentUnexpected: ({ text }: { text: string }) =>
    `${quote(text)} is one argument too many. Put a name with spaces in quotes, and give any other table by its option.`,
  fileMissing: ({ of }: { of: keyof typeof FILE_OF }) => `A file is missing. ${FILE_OF[of]}`,
  contestNeedsChannels: () =>
    "A channel is missing. After the model's file, name the one that seems better, and then the other.",
  optionNeedsModel: ({ name }: { name: keyof Options }, { option }) =>
    `${option(name)} is about a model, and none is given. Give the model, or leave the option out.`,
  optionUnknown: ({ name, near }: { name: string; near?: string }) =>
    `There is no option ${name} here. ${near ? `Did you mean ${near}?` : "Correct it, or leave it out."}`,
  optionMisused: ({ name, takes }: { name: string; takes?: string }) =>
    takes
      ? `${name} has no value. Give it as ${name} ${takes}.`
      : `${name} takes no value. Give it alone, or leave it out.`,
  optionRepeated: ({ name }: { name: string }) => `${name} is given twice. Keep one.`,
  optionsClash: ({ names }: { names: string[] }) => `${listOf(names)} contradict each other. Keep one.`,
  optionNotAPair: ({ name, text, takes }: { name: string; text: string; takes: string }) =>
    `${name} is ${quote(text)}. Give it as ${takes}.`,
  optionOfWrongType: ({ name, expected, found }: { name: string; expected: string; found: string }) =>
    `${name} is ${shorten(found, 40)}. Give ${expected}.`,
  notRows: ({ name }: { name: string }) =>
    `${name} is not a table. Give an array of rows, headers first, each an array of numbers, text, dates or nulls.`,
  optionNamesNoTable: ({ name, table }: { name: keyof Options; table: string }, { option }) =>
    `${option(name)} is about the table ${quote(table)}, and none was given under that name. Give that table, or leave the option out.`,
  optionForOtherTable: ({ name, text, roles }: { name: keyof Options; text: string; roles: string[] }, { option }) =>
    `${option(name)} does not apply to that table. Put the right table's name in front, as in ${quote(`${roles.at(-1)}:${text.split(":").at(-1)}`)}.`,
  optionNamesNoColumn: ({ header, headers }: { header: string; headers: string[] }) =>
    `An option names the column ${quote(header)}, and that table has none with this header${headers.length > 0 ? `. Its headers are ${quotedList(headers, 4)}` : ""}.`,
  meaningUnknown: ({ text, meanings }: { text: string; meanings: string[] }) =>
    `A column cannot mean ${quote(text)}. Use one of ${meanings.join(", ")}.`,
  pickNotFound: ({ value, values }: { value: string; values: string[] }, { option }) =>
    `No row has the value ${quote(value)} to pick. ${values.length > 0 ? `Use one such as ${quotedList(values, 3)}` : `Leave ${option("pick")} out to see the choices`}.`,
  pickedTwice: ({ label }: { label: string }) => `Two values of ${quote(label)} are picked. Keep one.`,
  rolesMissing: (_: unknown, { option }) =>
    `Weekly data needs ${option("roles")}, a table headed Column and Role. The command leeway roles drafts one.`,
  dateInvalid: ({ text }: { text: string }) => `--date is ${quote(text)}. Give a day such as 2026-03-31.`,
  planWouldDisclose: () =>
    "The plan would give away the spend, or a channel that is left out. Drop --plan, or drop --no-spend and every --leave-out of a channel that it moves.",
} satisfies Catalogue;

const FILES = {
  inFile: ({ file, because }: OfFile & { because: InnerMessage }, voice) => `${file}: ${voice.say(because)}`,
  fileUnreadable: ({ file, cause }: OfFile & { cause: string }) => `Cannot read ${file}: ${causeOf(cause)}.`,
  sheetNeeded: ({ file, sheets, isMain }: OfFile & { sheets: string[]; isMain: boolean }) =>
    `${file} has the sheets ${quotedList(sheets)}. Say which to read, ${isMain ? "with --sheet NAME" : `as ${file}:NAME`}.`,
  sheetNotFound: ({ file, sheet, sheets }: OfFile & { sheet: string; sheets: string[] }) =>
    `${file} has no sheet ${quote(sheet)} with anything on it. It has ${quotedList(sheets)}.`,
  textHasNoSheets: ({ file, sheet }: OfFile & { sheet: string }) =>
    `${file} is no workbook, so it has no sheet ${quote(sheet)}. Name no sheet, or give an xlsx file.`,
  sheetChosen: ({ file, sheet, unread }: OfFile & { sheet: string; unread: string[] }) =>
    `Read the sheet ${quote(sheet)} of ${file}.${unread.length > 0 ? ` Not read: ${quotedList(unread)}. An option can name a sheet, as in --details :NAME.` : ""}`,
  outNeedsWorkbook: () => "review needs --out with a name that ends in .xlsx, such as --out review.xlsx.",
  outIsNoWorkbook: () => "This command writes text. End --out in .csv, or use `leeway review` for a workbook.",
  outFolderMissing: ({ folder }: { folder: string }) => `There is no folder ${folder}. Create it, or change --out.`,
  outNotAFile: ({ file }: OfFile) => `${file} is not an ordinary file. Give --out a file's name.`,
  outIsAnInput: ({ file }: OfFile) => `${file} is one of the inputs, so nothing was written. Give --out another name.`,
  outExists: ({ file }: OfFile) =>
    `${file} exists, so nothing was written. Give --out another name, or add --force to replace it.`,
  outUnwritable: ({ file, cause }: OfFile & { cause: string }) => `Cannot write ${file}: ${causeOf(cause)}.`,
} satisfies Catalogue;

const OUTCOMES = {
  moreAnswers: ({ count }: { count: number }) => `There are ${count} more of the same form.`,
  addWhatIsTrue: () => "To answer, add what is true:",
  channelsWait: ({ channels, doubt }: { channels: string[]; doubt: InnerMessage }, voice) =>
    `No verdict for ${quotedList(channels)}: ${voice.say(doubt)}`,
  ownHurdleWins: ({ channels }: { channels: string[] }) =>
    `The tables' own margin or break-even is used for ${quotedList(channels)}, and not the option's.`,
  readAs: ({ layout, skipped }: { layout: string; skipped: InnerMessage[] }, voice) =>
    `Read as: ${layout}.${skipped.length > 0 ? ` Skipped ${skipped.map((each) => voice.say(each)).join("; ")}.` : ""}`,
  withoutVerdict: ({ short }: { short: Short[] }) => `Not assessable: ${listOf(short.map(subjectOf), 20)}.`,
  belowRequired: ({ required, short }: { required: string; short: Short[] }) =>
    `Required ${required} or better, but ${listOf(
      short.map((each) => `${subjectOf(each)} is ${each.verdict}`),
      20,
    )}.`,
  verdictsNeedTests: ({ channels }: { channels: string[] }) =>
    `The workbook gives no verdict for ${quotedList(channels)}, which would look better without the tests.`,
  rolesDrafted: ({ likely }: { likely: string[] }) =>
    `Check each role. For benchmarks, change control to confounder for each column that drives both spend and sales${likely.length > 0 ? `, as ${quotedList(likely)} may` : ""}.`,
} satisfies Catalogue;

const SITE = {
  portInvalid: ({ port }: { port: string }) => `--port is ${quote(port)}. Give a number from 0 to 65535.`,
  portInUse: ({ port }: { port: number }) =>
    `Cannot serve on port ${port}: another program is using it. Free that port, or choose another.`,
  portUnavailable: ({ port, detail }: { port: number; detail: string }) =>
    `Cannot serve on port ${port}: ${detail}. Choose another port.`,
  publishOptionsMissing: () =>
    "publish needs --url, the address that the site will have, and --out, the folder to write.",
  siteUrlNotHttps: ({ url }: { url: string }) =>
    `--url is ${quote(url)}. Office needs an HTTPS address, such as https://example.com/leeway.`,
  siteUrlNotAFolder: () => "--url must be the address of a folder, with no user name, file name, ? or # part.",
  siteInsideBuild: () => "--out is inside Leeway's own build. Choose a folder outside it.",
  siteFolderIsAFile: ({ folder }: { folder: string }) => `--out is a file: ${folder}. Give a folder.`,
  siteWouldOverwrite: ({ folder, files }: { folder: string; files: string[] }) =>
    `Nothing was written, because ${folder} has its own ${listOf(files)}, which Leeway would overwrite. Choose an empty folder, or move what is in the way.`,
} satisfies Catalogue;

/** About the `leeway` command and the library. */
export const COMMAND = { ...OPTIONS, ...FILES, ...OUTCOMES, ...SITE } satisfies Catalogue;
