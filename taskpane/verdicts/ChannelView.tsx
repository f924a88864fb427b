import { Button } from "@fluentui/react-components";
import { ArrowLeft16Regular } from "@fluentui/react-icons";
import { type ReactElement, useEffect, useRef } from "react";
import { CANNOT_DETECT } from "../../src/reporting/caveats";
import { pictureOf } from "../charts/picture";
import { ProbabilityChart } from "../charts/ProbabilityChart";
import { SurfaceChart } from "../charts/SurfaceChart";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { NumberField } from "../controls/NumberField";
import { useFaded } from "../controls/Results";
import { Section } from "../controls/Section";
import { useAction } from "../controls/use-action";
import { VerdictBadge } from "../controls/VerdictBadge";
import { withEntry } from "../settings/with-entry";
import type { ViewProps } from "../view-props";
import type { ChannelRow } from "./analysis";
import { BiasFigures, ChannelFigures } from "./ChannelFigures";
import type { Shown } from "./use-verdicts";
import { writeSheet } from "./write-sheet";

export function ChannelView(props: ViewProps & { analysis: Shown; row: ChannelRow }): ReactElement {
  const { workbook, verdicts, settings, analysis, row } = props;
  const layout = useLayout();
  const action = useAction(() => verdicts.client.stop());
  const chart = useRef<SVGSVGElement>(null);
  const back = useRef<HTMLButtonElement>(null);
  // The row that was clicked is gone, so the focus moves to the way back.
  useEffect(() => back.current?.focus(), []);

  const { figures, name } = row;
  const detail = analysis.open?.index === row.index ? analysis.open : undefined;
  const benchmark = typeof figures?.benchmark?.bias === "number" ? figures.benchmark.bias : undefined;
  const typedBenchmarks = verdicts.table.typedBenchmarks ?? {};
  const typeBenchmark = (bias: number | undefined): void =>
    verdicts.changeTable({ typedBenchmarks: withEntry(typedBenchmarks, name, bias) });
  const addPicture = async (): Promise<string> => {
    const sheet = await workbook.addPicture(await pictureOf(chart.current as SVGSVGElement, `${name}: ${row.verdict}`));
    return sheet ? `Added the picture on the sheet "${sheet}".` : "Downloaded the picture.";
  };
  const isBusy = useFaded(verdicts.running !== undefined) || action.isRunning;
  return (
    <>
      {analysis.rows.length > 1 && (
        <Button
          ref={back}
          size="small"
          icon={<ArrowLeft16Regular />}
          style={{ alignSelf: "start" }}
          onClick={() => verdicts.open(undefined)}
        >
          All channels
        </Button>
      )}
      <div className={layout.tight}>
        <div className={layout.between}>
          <h2 className={layout.title}>{name}</h2>
          <VerdictBadge verdict={row.verdict} />
        </div>
        <p className={layout.text} data-testid="sentence">
          {row.sentence}
        </p>
      </div>
      {figures && detail && (
        <>
          <ProbabilityChart
            ref={chart}
            detail={detail}
            tipping={figures.tipping}
            confidence={analysis.standard.confidence}
            benchmark={benchmark}
          />
          <ChannelFigures figures={figures} detail={detail} standard={analysis.standard} />
        </>
      )}
      {!row.isPortfolio && (
        <NumberField
          label="Your benchmark"
          isPercent
          value={Object.hasOwn(typedBenchmarks, name) ? typedBenchmarks[name] : undefined}
          hint="How far a measured confounder would overstate the ROI. The verdict takes the largest benchmark, as a shift."
          onChange={typeBenchmark}
        />
      )}
      {figures && detail && <BiasFigures figures={figures} detail={detail} measured={settings.measured} />}
      <Notes notes={[...row.notes, ...analysis.notes, CANNOT_DETECT]} />
      {figures && detail && (
        <>
          <div className={layout.row}>
            <Button
              appearance="primary"
              disabledFocusable={isBusy}
              onClick={() => action.start("Writing the formulas", writeSheet(props, analysis, row.index))}
            >
              Insert formulas
            </Button>
            <Button disabledFocusable={isBusy} onClick={() => action.start("Drawing the chart", addPicture)}>
              Insert chart
            </Button>
          </div>
          {action.status}
          <Section title="Direction and spread together" opens>
            <SurfaceChart
              surface={detail.surface}
              end={detail.sizes[detail.sizes.length - 1]}
              standard={analysis.standard}
              benchmark={benchmark}
              measured={settings.measured}
            />
            <p className={layout.caption}>
              {row.verdict === "not supported"
                ? "It is not supported even with no bias."
                : "It stays supported while the bias is in the shaded area."}
            </p>
          </Section>
        </>
      )}
    </>
  );
}
