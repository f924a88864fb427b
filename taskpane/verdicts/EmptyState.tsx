import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { useAction } from "../controls/use-action";
import type { ViewProps } from "../view-props";
import type { Workbook } from "../workbook/workbook";

export async function addExample(workbook: Workbook): Promise<undefined> {
  const { workedExampleSheet } = await import("../../src/samples/worked-example");
  await workbook.addSheet(workedExampleSheet());
}

export function EmptyState({ workbook, verdicts, reason }: ViewProps & { reason?: string }): ReactElement {
  const layout = useLayout();
  const action = useAction();
  return (
    <div className={layout.stack}>
      <h2 className={layout.title}>Select a model&apos;s ROI</h2>
      <p className={layout.text}>{reason} Select one of these, with its headers:</p>
      <ul className={layout.text} style={{ paddingLeft: 20, listStyle: "disc" }}>
        <li>a column of one channel&apos;s ROI draws</li>
        <li>a table of draws for several channels</li>
        <li>a summary from Meridian, Robyn, PyMC-Marketing, ArviZ or Stan, or just Channel, ROI and SD</li>
      </ul>
      <p className={layout.caption}>With only weekly sales and spend, start on the Benchmarks tab.</p>
      <div className={layout.row}>
        <Button
          appearance="primary"
          disabled={action.isRunning}
          onClick={() => action.start("Adding the example", () => addExample(workbook))}
        >
          Add an example sheet
        </Button>
        <Button onClick={() => verdicts.setTyped({})}>Type an estimate</Button>
      </div>
      {action.status}
    </div>
  );
}
