import type { Work } from "../jobs/use-job";
import { describeAreas, soleAddress } from "../selection/read-areas";
import type { ViewProps } from "../view-props";
import type { Shown } from "./use-verdicts";

export function describeSource({ sources }: Shown): string {
  return describeAreas(sources.roi.areas) || "a typed estimate";
}

/** Writes what the pane shows to a new sheet: one channel's formulas, or all the verdicts. */
export function writeSheet({ workbook, verdicts }: ViewProps, shown: Shown, channel?: number): Work<string> {
  return async (options) => {
    const addresses = Object.fromEntries(
      Object.entries(shown.sources).map(([role, source]) => [role, soleAddress(source)]),
    );
    const { content, explanation } = await verdicts.client.run(
      "sheet",
      { ...shown.request, addresses, source: describeSource(shown), channel },
      shown.grids,
      options,
    );
    options.signal?.throwIfAborted();
    return `Added the sheet "${await workbook.addSheet(content)}". ${explanation}`;
  };
}
