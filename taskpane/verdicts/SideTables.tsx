import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { describeAddress } from "../../src/references";
import { refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { useAction } from "../controls/use-action";
import { selectionIn } from "../selection/use-selection";
import type { ViewProps } from "../view-props";
import type { SideTable } from "./request";

const TABLES: [SideTable, string, string][] = [
  ["details", "Details", "a row per channel with its spend, break-even, margin or benchmark"],
  ["benchmarks", "Benchmarks", "a BENCHMARKS result"],
  ["prior", "Prior", "the prior's ROI draws or summary"],
];
const NO_MATCH = "";

/** Lets the user point at a details or a prior range, and match names that are spelt differently. */
export function SideTables({ workbook, verdicts }: Pick<ViewProps, "workbook" | "verdicts">): ReactElement {
  const layout = useLayout();
  const action = useAction();
  const { table, changeTable, pointingAt, pointAt, analysis } = verdicts;
  const setRange = (side: SideTable, address: Address | undefined): void =>
    changeTable({ [side]: address, ...(side === "benchmarks" && { writtenFrom: undefined }) });
  const takeSelection = async (side: SideTable): Promise<undefined> => {
    const { areas, aside } = await selectionIn(workbook);
    if (areas?.length !== 1)
      refuse(`${aside ?? "Several areas are selected."} Select one block of cells, with its headers.`);
    setRange(side, areas[0]);
    pointAt(undefined);
  };
  const aliases = table.aliases ?? {};
  const match = (name: string, channel: string): void => {
    const others = Object.entries(aliases).filter(([alias, target]) => alias !== name && target !== channel);
    changeTable({ aliases: Object.fromEntries(channel === NO_MATCH ? others : [...others, [name, channel]]) });
  };
  const unmatched = analysis?.unmatched ?? { roi: [], details: [] };
  return (
    <div className={layout.tight}>
      {TABLES.map(([side, title, content]) => {
        const address = table[side];
        if (pointingAt === side) {
          const buttons = (
            <div className={layout.row}>
              <Button
                size="small"
                appearance="primary"
                autoFocus
                onClick={() => action.start("Reading the selection", () => takeSelection(side))}
              >
                Use the selection
              </Button>
              <Button size="small" onClick={() => pointAt(undefined)}>
                Cancel
              </Button>
            </div>
          );
          return (
            <Notice key={side} intent="info" action={buttons}>
              Select {content}, on any sheet.
            </Notice>
          );
        }
        return (
          <div key={side} className={layout.between}>
            <span className={layout.caption}>
              {title}: {address ? describeAddress(analysis?.sources[side]?.areas[0] ?? address) : "no range"}
            </span>
            <Button
              size="small"
              style={{ flexShrink: 0 }}
              aria-label={`${address ? "Remove" : "Choose"} the ${side} range`}
              onClick={() => (address ? setRange(side, undefined) : pointAt(side))}
            >
              {address ? "Remove" : "Choose…"}
            </Button>
          </div>
        );
      })}
      {action.status}
      {unmatched.details.length > 0 && unmatched.roi.length > 0 && (
        <>
          <h2 className={layout.heading}>Match names to channels</h2>
          <div className={layout.form}>
            {unmatched.details.slice(0, 100).map((name) => (
              <ChoiceRow
                key={name}
                label={name}
                value={Object.hasOwn(aliases, name) ? aliases[name] : NO_MATCH}
                options={[
                  [NO_MATCH, "No channel"],
                  ...unmatched.roi.map((channel): [string, string] => [channel, channel]),
                ]}
                onChange={(channel) => match(name, channel)}
              />
            ))}
          </div>
        </>
      )}
    </div>
  );
}
