import { newTieName } from "../tie-names";
import type { Workbook } from "../workbook";
import { watchWorkbook } from "./events";
import { addPicture, addSheet } from "./new-sheet";
import { readRange } from "./read";
import { explain } from "./run";
import { currentSelection, select } from "./selection";
import { excelSettings } from "./settings";
import { deleteTie, locateTies, setTie } from "./ties";

/** The workbook that the add-in is open in. Call it after `Office.onReady`. */
export function excelWorkbook(startsHidden: boolean): Workbook {
  const { listening, watchSheet, watchTies, ...events } = watchWorkbook(startsHidden);
  const whenListening = <T>(work: () => Promise<T>): Promise<T> => listening().then(work).catch(explain);
  const locate: Workbook["locate"] = async (ties) => {
    const { addresses, formulas } = await whenListening(() => locateTies(ties));
    watchTies(formulas);
    return addresses;
  };
  const retie: Workbook["retie"] = async (tie, address) => {
    await whenListening(() => setTie(tie, address));
    await locate([tie]);
  };
  return {
    ...events,
    selection: () => whenListening(currentSelection),
    read(address, options) {
      watchSheet(address.sheet);
      return whenListening(() => readRange(address, options));
    },
    select: (address) => whenListening(() => select(address)),
    async tie(address, label) {
      const tie = newTieName(label);
      await retie(tie, address);
      return tie;
    },
    locate,
    retie,
    untie: (tie) => whenListening(() => deleteTie(tie)),
    formulasSeeTies: true,
    addSheet: (content) => whenListening(() => addSheet(content)),
    addPicture: (picture) => whenListening(() => addPicture(picture)),
    async openFile(xlsx) {
      await Excel.createWorkbook(await toBase64(xlsx)).catch(explain);
    },
    ...excelSettings(),
    isDark,
  };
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
