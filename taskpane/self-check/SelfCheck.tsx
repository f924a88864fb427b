import {
  Body1,
  Body1Strong,
  Button,
  Caption1,
  MessageBar,
  MessageBarBody,
  MessageBarTitle,
  Spinner,
  makeStyles,
  tokens,
} from "@fluentui/react-components";
import { CheckmarkCircle20Filled, DismissCircle20Filled, Warning20Filled } from "@fluentui/react-icons";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { countOf } from "../../src/format";
import { type Refused, isRefused, reasonFor } from "../../src/refusal";
import type { Workbook } from "../workbook/workbook";
import type { Finding } from "./finding";
import { type Report, runChecks } from "./run-checks";
import { say } from "../../src/reporting/messages/message";

/** Worst first, which is the order of the list. */
const STATUSES = {
  failed: { label: "Failed", Icon: DismissCircle20Filled, color: tokens.colorStatusDangerForeground1 },
  note: { label: "Note", Icon: Warning20Filled, color: tokens.colorStatusWarningForeground1 },
  passed: { label: "Passed", Icon: CheckmarkCircle20Filled, color: tokens.colorStatusSuccessForeground1 },
};

const useStyles = makeStyles({
  stack: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: tokens.spacingVerticalM },
  actions: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: tokens.spacingHorizontalM },
  list: { listStyle: "none", margin: 0, padding: 0, display: "grid", gap: tokens.spacingVerticalS },
  finding: { display: "grid", gridTemplateColumns: "20px minmax(0, 1fr)", columnGap: tokens.spacingHorizontalS },
  detail: { gridColumnStart: 2, color: tokens.colorNeutralForeground2, overflowWrap: "anywhere" },
});

/** Tests the spreadsheet that the pane is running in, on formulas whose answers are known. */
export default function SelfCheck({ workbook }: { workbook: Workbook }): ReactElement {
  const styles = useStyles();
  const [state, setState] = useState<"idle" | "running" | Report | Refused>("idle");
  const control = useRef<AbortController>(undefined);
  useEffect(() => () => control.current?.abort(), []);

  async function start(): Promise<void> {
    const { signal } = (control.current = new AbortController());
    setState("running");
    const result = await runChecks(workbook, signal).catch((error: unknown) => ({ refused: reasonFor(error) }));
    if (!signal.aborted) setState(result);
  }

  function stop(): void {
    control.current?.abort();
    setState({ refused: "It was stopped, so nothing is confirmed. You can delete any sheet that it added." });
  }

  const running = state === "running";
  return (
    <div className={styles.stack}>
      <Body1>
        The self-check adds a sheet of formulas with known answers, and reports how this spreadsheet passes empty cells,
        errors and large ranges. It leaves your own sheets alone.
      </Body1>
      <div className={styles.actions}>
        <Button onClick={running ? stop : start}>{running ? "Stop" : "Run self-check"}</Button>
        {running && <Spinner size="tiny" label="Waiting for results…" />}
      </div>
      <div role="status">{typeof state === "object" && <Summary result={state} />}</div>
      {typeof state === "object" && !isRefused(state) && <Findings findings={state.findings} />}
    </div>
  );
}

function Summary({ result }: { result: Report | Refused }): ReactElement {
  const { intent, title, text } = summarise(result);
  return (
    <MessageBar intent={intent} layout="multiline">
      <MessageBarBody>
        <MessageBarTitle>{title}</MessageBarTitle> {text}
      </MessageBarBody>
    </MessageBar>
  );
}

function summarise(result: Report | Refused): { intent: "error" | "warning" | "success"; title: string; text: string } {
  if (isRefused(result)) return { intent: "error", title: "The self-check did not finish.", text: say(result.refused) };
  const { findings, sheet } = result;
  const failures = findings.filter(({ status }) => status === "failed").length;
  const notes = findings.filter(({ status }) => status === "note").length;
  if (failures > 0) {
    const text = `Do not rely on Leeway here until that is put right. The formulas are on the sheet "${sheet}".`;
    return { intent: "error", title: `${failures} of ${findings.length} checks failed.`, text };
  }
  const text = `You can delete the sheet "${sheet}".`;
  if (notes > 0)
    return { intent: "warning", title: `No check failed, but read the ${countOf(notes, "note")} below.`, text };
  return { intent: "success", title: `All ${findings.length} checks passed.`, text };
}

function Findings({ findings }: { findings: Finding[] }): ReactElement {
  const styles = useStyles();
  return (
    <ul className={styles.list} aria-label="Self-check results">
      {Object.entries(STATUSES).flatMap(([status, { label, Icon, color }]) =>
        findings
          .filter((finding) => finding.status === status)
          .map(({ title, detail }) => (
            <li key={title} className={styles.finding}>
              <Icon style={{ color }} />
              <Body1Strong>{title}</Body1Strong>
              <Caption1 className={styles.detail}>
                {label}. {detail}
              </Caption1>
            </li>
          )),
      )}
    </ul>
  );
}
