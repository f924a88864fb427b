import { strFromU8, unzipSync } from "fflate";
import { type Report, type StandardOfProof, isAssessed, judgeStudy, judgementsOf } from "../../src/decisions/judge";
import { isPass } from "../../src/decisions/verdict";
import { checkedAgainstWords, evidenceOf } from "../../src/reporting/decisions/evidence";
import { plainSentenceFor } from "../../src/reporting/decisions/plain-sentences";
import { verdictLine } from "../../src/reporting/decisions/summary";
import type { Study } from "../../src/study/study";
import { type Cells, type Value, addressOf, columnOf, rowOf, sheetNames, sheetsOf, typedInto } from "./xlsx";

const BOOK = "xl/workbook.xml";
const INPUT_HEADERS = { breakEven: "B", name: "C", bias: "D" };

/** A review workbook, read as a person would: by its headers and labels. */
export class Summary {
  readonly sheets: Record<string, Cells>;
  private readonly order: string[];

  constructor(file: Uint8Array) {
    this.sheets = sheetsOf(file);
    this.order = sheetNames(strFromU8(unzipSync(file, { filter: ({ name }) => name === BOOK })[BOOK]));
  }

  /** The rows of a sheet's tables of channels, which may run over several pages. */
  private rowsOn(sheet: string): number[] {
    const cells = this.sheets[sheet];
    const column = columnOf(addressOf(cells, "Verdict"));
    return [...cells].flatMap(([address, { value }]) =>
      columnOf(address) === column &&
      /^(confirmed|resilient|fragile|prior-driven|overturned|not supported|not assessable)$/.test(String(value))
        ? rowOf(address)
        : [],
    );
  }

  /** A figure of the channel at this position: on the Summary, or else on the channel's own sheet. */
  at(index: number, header: string): Value | undefined {
    const cells = this.sheets.Summary;
    const column = [...cells].find(([, { value }]) => String(value).replace(/\n| in model$/, "") === header)?.[0];
    if (column) return cells.get(`${columnOf(column)}${this.rowsOn("Summary")[index]}`)?.value;
    if (header === "Benchmark") return this.sheets.Inputs.get(this.input(index, "name"))?.value;
    const page = this.page(index);
    return page?.get(`B${rowOf(addressOf(page, header))}`)?.value;
  }

  /** The channel's own sheet. One that was sent with no usable figures has none. */
  page(index: number): Cells | undefined {
    const usable = this.row("Data", "Read as").map((form) => form !== "not usable");
    const position = this.order.indexOf("Inputs") + usable.slice(0, index + 1).filter(Boolean).length;
    return usable[index] ? this.sheets[this.order[position]] : undefined;
  }

  input(index: number, input: keyof typeof INPUT_HEADERS): string {
    return `${INPUT_HEADERS[input]}${this.rowsOn("Inputs")[index]}`;
  }

  beside(label: string): string {
    return `B${rowOf(addressOf(this.sheets.Inputs, label))}`;
  }

  /** What stands under the channel on the Reasons sheet: its sentence, and then why it has its action. */
  reasons(index: number): string[] {
    return String(this.sheets.Reasons.get(`A${this.rowsOn("Reasons")[index] + 1}`)?.value).split("\n");
  }

  sentence(index: number): string {
    return this.reasons(index)[0];
  }

  get alarm() {
    return this.sheets.Summary.get("A4")?.value ?? "";
  }

  get headline() {
    return this.sheets.Summary.get("A5")?.value;
  }

  /** All that a sheet says. */
  text(sheet: string): string {
    return [...this.sheets[sheet].values()].map(({ value }) => String(value)).join("\n");
  }

  /** A row of the Workings or the Data, by its title, from the first channel on. */
  row(sheet: "Workings" | "Data", title: string): Value[] {
    const cells = this.sheets[sheet];
    const row = rowOf(addressOf(cells, title));
    return [...cells].flatMap(([address, { value }]) =>
      rowOf(address) === row && !/^[AB]\d/.test(address) ? value : [],
    );
  }
}

export interface Edits {
  confidence?: Value | null;
  heldSpread?: Value | null;
  /** By the channel's position. */
  breakEven?: Record<number, Value | null>;
  bias?: Record<number, Value | null>;
  name?: Record<number, Value | null>;
}

