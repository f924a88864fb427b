import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { MULTIPLES } from "../../src/reporting/regression/sensitivity-plots";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { useAction } from "../controls/use-action";
import type { Work } from "../jobs/use-job";
import { type Source, describeAreas, soleAddress } from "../selection/read-areas";
import { placeOf } from "../settings/places";
import type { ViewProps } from "../view-props";
import { weeklyClient } from "./client";

type Props = ViewProps & { source: Source; roles: ColumnRole[]; breakEven: number; onHandedOver: () => void };

/** Writes the formulas to a new sheet, and points the verdicts at their results, so that they stay live. */
export function HandOver({ workbook, verdicts, source, roles, breakEven, onHandedOver }: Props): ReactElement {
  const layout = useLayout();
  const action = useAction(() => weeklyClient.stop());
  const [k, setK] = useState("1");
  const [judged, setJudged] = useState<"regression" | "model">("regression");
  const model = verdicts.model && placeOf(verdicts.model) !== placeOf(source.areas) ? verdicts.model : undefined;

  const write: Work<undefined> = async (options) => {
    const request = {
      roles,
      breakEven,
      k: Number(k),
      address: soleAddress(source),
      source: describeAreas(source.areas),
    };
    const { content, regression, benchmarks } = await weeklyClient.run(
      "sheet",
      request,
      { data: source.rows },
      options,
    );
    options.signal?.throwIfAborted();
    const sheet = await workbook.addSheet(content);
    const roi = judged === "model" && model ? model : [{ sheet, ...regression }];
    const writtenFrom = { sheet, place: placeOf(source.areas), roles: JSON.stringify(roles) };
    verdicts.changeTable({ benchmarks: benchmarks && { sheet, ...benchmarks }, writtenFrom }, roi);
    verdicts.show(roi);
    onHandedOver();
  };
  return (
    <div className={layout.stack}>
      <div className={layout.form}>
        {model && (
          <ChoiceRow
            label="Judge the ROI from"
            value={judged}
            options={[
              ["regression", "This regression"],
              ["model", describeAreas(model)],
            ]}
            onChange={setJudged}
          />
        )}
        <ChoiceRow
          label="Against a confounder"
          value={k}
          options={MULTIPLES.map((multiple) => [String(multiple), `${multiple}× as strong`])}
          onChange={setK}
        />
      </div>
      <Button
        appearance="primary"
        disabledFocusable={action.isRunning}
        onClick={() => action.start("Writing the formulas", write)}
      >
        Write formulas and get verdicts
      </Button>
      <p className={layout.caption}>
        The verdicts then follow that sheet and the roles on it. The figures below follow the roles here.
      </p>
      {action.status}
    </div>
  );
}
