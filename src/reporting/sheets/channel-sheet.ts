import type { Assessed, Standard } from "../../decisions/judge";
import type { DrawsPosterior } from "../../bias/posterior";
import { channelKey } from "../../reading/channel-names";
import { readSingleChannel } from "../../reading/single-channel";
import { describeAddress, formulaReference } from "../../references";
import { attempt, isRefused } from "../../refusal";
import type { Address, WrittenCell } from "../../sheet-content";
import { FORMATS } from "../number-formats";
import { type Input, MOST_LIVE_CELLS, asArguments } from "./liveness";
import { SheetBuilder, type WrittenSheet, leewayFormula } from "./sheet-builder";

const FIRST_ROW = 4;
const { level, roi } = FORMATS;

/**
 * One channel's TIPPINGPOINT and PROBABILITY formulas over input cells. Undefined when those functions cannot
 * give the pane's figures, as for a fitted interval; VERDICTS can.
 */
export function channelSheet({ channel }: Assessed, standard: Standard, source: Input): WrittenSheet | undefined {
  const { posterior, benchmark } = channel;
  const address = posterior.kind === "draws" ? rangeOfDraws(channel.name, posterior, source) : undefined;
  if (!address && posterior.kind !== "normal") return undefined;

  const sheet = new SheetBuilder("Leeway formulas");
  let row = FIRST_ROW;
  const line = (label: string, cell: WrittenCell, numberFormat: string): string => {
    sheet.put(row, 0, [[label]]);
    sheet.put(row, 1, [[cell]], { numberFormat, style: typeof cell === "number" ? "input" : undefined });
    return `$B$${++row}`;
  };
  const data =
    posterior.kind === "normal"
      ? [line("Estimate", posterior.estimate, roi), line("Sd", posterior.sd, roi)]
      : [formulaReference(address as Address)];
  const breakEven = line("Break-even", channel.breakEven, roi);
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

  const explanation = `The formulas are live on ${address ? describeAddress(address) : "the estimate and sd copied to this sheet"}.`;
  sheet.putHeading(channel.name, explanation);
  sheet.setWidths(0, [40, 12]);
  return { content: sheet.content(), explanation };
}

/** The source, or its column under this name, provided that a function finds the very same draws there. */
function rangeOfDraws(name: string, { sorted }: DrawsPosterior, { rows, address }: Input): Address | undefined {
  if (!address || sorted.length > MOST_LIVE_CELLS) return undefined;
  const column = rows
    .slice(0, 100)
    .map((row) => row.findIndex((cell) => typeof cell === "string" && channelKey(cell) === channelKey(name)))
    .find((index) => index >= 0);
  const candidates = [{ rows, address }];
  if (column !== undefined)
    candidates.push({
      rows: rows.map((row) => [row[column]]),
      address: { ...address, column: address.column + column, columnCount: 1 },
    });
  return candidates.find((candidate) =>
    asArguments(candidate.rows).every((table) => {
      const read = attempt(() => readSingleChannel(table));
      return (
        !isRefused(read) && read.sorted.length === sorted.length && read.sorted.every((draw, i) => draw === sorted[i])
      );
    }),
  )?.address;
}
