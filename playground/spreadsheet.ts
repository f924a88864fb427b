import {
  FormulaDataModel,
  type FWorkbook,
  IFormulaRuntimeService,
  ISheetClipboardService,
  SheetInterceptorService,
  UniverSheetsCorePreset,
} from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import english from "@univerjs/preset-sheets-core/locales/en-US";
import { type FUniver, LifecycleStages, LocaleType, createUniver } from "@univerjs/presets";
import type { SheetContent } from "../src/sheet-content";
import { keepReasonsCurrent } from "./formulas/reasons";
import { type MakeRoom, descriptionOf, executorOf } from "./formulas/registration";
import type { ShippedFunction } from "./formulas/shipped-functions";
import { roundNumbersToFit } from "./workbook/number-display";
import { growSheet, sheetData } from "./workbook/sheet-data";

/** A running Univer with its one workbook. */
export interface Spreadsheet {
  api: FUniver;
  book: FWorkbook;
  /** Holds spilled values, which are not stored in their cells. */
  formulas: FormulaDataModel;
  clipboard: ISheetClipboardService;
}

/** Resolves once the sheets are on screen and accept input. */
export async function startSpreadsheet(
  container: HTMLElement,
  functions: ShippedFunction[],
  sheets: SheetContent[],
): Promise<Spreadsheet> {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  // The sheet cannot change in the middle of a calculation.
  const makeRoom: MakeRoom = (sheetId, rowCount, columnCount) =>
    setTimeout(() => {
      const sheet = book.getSheetBySheetId(sheetId);
      if (sheet) growSheet(api, sheet, rowCount, columnCount);
    });
  const { univer, univerAPI: api } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: english },
    darkMode: dark.matches,
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: "simple",
        // Leaves the room to the sheet tabs.
        footer: { statisticBar: false, zoomSlider: false, menus: false },
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
        formula: {
          function: functions.map((shipped) => [executorOf(shipped, makeRoom), shipped.name]),
          description: functions.map(descriptionOf),
        },
      }),
    ],
  });
  dark.addEventListener("change", () => api.toggleDarkMode(dark.matches));

  const shown = new Promise<void>((resolve) =>
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage === LifecycleStages.Rendered && resolve()),
  );
  const book = api.createWorkbook({
    name: "Playground",
    sheetOrder: sheets.map((_, i) => `sample${i}`),
    sheets: Object.fromEntries(sheets.map((sheet, i) => [`sample${i}`, { ...sheetData(sheet), id: `sample${i}` }])),
  });
  const services = univer.__getInjector();
  roundNumbersToFit(services.get(SheetInterceptorService));
  keepReasonsCurrent(api, services.get(IFormulaRuntimeService));
  await shown;
  return { api, book, formulas: services.get(FormulaDataModel), clipboard: services.get(ISheetClipboardService) };
}
