import type { Assessed, StandardOfProof } from "../../decisions/judge";
import { formulaReference } from "../../references";
import type { Address, WrittenCell } from "../../sheet-content";
import { FORMATS } from "../number-formats";
import type { WrittenSheet } from "./formula-sheet";
import { SheetBuilder, leewayFormula } from "./sheet-builder";

const FIRST_ROW = 4;
const { level, roi } = FORMATS;

/** One channel's TIPPINGPOINT and PROBABILITY formulas: on its column of draws, or else on an estimate typed there. */
export function channelSheet(
  { channel }: Assessed,
  standard: StandardOfProof,
  from: Address | { roi: number; sd: number },
): WrittenSheet {
  const { benchmark } = channel;
  const address = "sheet" in from ? from : undefined;
  const sheet = new SheetBuilder("Leeway formulas");
  let row = FIRST_ROW;
  const line = (label: string, cell: WrittenCell, numberFormat: string): string => {
    sheet.put(row, 0, [[label]]);
    sheet.put(row, 1, [[cell]], { numberFormat, style: typeof cell === "object" ? undefined : "input" });
    return `$B$${++row}`;
  };
  const data = "sheet" in from ? [formulaReference(from)] : [line("Estimate", from.roi, roi), line("Sd", from.sd, roi)];
  const breakEven = line("Break-even", channel.breakEven || "any", roi);
  const confidence = line("Confidence", standard.confidence, level);
  const held = line("Held spread", standard.heldSpread, level);
  const bias = typeof benchmark?.bias === "number" ? line("Benchmark bias", benchmark.bias, FORMATS.bias) : undefined;
  row++;
  const result = (label: string, name: string, ...args: string[]): string =>
    line(
      label,
      leewayFormula(address ? name : `${name}.NORM`, ...data, breakEven, ...args),
      name === "PROBABILITY" ? FORMATS.probability : FORMATS.bias,
    );
  result("Probability with no bias", "PROBABILITY");
  result("Tips on direction", "TIPPINGPOINT", confidence, '"direction"', held);
  result("Tips on spread", "TIPPINGPOINT", confidence, '"spread"');
  if (bias) {
    result("Probability at the benchmark, as a shift", "PROBABILITY", bias, held);
    result("Probability at the benchmark, as a spread", "PROBABILITY", "0", bias);
  }

  const explanation = address
    ? `The formulas are live on the draws in ${address.sheet}, and on the figures above them.`
    : "The formulas work on the figures above them.";
  sheet.putHeading(channel.name, explanation);
  sheet.widen(0, 42);
  sheet.widen(1, 12);
  return { content: sheet.content(), explanation, isLive: address !== undefined };
}
