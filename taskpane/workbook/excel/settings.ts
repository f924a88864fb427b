import { refuse } from "../../../src/refusal";
import type { Workbook } from "../workbook";
import { completion, untilItSucceeds } from "./run";

const KEY = "leeway";
/** On the web each save goes to a server, and dragging a slider would ask for dozens. */
const BETWEEN_SAVES_MS = 300;

type Settings = Required<Pick<Workbook, "loadSettings" | "latestSettings" | "saveSettings" | "startWithFile">>;

/** What the add-in keeps in the workbook. office.js holds a copy from when the file was opened. */
export function excelSettings(): Settings {
  const { settings } = Office.context.document;
  const loadSettings = (): unknown => settings.get(KEY) ?? undefined;
  let rest: Promise<unknown> | undefined;
  return {
    loadSettings,
    async latestSettings() {
      await rest;
      // Where Excel cannot read them again, the user's own work must still be saved.
      await completion((done) => settings.refreshAsync(done)).catch(() => undefined);
      return loadSettings();
    },
    async saveSettings(value) {
      rest = new Promise((resolve) => setTimeout(resolve, BETWEEN_SAVES_MS));
      settings.set(KEY, value);
      await completion((done) => settings.saveAsync(done)).catch(() => refuse({ code: "settingsNotStored" }));
    },
    startWithFile: untilItSucceeds(() => Office.addin.setStartupBehavior(Office.StartupBehavior.load)),
  };
}
