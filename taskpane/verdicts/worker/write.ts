import { isAssessed } from "../../../src/decisions/judge";
import { channelSheet } from "../../../src/reporting/sheets/channel-sheet";
import { inputOf } from "../../../src/reporting/sheets/liveness";
import type { WrittenSheet } from "../../../src/reporting/sheets/sheet-builder";
import { verdictSheet } from "../../../src/reporting/sheets/verdict-sheet";
import type { Address } from "../../../src/sheet-content";
import type { Grids } from "../../jobs/protocol";
import type { SideTable, StudyRequest } from "../request";
import { examinationFor, reportFor } from "./study";

export interface SheetRequest extends StudyRequest {
  /** Each is absent when no single reference shows a formula the cells that the pane read. */
  addresses: Partial<Record<"roi" | SideTable, Address>>;
  source: string;
  /** The channel whose own formulas are wanted, if any. */
  channel?: number;
}

export function sheetFor(request: SheetRequest, grids: Grids): WrittenSheet {
  const { addresses } = request;
  const { study, report } = reportFor(request, grids);
  const roi = inputOf(grids.roi ?? [], addresses.roi);
  const judgement = request.channel === undefined ? undefined : report.channels[request.channel];
  const own = judgement && isAssessed(judgement) ? channelSheet(judgement, report.standard, roi) : undefined;
  // VERDICTS takes one table of details. Where the pane joins two, the plan falls back on a tidied one.
  const side = grids.details ? "details" : "benchmarks";
  const inputs = {
    roi,
    details: grids[side] && inputOf(grids[side], addresses[side]),
    prior: grids.prior && inputOf(grids.prior, addresses.prior),
    breakEven: examinationFor(request, grids).areCosts ? (request.targetCost ?? request.breakEven) : request.breakEven,
    level: request.choices.level,
  };
  return own ?? verdictSheet({ study, report, inputs }, request.source);
}
