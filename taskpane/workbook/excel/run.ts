import { refuse } from "../../../src/refusal";

/** The failures that a user can put right, by Excel's error code. */
const REFUSALS: Record<string, string> = {
  AccessDenied:
    "Excel would not change this workbook, which is protected or read-only. Turn off Review > Protect Workbook, or save a copy that you can edit.",
  InvalidOperationInCellEditMode: "A cell is still being edited. Press Enter or Esc in the sheet, then try again.",
  ItemNotFound: "That sheet has been renamed or deleted. Select the cells again.",
  RequestPayloadSizeLimitExceeded:
    "That is more than Excel on the web accepts at once (5 MB). Include less, or open the workbook in desktop Excel.",
  ResponsePayloadSizeLimitExceeded:
    "One row holds more than Excel on the web can send (5 MB). Leave the columns of long text out of the selection.",
};

/** `Excel.run`, waiting for the user to finish editing a cell. */
export function run<T>(batch: (context: Excel.RequestContext) => Promise<T>): Promise<T> {
  return Excel.run({ delayForCellEdit: true }, batch);
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof OfficeExtension.Error ? error.code : undefined;
}

/** Throws again, as a refusal where the user can fix the cause. */
export function explain(error: unknown): never {
  const refusal = REFUSALS[errorCode(error) ?? ""];
  if (refusal) refuse(refusal);
  throw error;
}

/** Office's older calls take a callback, and report failure inside its argument. */
export function completion(start: (done: (result: Office.AsyncResult<void>) => void) => void): Promise<void> {
  return new Promise((resolve, reject) =>
    start(({ status, error }) =>
      status === Office.AsyncResultStatus.Succeeded ? resolve() : reject(new Error(error.message)),
    ),
  );
}
