import type { Pane, SheetJobName } from "../state/pane";
import type { JobInput } from "../worker/job-files";
import { type ButtonAction, useAction } from "./use-action";

type WithoutInput = { [Name in SheetJobName]: JobInput<Name> extends undefined ? Name : never }[SheetJobName];

/** For a button that adds the sheet that `job` lays out. Its outcome is shown until `subject` changes. */
export function useSheetWriter(
  pane: Pane,
  job: WithoutInput,
  label: string,
  subject: unknown,
): Pick<ButtonAction, "isRunning" | "status"> & { write: () => void } {
  const { start, isRunning, status } = useAction(pane.cancel, subject);
  return { isRunning, status, write: () => start(label, (options) => pane.writeSheet(job, undefined, options)) };
}
