import { hiddenRowsIn } from "../../../src/reading/cells";
import { hiddenRowsNote } from "../../../src/reporting/caveats";
import type { ReviewOptions } from "../../../src/review/review-workbook";
import type { WrittenSheet } from "../../../src/reporting/sheets/sheet-builder";
import type { Grids, Progress } from "../../jobs/protocol";
import { serve } from "../../jobs/serve";
import type { StudyRequest } from "../request";
import { analyse } from "./analyse";
import { reportFor } from "./study";
import type { SheetRequest } from "./write";

const jobs = {
  analyse,
  sheet: async (request: SheetRequest, grids: Grids): Promise<WrittenSheet> =>
    (await import("./write")).sheetFor(request, grids),
  async review(
    request: StudyRequest & { options: ReviewOptions },
    grids: Grids,
    progress: Progress,
  ): Promise<Uint8Array> {
    const { study, report } = reportFor(request, grids);
    const { reviewWorkbook } = await import("../../../src/review/review-workbook");
    return reviewWorkbook(
      { ...study, notes: [...hiddenRowsNotes(grids), ...study.notes] },
      report.standard,
      request.options,
      progress,
    );
  },
};

/** The recipient cannot see the sender's filter, so the workbook must say that there was one. */
function hiddenRowsNotes({ roi, prior }: Grids): string[] {
  return Object.entries({ "ROI table": roi, prior }).flatMap(([table, rows = []]) => {
    const count = hiddenRowsIn(rows);
    return count > 0 ? [hiddenRowsNote(count, table)] : [];
  });
}

export type VerdictJobs = typeof jobs;

serve(jobs);
