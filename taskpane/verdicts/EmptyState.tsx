import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Heading, Paragraph, Row, Stack, Tight, Title } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import type { ViewProps } from "../state/pane";

export function EmptyState({ pane }: ViewProps): ReactElement {
  const action = useAction();
  const { isSaved, reviews } = pane;
  const addExample = async (): Promise<undefined> => {
    const { workedExampleSheet } = await import("../../src/samples/worked-example");
    await pane.workbook.addSheet(workedExampleSheet());
  };
  return (
    <Stack>
      <Title>Select a model&apos;s ROI</Title>
      <Paragraph>Select one of these, with its headers:</Paragraph>
      <Paragraph as="ul" style={{ paddingLeft: 20, listStyle: "disc" }}>
        <li>a summary from Meridian, Robyn, PyMC-Marketing, ArviZ or Stan, or just Channel, ROI and SD</li>
        <li>a model&apos;s ROI draws, for one channel or several</li>
        <li>weekly sales and spend, if you have no model</li>
      </Paragraph>
      <Row>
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
      </Row>
      {action.status}
      {!isSaved && reviews.length > 0 && (
        <Tight as="section" style={{ alignItems: "start" }}>
          <Heading as="h2">Or open a saved review</Heading>
          {reviews.map(({ id, name }) => (
            <SmallButton key={id} onClick={() => pane.openReview(id)}>
              {name}
            </SmallButton>
          ))}
        </Tight>
      )}
    </Stack>
  );
}
