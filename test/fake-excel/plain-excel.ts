import { checkLimit } from "../../src/limits";
import { freeSheetName } from "../../src/references";
import { refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import { isTieName, newTieName } from "../../taskpane/workbook/tie-names";
import type { Workbook } from "../../taskpane/workbook/workbook";
import { ExcelError as FunctionError } from "../functions/excel-error";
import { worksheetFunctions } from "../functions/shipped";
import type { Cells } from "./book";
import { type Blank, type FunctionResult, callFunction, toGrid } from "./functions";
import type { Sheet } from "./sheet";
import { ExcelUser, type SheetEvent } from "./user";

let loading: ReturnType<typeof worksheetFunctions> | undefined;

/** The fake host for Jest: the same user and cells, with no browser, office.js or Excel adapter in between. */
export class PlainExcel extends ExcelUser {
  /** One for each person who has the workbook open. */
  private panes: Listeners[] = [];

  constructor() {
    super();
    this.book.on("selected", () => this.panes.forEach(({ selection }) => selection.forEach((listener) => listener())));
    this.book.on("names", () => this.tiesMayHaveMoved());
  }

  /**
   * Gives the `Workbook` that a pane would get. Opening again is like reopening the file, and earlier listeners go deaf,
   * unless it is a co-author who opens it.
   */
  async open({ blank = 0, asCoAuthor = false }: { blank?: Blank; asCoAuthor?: boolean } = {}): Promise<Workbook> {
    const functions = await (loading ??= worksheetFunctions());
    const run = async ({ call }, values: unknown[]): Promise<FunctionResult> => {
      const result = call(...values.map(withErrorObjects));
      if (result instanceof FunctionError) return { rows: [[{ error: result.code }]], message: result.message };
      return { rows: toGrid(result) };
    };
    const listeners = newListeners();
    this.panes = [...(asCoAuthor ? this.panes : []), listeners];
    this.startCalculating((name, args) =>
      callFunction({ functions, allowErrorForDataTypeAny: true }, name, args, blank, run),
    );
    await this.calculation;
    return this.workbook(listeners);
  }

  protected async raise(event: SheetEvent, sheet: Sheet) {
    this.tiesMayHaveMoved();
    for (const { cells, sheetsRead } of this.panes) {
      const lost = [...sheetsRead].filter(([name, read]) => this.book.find(name) !== read).map(([name]) => name);
      for (const name of lost) sheetsRead.delete(name);
      for (const name of new Set(event === "Deleted" ? lost : [sheet.name, ...lost]))
        [...cells].forEach((listener) => listener(name));
    }
  }

  private tiesMayHaveMoved() {
    const names = JSON.stringify(this.book.names);
    for (const pane of this.panes.filter(({ namesSeen }) => namesSeen !== names)) {
      pane.namesSeen = names;
      [...pane.ties].forEach((listener) => listener());
    }
  }

  private workbook(listeners: Listeners): Workbook {
    const { book } = this;
    let settings = this.settings;
    listeners.namesSeen = JSON.stringify(book.names);
    const sheetNamed = (sheet: string) => book.find(sheet) ?? refuse({ code: "sheetGone", sheet });
    const cellsAt = ({ sheet, row, column, rowCount, columnCount }: Address): Cells => ({
      sheet: sheetNamed(sheet),
      area: { row, column, rowCount, columnCount },
    });
    const writes = (what?: "name") => (book.readOnly ? refuse({ code: "workbookProtected" }) : book.addInWrites(what));
    const retie = async (tie: string, address: Address) => {
      if (!isTieName(tie)) refuse({ code: "notATie", name: tie });
      const cells = cellsAt(address);
      writes("name");
      book.setName(tie, cells);
    };
    const newSheet = (wish: string) => {
      writes();
      this.addSheet(freeSheetName(wish, this.sheetNames()));
      return book.active;
    };
    const subscribe =
      <Listener>(set: Set<Listener>) =>
      (listener: Listener) => {
        set.add(listener);
        return () => void set.delete(listener);
      };

    return {
      async selection() {
        const { active, selected } = book;
        if (selected === "chart") return { kind: "object" };
        const areas = selected.flatMap((area) => active.usedPart(area) ?? []);
        return { kind: "cells", areas: areas.map((area) => ({ sheet: active.name, ...area })) };
      },
      async read(address, { signal, onProgress } = {}) {
        signal?.throwIfAborted();
        checkLimit("cells", address.rowCount * address.columnCount);
        const { sheet, area } = cellsAt(address);
        listeners.sheetsRead.set(address.sheet, sheet);
        const rows = sheet.values(area).map((row) => row.map((cell) => (cell === "" ? null : cell)));
        onProgress?.(1);
        return { rows, hiddenRows: [...rows.keys()].filter((index) => sheet.hiddenRows.has(area.row + index)) };
      },
      async select(address) {
        const { sheet, area } = cellsAt(address);
        if (sheet.isHidden) refuse({ code: "sheetHidden", sheet: sheet.name });
        book.select(sheet, [area]);
      },
      async tie(address, label) {
        const tie = newTieName(label);
        await retie(tie, address);
        return tie;
      },
      locate: async (ties) =>
        ties.map((tie) => {
          const cells = isTieName(tie) ? book.cellsNamed(tie) : undefined;
          return cells && { sheet: cells.sheet.name, ...cells.area };
        }),
      retie,
      async untie(tie) {
        if (!isTieName(tie)) return;
        writes("name");
        book.deleteName(tie);
      },
      formulasSeeTies: true,
      onSelectionChanged: subscribe(listeners.selection),
      onCellsChanged: subscribe(listeners.cells),
      onTiesMoved: subscribe(listeners.ties),
      addSheet: async ({ name, rows, select }) => {
        const sheet = newSheet(name);
        const constants = rows.map((row) => row.map((cell) => (cell === "" ? null : cell)));
        this.write(sheet, 0, 0, constants);
        if (select) book.select(sheet, [select]);
        return sheet.name;
      },
      async addPicture({ sheetName, pngBase64 }) {
        newSheet(sheetName).pictures.push({ png: Buffer.from(pngBase64, "base64") });
        return book.active.name;
      },
      openFile: async (xlsx) => void book.createdWorkbooks.push(Buffer.from(xlsx)),
      loadSettings: () => settings,
      latestSettings: async () => (settings = this.settings),
      saveSettings: async (latest) => {
        writes();
        this.settings = settings = latest;
      },
      startWithFile: async () => void (book.startsAddIn = true),
      isDark: () => undefined,
    };
  }
}

type Listeners = ReturnType<typeof newListeners>;

function newListeners() {
  return {
    selection: new Set<() => void>(),
    cells: new Set<(sheet: string) => void>(),
    ties: new Set<() => void>(),
    sheetsRead: new Map<string, Sheet>(),
    namesSeen: "",
  };
}

/** office.js hands a function its error cells as objects of this class. */
function withErrorObjects(value) {
  if (Array.isArray(value)) return value.map(withErrorObjects);
  return value?.type === "CustomFunctionError" ? new FunctionError(value.code) : value;
}
