import { useCallback, useEffect, useState } from "react";
import { reasonFor } from "../../src/refusal";
import type { Workbook } from "../workbook/workbook";
import type { Settings } from "./settings";
import { isStorable, loadStored } from "./stored";

export type ChangeSettings = (change: Partial<Settings> | ((settings: Settings) => Partial<Settings>)) => void;

export interface SettingsState {
  settings: Settings;
  change: ChangeSettings;
  problem?: string;
  /** Present when unusable stored settings are being preserved: gives them up, so that saving can resume. */
  replaceStored?: () => void;
}

/** Long enough that dragging a slider saves once. */
const SAVE_AFTER_MS = 300;

export function useSettings(workbook: Workbook): SettingsState {
  const [loaded, setLoaded] = useState(() => loadStored(workbook.loadSettings()));
  const [changed, setChanged] = useState<Settings>();
  const [saveProblem, setSaveProblem] = useState<string>();

  useEffect(() => {
    if (loaded.problem || !isStorable(changed)) return undefined;
    const save = (): Promise<void> =>
      workbook.saveSettings(changed).then(
        () => setSaveProblem(undefined),
        (error: unknown) => setSaveProblem(`The settings were not saved. ${reasonFor(error)}`),
      );
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [workbook, loaded, changed]);

  const change = useCallback<ChangeSettings>(
    (patch) =>
      setChanged((settings = loaded.settings) => ({
        ...settings,
        ...(typeof patch === "function" ? patch(settings) : patch),
      })),
    [loaded],
  );
  const replaceStored = (): void => {
    setLoaded({ settings: loaded.settings });
    change({});
  };
  return {
    settings: changed ?? loaded.settings,
    change,
    problem: loaded.problem ?? saveProblem,
    replaceStored: loaded.problem ? replaceStored : undefined,
  };
}
