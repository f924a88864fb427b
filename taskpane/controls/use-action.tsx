import { type FormEvent, type ReactElement, useState } from "react";
import { reasonFor } from "../../src/refusal";
import { Newest, type Work } from "../jobs/newest";
import { CANCELLED } from "../jobs/use-job";
import { Notice } from "./Notice";
import { entriesAreAccepted } from "./NumberField";
import { Working } from "./Working";

export interface ButtonAction {
  /** `work` resolves to what to tell the user. */
  start(label: string, work: Work<string | undefined>): void;
  /** A form's `onSubmit` that starts the work, unless it is running. */
  submit(label: string, work: Work<string | undefined>): (event: FormEvent) => void;
  isRunning: boolean;
  /** Its progress, then its outcome. */
  status: ReactElement | undefined;
}

type State = { label: string; progress?: number } | { intent: "success" | "error"; message?: string };

/**
 * What a button sets going. `onCancel` ends work that cannot watch its signal. The outcome is shown until `subject`,
 * which is what it speaks of, changes.
 */
export function useAction(onCancel?: () => void, subject?: unknown): ButtonAction {
  const [state, setState] = useState<State>({ intent: "success" });
  const [spokenOf, setSpokenOf] = useState(subject);
  if (subject !== spokenOf) {
    setSpokenOf(subject);
    if (!("label" in state)) setState({ intent: "success" });
  }
  const [newest] = useState(() => new Newest());
  const start: ButtonAction["start"] = (label, work) => {
    if (!entriesAreAccepted()) return;
    newest.drop();
    setState({ label });
    void newest.run(work, {
      onValue: (message) => setState({ intent: "success", message }),
      onFailure: (error) => setState({ intent: "error", message: reasonFor(error, "pane") }),
      onProgress: (progress) => setState({ label, progress }),
    });
  };
  const cancel = (): void => {
    newest.drop();
    onCancel?.();
    setState({ intent: "error", message: CANCELLED });
  };
  const isRunning = "label" in state;
  const submit: ButtonAction["submit"] = (label, work) => (event) => {
    event.preventDefault();
    if (!isRunning) start(label, work);
  };
  if (isRunning) return { start, submit, isRunning, status: <Working {...state} onCancel={cancel} /> };
  const status = state.message ? (
    <div ref={bringIntoView}>
      <Notice intent={state.intent}>{state.message}</Notice>
    </div>
  ) : undefined;
  return { start, submit, isRunning, status };
}

/** A button at the foot of the view would otherwise report its failure out of sight. */
function bringIntoView(outcome: HTMLElement | null): void {
  outcome?.scrollIntoView({ block: "nearest" });
}
