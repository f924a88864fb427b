import { type Message, refuse } from "../../../src/refusal";

/** The failures that a user can put right, by Excel's error code. */
const REFUSALS: Record<string, Message> = {
  AccessDenied: { code: "workbookProtected" },
  InvalidOperationInCellEditMode: { code: "cellBeingEdited" },
  RequestPayloadSizeLimitExceeded: { code: "requestTooLarge" },
  ResponsePayloadSizeLimitExceeded: { code: "responseTooLarge" },
};

const PATIENCE_MS = 2000;

const overdue = new Set<Promise<unknown>>();
let reportWaiting: ((isWaiting: boolean) => void) | undefined;

/**
 * Says when Excel has kept a request for two seconds, and when none is kept any more. Clicking the pane does not end
 * the editing of a cell, so without a word to the user such a request would wait for ever.
 */
export function onWaiting(listener: (isWaiting: boolean) => void): void {
  reportWaiting = listener;
}

/** `Excel.run`, waiting for the user to finish editing a cell. */
export async function run<T>(batch: (context: Excel.RequestContext) => Promise<T>): Promise<T> {
  const request = Excel.run({ delayForCellEdit: true }, batch);
  const timer = setTimeout(() => {
    overdue.add(request);
    reportWaiting?.(true);
  }, PATIENCE_MS);
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    if (overdue.delete(request)) reportWaiting?.(overdue.size > 0);
  }
}

/** `run`, on a sheet that may since have been renamed or deleted. */
export async function runOnSheet<T>(name: string, batch: (sheet: Excel.Worksheet) => Promise<T>): Promise<T> {
  try {
    return await run((context) => batch(context.workbook.worksheets.getItem(name)));
  } catch (error) {
    if (errorCode(error) === Excel.ErrorCodes.itemNotFound) refuse({ code: "sheetGone", sheet: name });
    throw error;
  }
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
export function completion(start: (done: (result: Office.AsyncResult<unknown>) => void) => void): Promise<void> {
  return new Promise((resolve, reject) =>
    start(({ status, error }) =>
      status === Office.AsyncResultStatus.Succeeded ? resolve() : reject(new Error(error.message)),
    ),
  );
}

/** Does the work on the first call, and again only after a failure. */
export function untilItSucceeds(work: () => Promise<void>): () => Promise<void> {
  let attempt: Promise<void> | undefined;
  return () =>
    (attempt ??= work().catch((error: unknown) => {
      attempt = undefined;
      throw error;
    }));
}
