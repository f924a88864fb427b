import { type Standard, isAssessed, judgeStudy, judgementsOf } from "../../src/decisions/judge";
import type { Study } from "../../src/study/study";
import { VERDICTS } from "../../src/decisions/verdict";
import { sentenceFor } from "../../src/reporting/sentences";
import { shownBenchmark } from "../../src/reporting/verdict-table";
import { type Cells, type Value, addressOf, columnOf, rowOf, sheetsOf, typedInto } from "./xlsx";

/** The Summary, read as a person would: by its headers and labels. */
export class Summary {
  readonly sheets: Record<string, Cells>;
  private readonly cells: Cells;

  constructor(file: Uint8Array) {
    this.sheets = sheetsOf(file);
    this.cells = this.sheets.Summary;
  }

  address(index: number, header: string): string {
    const at = addressOf(this.cells, header);
    return `${columnOf(at)}${rowOf(at) + 1 + 2 * index}`;
  }

  beside(label: string): string {
    return `B${rowOf(addressOf(this.cells, label))}`;
  }

  at(index: number, header: string) {
    return this.cells.get(this.address(index, header))?.value;
  }

  sentence(index: number) {
    return this.cells.get(`B${rowOf(this.address(index, "Verdict")) + 1}`)?.value;
  }

  get headline() {
    return this.cells.get("A3")?.value;
  }

  get status() {
    return this.cells.get(`C${rowOf(this.beside("Held spread"))}`)?.value;
  }

  /** The channels, and the spend if it is there, under a verdict. */
  totals(verdict: string): Value[] {
    const top = rowOf(addressOf(this.cells, "Tipping points against benchmarks"));
    const below = [...this.cells].filter(([address]) => rowOf(address) > top);
    const row = rowOf(addressOf(new Map(below), verdict));
    return below.flatMap(([address, { value }]) => (rowOf(address) === row && typeof value === "number" ? value : []));
  }

  /** A row of the Workings, by its title, from the first channel on. */
  workings(title: string): Value[] {
    const cells = this.sheets.Workings;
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

export function edited(file: Uint8Array, { confidence, heldSpread, breakEven, bias, name }: Edits): Uint8Array {
  const summary = new Summary(file);
  const column = (header: string, values = {}) =>
    Object.entries(values).map(([index, value]) => [summary.address(Number(index), header), value]);
  const typed = [
    [summary.beside("Confidence required"), confidence],
    [summary.beside("Held spread"), heldSpread],
    ...column("Break-even", breakEven),
    ...column("Benchmark bias", bias),
    ...column("Benchmark", name),
  ];
  return typedInto(file, "Summary", Object.fromEntries(typed.filter(([, value]) => value !== undefined)));
}

/** Every row and total of the Summary is what the core gives: words to the letter, and figures to 1e-6. */
export function expectAgreement(summary: Summary, study: Study, standard: Standard): void {
  const report = judgeStudy(study, standard);
  const hasSpend = study.channels.some(({ spend }) => spend !== undefined);
  const near = (value: number) => expect.closeTo(value, 6);
  judgementsOf(report).forEach((judgement, i) => {
    const { name, spend } = judgement.channel;
    const wanted: Record<string, unknown> = { Channel: name, Verdict: judgement.verdict };
    if (isAssessed(judgement)) {
      const { channel, tipping } = judgement;
      const bias = shownBenchmark(judgement)?.bias ?? "none";
      Object.assign(wanted, {
        ROI: near(channel.posterior.estimate),
        "90% low": near(judgement.low),
        "90% high": near(judgement.high),
        "Break-even": near(channel.breakEven),
        "Probability above break-even": near(judgement.probability),
        "Tips on direction": near(tipping.direction),
        "Tips on spread": near(tipping.spread),
        "Benchmark bias": typeof bias === "number" ? near(bias) : expect.stringMatching(new RegExp(bias, "i")),
      });
      if (hasSpend && spend !== undefined && !judgement.findings.unsupported)
        wanted["Revenue that could be illusory"] = expect.closeTo(
          spend * channel.posterior.estimate * tipping.direction,
          0,
        );
    }
    const found = Object.fromEntries(Object.keys(wanted).map((header) => [header, summary.at(i, header)]));
    expect({ ...found, sentence: summary.sentence(i) }).toEqual({
      ...wanted,
      sentence: sentenceFor(judgement, standard),
    });
  });
  for (const verdict of VERDICTS) {
    const channels = report.channels.filter((judgement) => judgement.verdict === verdict);
    const [count, spend = 0] = summary.totals(verdict);
    expect([verdict, count, spend]).toEqual([
      verdict,
      channels.length,
      channels.reduce((total, { channel }) => total + (channel.spend ?? 0), 0),
    ]);
  }
  expect(errorsIn(summary)).toEqual([]);
}

export function errorsIn({ sheets }: Summary): string[] {
  return Object.entries(sheets).flatMap(([name, cells]) =>
    [...cells].flatMap(([address, { value }]) => (typeof value === "object" ? `${name}!${address}` : [])),
  );
}
