import {
  AstTreeBuilder,
  FormulaDataModel,
  type FWorkbook,
  IDefinedNamesService,
  IDescriptionService,
  IFormulaRuntimeService,
  ILayoutService,
  ISheetClipboardService,
  SheetInterceptorService,
  UniverSheetsCorePreset,
} from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import english from "@univerjs/preset-sheets-core/locales/en-US";
import {
  type FUniver,
  IResourceManagerService,
  IUndoRedoService,
  type IWorkbookData,
  LifecycleStages,
  LocaleType,
  createUniver,
} from "@univerjs/presets";
import { keepReasonsCurrent } from "./formulas/reasons";
import { type SheetAccess, descriptionOf, executorOf } from "./formulas/registration";
import { PREFIX, type ShippedFunction } from "./formulas/shipped-functions";
import type { FunctionIds } from "./formulas/stored-formula";
import { suggestFunctions } from "./formulas/suggestions";
import { readTypedCommas } from "./workbook/decimal-commas";
import { roundNumbersToFit } from "./workbook/number-display";
import { growSheet } from "./workbook/sheet-data";

/** A running Univer with its one workbook. */
export interface Spreadsheet {
  api: FUniver;
  book: FWorkbook;
  /** Holds spilled values, which are not stored in their cells. */
  formulas: FormulaDataModel;
  /** The names of Leeway's functions. */
  functions: string[];
  functionIds: FunctionIds;
  parsedFormulas: AstTreeBuilder["cacheService"];
  names: IDefinedNamesService;
  /** What a snapshot holds besides its sheets, such as defined names. */
  resources: IResourceManagerService;
  history: IUndoRedoService;
  clipboard: ISheetClipboardService;
  layout: ILayoutService;
}

/** Resolves once the sheets are on screen and accept input. */
export async function startSpreadsheet(
  container: HTMLElement,
  functions: ShippedFunction[],
  snapshot: Partial<IWorkbookData>,
): Promise<Spreadsheet> {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const sheets: SheetAccess = {
    nameOf: (sheetId) => book.getSheetBySheetId(sheetId)?.getSheetName(),
    // The sheet cannot change in the middle of a calculation.
    makeRoom: (sheetId, rowCount, columnCount) =>
      setTimeout(() => {
        const sheet = book.getSheetBySheetId(sheetId);
        if (sheet) growSheet(api, sheet, rowCount, columnCount);
      }),
  };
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
          function: functions.map((shipped) => [executorOf(shipped, sheets), shipped.name]),
          description: functions.map(descriptionOf),
        },
      }),
    ],
  });
  dark.addEventListener("change", () => api.toggleDarkMode(dark.matches));

  const shown = new Promise<void>((resolve) =>
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage === LifecycleStages.Rendered && resolve()),
  );
  const book = api.createWorkbook(snapshot);
  const services = univer.__getInjector();
  roundNumbersToFit(services.get(SheetInterceptorService));
  readTypedCommas(services.get(SheetInterceptorService));
  keepReasonsCurrent(api, services.get(IFormulaRuntimeService));
  await shown;
  const functionNames = functions.map(({ name }) => name);
  suggestFunctions(services.get(IDescriptionService), functionNames);
  return {
    api,
    book,
    formulas: services.get(FormulaDataModel),
    functions: functionNames,
    functionIds: new Map(functions.map(({ name, id }) => [name, PREFIX + id])),
    parsedFormulas: services.get(AstTreeBuilder).cacheService,
    names: services.get(IDefinedNamesService),
    resources: services.get(IResourceManagerService),
    history: services.get(IUndoRedoService),
    clipboard: services.get(ISheetClipboardService),
    layout: services.get(ILayoutService),
  };
}
