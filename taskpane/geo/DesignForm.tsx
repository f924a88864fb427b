import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { formatPercent } from "../../src/format";
import { refuse } from "../../src/refusal";
import { marketsSentence } from "../../src/reporting/geo/designs";
import { GEO_WORDS } from "../../src/reporting/geo/media-brief";
import { ChoiceField, ChoiceRow } from "../controls/ChoiceRow";
import { JobStatus } from "../controls/JobStatus";
import { Caption, FormGrid, Paragraph, Stack, Tight } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { ABOVE_ZERO, NumberField } from "../controls/NumberField";
import { Results } from "../controls/Results";
import { SmallLink } from "../controls/small";
import { useAction } from "../controls/use-action";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import { DesignsChart } from "./DesignsChart";
import { ChannelField, SpendColumnField, TimeField, usualSpendOf } from "./fields";
import { type SavedGeo, changeGeo, designFor } from "./geo-state";
import type { RegionalSummary, ShownDesigns } from "./jobs";
import { MarketChooser } from "./MarketChooser";

type Request = NonNullable<SavedGeo["request"]>;
type Props = ViewProps & { table: RegionalSummary };

const CHANGES: [string, string][] = [
  ["-1", "Turn it off"],
  ["-0.5", "Halve it"],
  ["0.5", "Add half"],
  ["1", "Double it"],
];

/** What to test, and then the designs that could test it. */
export function DesignForm({ pane, table }: Props): ReactElement {
  const { request } = pane.review.geo ?? {};
  const { channel, change = -1, exclude = [], weeklySpend, hasNoColumn } = request ?? {};
  const column = hasNoColumn ? undefined : (request?.column ?? usualSpendOf(table, channel));
  const spend = column ?? weeklySpend;
  const isReady = channel !== undefined && spend !== undefined && !table.unvalued;
  const job = useReviewJob(pane, "geo.designs", { channel, spend, change, exclude }, isReady);
  const [showsMarkets, setShowsMarkets] = useState(false);
  const ask = (more: Partial<Request>): void =>
    changeGeo(pane, () => ({ request: request && { ...request, ...more } }));
  return (
    <>
      <ChannelField
        label="Channel to test"
        table={table}
        value={channel}
        onChange={(chosen) => (chosen ? designFor(pane, chosen) : changeGeo(pane, () => ({ request: undefined })))}
      />
      {channel !== undefined && (
        <Tight>
          <FormGrid>
            <SpendColumnField
              table={table}
              value={column}
              onChange={(chosen) => ask({ column: chosen, hasNoColumn: chosen === undefined })}
            />
            <ChoiceRow
              label="In the test"
              value={String(change)}
              options={CHANGES}
              onChange={(chosen) => ask({ change: Number(chosen) })}
            />
          </FormGrid>
          {column === undefined && (
            <NumberField
              label="Its national spend for a week"
              isMoney
              check={ABOVE_ZERO}
              value={weeklySpend}
              onChange={(typed) => ask({ weeklySpend: typed })}
            />
          )}
          {showsMarkets || exclude.length > 0 ? (
            <MarketChooser
              label="Markets that cannot be tested"
              table={table}
              chosen={exclude}
              onChange={(chosen) => ask({ exclude: chosen })}
            />
          ) : (
            <SmallLink onClick={() => setShowsMarkets(true)}>Some markets cannot be tested</SmallLink>
          )}
        </Tight>
      )}
      <JobStatus job={job} label="Trying designs on past sales" />
      {job.value && channel !== undefined && (
        <Results isOutdated={job.isRunning}>
          <Designs
            key={channel}
            pane={pane}
            table={table}
            shown={job.value}
            asked={{ channel, column }}
            isOutdated={job.isRunning}
          />
        </Results>
      )}
    </>
  );
}

function Designs(
  props: Props & { shown: ShownDesigns; asked: { channel: string; column?: string }; isOutdated: boolean },
): ReactElement {
  const { pane, table, shown, asked } = props;
  const { designs, recommended, needed, sentence } = shown;
  const action = useAction();
  const [picked, setPicked] = useState<number>();
  const [start, setStart] = useState<number | undefined>(table.last + table.step);
  const at = picked ?? recommended;
  const design = at === undefined ? undefined : designs[at];
  const keep = async (): Promise<undefined> => {
    if (design?.se === undefined) return;
    if (start === undefined || start <= table.last) refuse({ code: "geoStartInThePast" });
    const { markets, weeks, change, share, spendChange, se } = design;
    const end = start + (table.isNumbered ? weeks * table.rowsPerWeek * table.step : 7 * weeks) - 1;
    changeGeo(pane, () => ({ design: { ...asked, markets, weeks, change, share, spendChange, se, start, end } }));
  };
  const options = designs.map(({ weeks, share }, i): [string, string] => [
    String(i),
    `${weeks} weeks, ${formatPercent(share)} of sales`,
  ]);
  return (
    <Stack>
      <Notice intent={recommended === undefined && needed !== undefined ? "warning" : "info"}>{sentence}</Notice>
      <DesignsChart designs={designs} needed={needed} chosen={at} />
      <ChoiceField
        isSnug
        label="Design"
        value={String(at ?? "")}
        options={at === undefined ? [["", "Choose…"], ...options] : options}
        onChange={(chosen) => setPicked(chosen === "" ? undefined : Number(chosen))}
      />
      {design && <Paragraph>{design.paragraph}</Paragraph>}
      {design?.se !== undefined && (
        <>
          <Caption>
            {marketsSentence(design)} {GEO_WORDS.keepTheDraw}
          </Caption>
          <TimeField label="It starts on" table={table} value={start} onChange={setStart} />
          <Button
            appearance="primary"
            style={{ alignSelf: "start" }}
            disabled={props.isOutdated}
            onClick={() => action.start("Keeping the design", keep)}
          >
            {pane.review.geo?.design ? "Keep this design instead" : "Keep this design"}
          </Button>
          {action.status}
        </>
      )}
    </Stack>
  );
}
