import { Body1Strong, Button, makeStyles, tokens } from "@fluentui/react-components";
import { CheckmarkCircle20Filled, DismissCircle20Filled, Warning20Filled } from "@fluentui/react-icons";
import { type ReactElement, useState } from "react";
import { countOf } from "../../src/format";
import { Caption, Paragraph, PlainList, Row, Stack } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { useAction } from "../controls/use-action";
import type { Workbook } from "../workbook/workbook";
import type { Finding } from "./finding";
import { type SelfCheckReport, runChecks } from "./run-checks";

/** Worst first, which is the order of the list. */
const STATUSES = {
  failed: { label: "Failed", Icon: DismissCircle20Filled, color: tokens.colorStatusDangerForeground1 },
  note: { label: "Note", Icon: Warning20Filled, color: tokens.colorStatusWarningForeground1 },
  passed: { label: "Passed", Icon: CheckmarkCircle20Filled, color: tokens.colorStatusSuccessForeground1 },
};

const useStyles = makeStyles({
  list: { display: "grid", gap: tokens.spacingVerticalS },
  finding: { display: "grid", gridTemplateColumns: "20px minmax(0, 1fr)", columnGap: tokens.spacingHorizontalS },
  detail: { gridColumnStart: 2 },
});

/** Tests the spreadsheet that the pane is running in, on formulas whose answers are known. */
export default function SelfCheck({ workbook }: { workbook: Workbook }): ReactElement {
  const action = useAction();
  const [report, setReport] = useState<SelfCheckReport>();
  const start = (): void => {
    setReport(undefined);
    action.start("Waiting for results", async ({ signal }) => {
      setReport(await runChecks(workbook, signal));
      return undefined;
    });
  };
  return (
    <Stack>
      <Paragraph>
        The self-check adds a sheet of formulas with known answers, and one defined name. It reports how this
        spreadsheet passes empty cells, errors and large ranges, and leaves your own sheets alone.
      </Paragraph>
      <Row>
        <Button disabledFocusable={action.isRunning} onClick={start}>
          Run self-check
        </Button>
      </Row>
      {action.status}
      {report && <Summary {...report} />}
      {report && <Findings findings={report.findings} />}
    </Stack>
  );
}

function Summary({ findings, sheet }: SelfCheckReport): ReactElement {
  const failures = findings.filter(({ status }) => status === "failed").length;
  const notes = findings.filter(({ status }) => status === "note").length;
  if (failures > 0)
    return (
      <Notice intent="error">
        <b>{`${failures} of ${findings.length} checks failed.`}</b>
        {` Do not rely on Leeway here until that is put right. The formulas are on the sheet "${sheet}".`}
      </Notice>
    );
  return (
    <Notice intent={notes > 0 ? "warning" : "success"}>
      <b>
        {notes > 0
          ? `No check failed, but read the ${countOf(notes, "note")} below.`
          : `All ${findings.length} checks passed.`}
      </b>
      {` You can delete the sheet "${sheet}". Or rename it, reopen the workbook and run this again, to see that Leeway still finds its cells.`}
    </Notice>
  );
}

function Findings({ findings }: { findings: Finding[] }): ReactElement {
  const styles = useStyles();
  return (
    <PlainList className={styles.list} aria-label="Self-check results">
      {Object.entries(STATUSES).flatMap(([status, { label, Icon, color }]) =>
        findings
          .filter((finding) => finding.status === status)
          .map(({ title, detail }) => (
            <li key={title} className={styles.finding}>
              <Icon style={{ color }} />
              <Body1Strong>{title}</Body1Strong>
              <Caption className={styles.detail}>
                {label}. {detail}
              </Caption>
            </li>
          )),
      )}
    </PlainList>
  );
}
