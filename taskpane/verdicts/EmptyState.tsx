import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import type { ViewProps } from "../state/pane";

export function EmptyState({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  const action = useAction();
  const { isSaved, reviews } = pane;
  const addExample = async (): Promise<undefined> => {
    const { workedExampleSheet } = await import("../../src/samples/worked-example");
    await pane.workbook.addSheet(workedExampleSheet());
  };
  return (
    <div className={layout.stack}>
      <h2 className={layout.title}>Select a model&apos;s ROI</h2>
      <p className={layout.text}>Select one of these, with its headers:</p>
      <ul className={layout.text} style={{ paddingLeft: 20, listStyle: "disc" }}>
        <li>a summary from Meridian, Robyn, PyMC-Marketing, ArviZ or Stan, or just Channel, ROI and SD</li>
        <li>a model&apos;s ROI draws, for one channel or several</li>
        <li>weekly sales and spend, if you have no model</li>
      </ul>
      <div className={layout.row}>
        {isSaved ? (
          <Button appearance="primary" onClick={() => pane.askFor("roi")}>
            Choose the table
          </Button>
        ) : (
          <Button
            appearance="primary"
            disabled={action.isRunning}
            onClick={() => action.start("Adding the example", addExample)}
          >
            Add an example sheet
          </Button>
        )}
        <Button
          onClick={() => pane.change(({ sources }) => ({ sources: { ...sources, roi: undefined }, typedEstimate: {} }))}
        >
          Type an estimate
        </Button>
      </div>
      {action.status}
      {!isSaved && reviews.length > 0 && (
        <section className={layout.tight} style={{ alignItems: "start" }}>
          <h2 className={layout.heading}>Or open a saved review</h2>
          {reviews.map(({ id, name }) => (
            <SmallButton key={id} onClick={() => pane.openReview(id)}>
              {name}
            </SmallButton>
          ))}
        </section>
      )}
    </div>
  );
}
