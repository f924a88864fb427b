import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { dateName } from "../../src/geo/panel";
import { designSentence, marketsSentence } from "../../src/reporting/geo/designs";
import { GEO_WORDS } from "../../src/reporting/geo/media-brief";
import { Between, Caption, Heading, Paragraph, Row, Stack, Tight } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { SmallLink } from "../controls/small";
import { useSheetWriter } from "../controls/use-sheet-writer";
import type { ViewProps } from "../state/pane";
import { type SavedGeo, changeGeo } from "./geo-state";
import type { RegionalSummary } from "./jobs";

interface Props extends ViewProps {
  table: RegionalSummary;
  design: NonNullable<SavedGeo["design"]>;
}

/** The design that the review keeps, from the sheet for the media team to the reading of its result. */
export function KeptDesignCard({ pane, table, design }: Props): ReactElement {
  const sheet = useSheetWriter(pane, "geo.brief", "Writing the sheet", design);
  const { channel, column, markets, change, spendChange, start, end } = design;
  const [from, to] = [start, end].map((date) => dateName(table, date));
  const read = (): void => {
    // What was really spent counts, where the table has it.
    const planned = { spendChange, kind: change === -1 ? ("whole" as const) : ("marginal" as const) };
    const test = {
      channel,
      markets: markets.map(({ name }) => name),
      start,
      end,
      ...(column ? { spend: column } : planned),
    };
    changeGeo(pane, ({ tests = [] }) => ({ tests: [...tests, test], design: undefined, request: undefined }));
  };
  const isOver = table.design === "over" || table.design === "carrying over";
  return (
    <Stack as="section" aria-label="The design">
      <Tight>
        <Between>
          <Heading>The test of {channel}</Heading>
          <SmallLink style={{ flexShrink: 0 }} onClick={() => changeGeo(pane, () => ({ design: undefined }))}>
            Design it again
          </SmallLink>
        </Between>
        <Paragraph>
          {designSentence(design, change, table.currency)} It runs from {from} to {to}.
        </Paragraph>
        <Caption>{marketsSentence(design)}</Caption>
      </Tight>
      {table.design && (
        <Notice intent={table.design === "over" ? "success" : "info"}>{GEO_WORDS.stages[table.design]}</Notice>
      )}
      <Row>
        {isOver && (
          <Button appearance="primary" onClick={read}>
            Read the result
          </Button>
        )}
        <Button appearance={isOver ? undefined : "primary"} onClick={sheet.write}>
          Write the media team's sheet
        </Button>
      </Row>
      {sheet.status}
    </Stack>
  );
}
