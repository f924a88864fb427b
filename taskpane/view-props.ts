import type { Settings } from "./settings/settings";
import type { ChangeSettings } from "./settings/use-settings";
import type { Verdicts } from "./verdicts/use-verdicts";
import type { Workbook } from "./workbook/workbook";

/** What the pane's views share. */
export interface ViewProps {
  workbook: Workbook;
  settings: Settings;
  change: ChangeSettings;
  verdicts: Verdicts;
}
