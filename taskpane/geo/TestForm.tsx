import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { refuse } from "../../src/refusal";
import { KIND_MEANINGS } from "../../src/reporting/decisions/lift-tests";
import { ChoiceRow } from "../controls/ChoiceRow";
import { FormGrid, Pair, Row, Stack } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import { useAction } from "../controls/use-action";
import type { ViewProps } from "../state/pane";
import { ChannelField, SpendColumnField, TimeField, usualSpendOf } from "./fields";
import { type GeoTestDraft, changeGeo } from "./geo-state";
import type { RegionalSummary } from "./jobs";
import { MarketChooser } from "./MarketChooser";

interface Props extends ViewProps {
  table: RegionalSummary;
  draft: GeoTestDraft;
  setDraft: (draft: GeoTestDraft | undefined) => void;
}

export function TestForm({ pane, table, draft, setDraft }: Props): ReactElement {
  const action = useAction(undefined, draft);
  const { replaces, channel, markets = [], exclude, start, end, until, spendChange, kind = "whole" } = draft;
  const usual = usualSpendOf(table, channel);
  const spend = draft.spend ?? usual;
  const edit = (more: GeoTestDraft): void => setDraft({ ...draft, ...more });
  const add = async (): Promise<undefined> => {
    if (channel === undefined) refuse({ code: "typedTestLacks", part: "channel" });
    if (markets.length === 0) refuse({ code: "typedTestLacks", part: "markets" });
    if (start === undefined || end === undefined) refuse({ code: "typedTestLacks", part: "dates" });
    const test = { channel, markets, exclude, start, end, until, ...(spend ? { spend } : { spendChange, kind }) };
    changeGeo(pane, ({ tests = [] }) => ({
      tests: replaces === undefined ? [...tests, test] : tests.map((each, i) => (i === replaces ? test : each)),
    }));
    setDraft(undefined);
  };
  return (
    <Stack as="form" aria-label="A regional test" onSubmit={action.submit("Reading the test", add)}>
      <ChannelField
        label="Channel tested"
        table={table}
        value={channel}
        onChange={(chosen) => edit({ channel: chosen, spend: undefined })}
      />
      <MarketChooser
        label="Test markets"
        table={table}
        chosen={markets}
        onChange={(chosen) => edit({ markets: chosen })}
      />
      <Pair>
        <TimeField label="Start" table={table} value={start} onChange={(date) => edit({ start: date })} />
        <TimeField label="End" table={table} value={end} onChange={(date) => edit({ end: date })} />
      </Pair>
      <TimeField
        label="Count sales until (two weeks after the end, if empty)"
        table={table}
        value={until}
        onChange={(date) => edit({ until: date })}
      />
      <FormGrid>
        <SpendColumnField table={table} value={spend} onChange={(chosen) => edit({ spend: chosen ?? "" })} />
        {!spend && (
          <ChoiceRow
            label="What was done"
            value={kind}
            options={Object.entries(KIND_MEANINGS) as [typeof kind, string][]}
            onChange={(chosen) => edit({ kind: chosen })}
          />
        )}
      </FormGrid>
      {!spend && (
        <NumberField
          label="Change in spend, in all"
          hint="Negative for spend that was withheld. Without it there is no ROI."
          isMoney
          value={spendChange}
          onChange={(typed) => edit({ spendChange: typed || undefined })}
        />
      )}
      {replaces !== undefined && (
        <MarketChooser
          label="Markets to leave out"
          table={table}
          chosen={exclude ?? []}
          onChange={(chosen) => edit({ exclude: chosen })}
        />
      )}
      <Row>
        <Button appearance="primary" type="submit">
          Read the result
        </Button>
        <Button onClick={() => setDraft(undefined)}>Cancel</Button>
      </Row>
      {action.status}
    </Stack>
  );
}