const readFiles = new WeakMap<Uint8Array, Summary>();

export function edited(file: Uint8Array, edits: Edits): Uint8Array {
  const summary = readFiles.get(file) ?? new Summary(file);
  readFiles.set(file, summary);
  const typed = [
    [summary.beside("Confidence required"), edits.confidence],
    [summary.beside("Allowance for noise"), edits.heldSpread],
    ...(["breakEven", "bias", "name"] as const).flatMap((input) =>
      Object.entries(edits[input] ?? {}).map(([index, value]) => [summary.input(Number(index), input), value]),
    ),
  ];
  return typedInto(file, "Inputs", Object.fromEntries(typed.filter(([, value]) => value !== undefined)));
}

/** Every channel's line, sentence and page is what the core gives: words to the letter, and figures to 1e-6. */
export function expectAgreement(summary: Summary, study: Study, standard: StandardOfProof): void {
  expectReport(summary, judgeStudy(study, standard));
}

export function expectReport(summary: Summary, report: Report): void {
  const near = (value: number) => expect.closeTo(value, 6);
  judgementsOf(report).forEach((judgement, i) => {
    const wanted: Record<string, unknown> = { Verdict: judgement.verdict };
    let sentence: unknown = plainSentenceFor(judgement, report.standard, "pane");
    if (isAssessed(judgement)) {
      const { channel, tipping, findings, verdict, checkedAgainst } = judgement;
      const { against } = evidenceOf(judgement);
      const isShown = i < report.channels.length || findings.checked || verdict === "overturned";
      const bias = (isShown ? channel.benchmark?.bias : undefined) ?? "none";
      Object.assign(wanted, {
        "Room for error": findings.unsupported ? "none" : near(tipping.direction),
        "Checked against": checkedAgainstWords(judgement, 16),
        ROI: near(channel.posterior.estimate),
        "90% low": near(judgement.low),
        "90% high": near(judgement.high),
        Probability: near(judgement.probability),
        "Tips on direction": near(tipping.direction),
        "Tips on spread": near(tipping.spread),
        "Benchmark bias": typeof bias === "number" ? near(bias) : bias,
      });
      if (summary.text("Summary").includes("Break-\neven"))
        wanted["Break-even"] = channel.breakEven === 0 ? "any" : near(channel.breakEven);
      // The colour rule reads this column.
      if (verdict === "resilient") expect(against !== "nothing").toBe(isPass(verdict, checkedAgainst));
    } else if (summary.alarm !== "") sentence = expect.stringContaining(" cannot be assessed. ");
    const found = Object.fromEntries(Object.keys(wanted).map((header) => [header, summary.at(i, header)]));
    expect({ i, ...found, sentence: summary.sentence(i) }).toEqual({ i, ...wanted, sentence });
  });
  const errors = judgementsOf(report).map((each) => (isAssessed(each) ? evidenceOf(each).error : undefined));
  expect(summary.row("Workings", "Error that its check suggests").filter((error) => error !== "")).toEqual(
    errors.flatMap((error) => (error === undefined ? [] : near(error))),
  );
  const assessed = report.channels.filter(isAssessed);
  const afterTests = (title: string) => {
    const cells = summary.sheets.Workings;
    const row = [...cells].find(([, { value }]) => value === title)?.[0];
    const columns = [...cells].filter(([address]) => rowOf(address) === 2).map(([address]) => columnOf(address));
    return assessed.map(
      (each) => row && cells.get(`${columns[2 + report.channels.indexOf(each)]}${rowOf(row)}`)?.value,
    );
  };
  expect(afterTests("ROI after tests")).toEqual(assessed.map((each) => near(each.afterTests.roi.posterior.estimate)));
  expect(afterTests("Marginal ROI after tests").map((value) => (typeof value === "number" ? value : "none"))).toEqual(
    assessed.map(({ afterTests: { marginal } }) => (marginal ? near(marginal.posterior.estimate) : "none")),
  );
  expect(summary.headline).toBe(verdictLine(report.channels));
  expect(errorsIn(summary)).toEqual([]);
}

export function errorsIn({ sheets }: Summary): string[] {
  return Object.entries(sheets).flatMap(([name, cells]) =>
    [...cells].flatMap(([address, { value }]) => (typeof value === "object" ? `${name}!${address}` : [])),
  );
}
