import { refuse } from "../../../src/refusal";
import type { Workbook } from "../workbook";
import { watchWorkbook } from "./events";
import { addPicture, addSheet } from "./new-sheet";
import { readRange } from "./read";
import { completion, explain } from "./run";
import { currentSelection } from "./selection";

const SETTINGS_KEY = "leeway";

/** The workbook that the add-in is open in. Call it after `Office.onReady`. */
export function excelWorkbook(startsHidden: boolean): Workbook {
  const sheetsRead = new Set<string>();
  const { listening, ...events } = watchWorkbook(sheetsRead, startsHidden);
  const whenListening = <T>(work: () => Promise<T>): Promise<T> => listening().then(work).catch(explain);
  return {
    ...events,
    selection: () => whenListening(currentSelection),
    read(address, options) {
      sheetsRead.add(address.sheet);
      return whenListening(() => readRange(address, options));
    },
    addSheet: (content) => whenListening(() => addSheet(content)),
    addPicture: (picture) => whenListening(() => addPicture(picture)),
    async openFile(xlsx) {
      await Excel.createWorkbook(await toBase64(xlsx)).catch(explain);
    },
    loadSettings: () => Office.context.document.settings.get(SETTINGS_KEY) ?? undefined,
    saveSettings,
    isDark,
  };
}

async function saveSettings(value: object): Promise<void> {
  const { settings } = Office.context.document;
  settings.set(SETTINGS_KEY, value);
  await completion((done) => settings.saveAsync(done)).catch(() =>
    refuse(
      "Excel did not store Leeway's settings in this workbook. If it is read-only, save a copy that you can edit.",
    ),
  );
}

function isDark(): boolean | undefined {
  const channels = Office.context.officeTheme?.bodyBackgroundColor?.match(/[0-9a-f]{2}/gi);
  if (channels?.length !== 3) return undefined;
  return channels.reduce((sum, channel) => sum + parseInt(channel, 16), 0) / 3 < 128;
}

function toBase64(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes.slice()]));
  });
}
