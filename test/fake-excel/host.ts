import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { DIST } from "../e2e/fixtures";
import { Book, ExcelError } from "./book";
import { type CallFunction, recalculate } from "./calculation";
import { type FunctionResult, Functions } from "./functions";
import { installHooks } from "./page-hooks";
import { Requests } from "./requests";
import type { Sheet } from "./sheet";
import { SHEET_EVENTS, workbookObject } from "./workbook-object";

export interface OpenOptions {
  /** How an empty cell reaches a function. Default 0, the harder case. */
  blank?: 0 | null | "";
  theme?: "light" | "dark";
  /** Starts the page with the pane closed, as Excel does to calculate a formula. */
  hidden?: boolean;
  /** Default "taskpane.html". */
  url?: string;
}

const RICH_API_CALL = 93;
const EVENT = { selection: 2, message: 33 };
const MESSAGE = { function: 1, event: 65_536 };
const WAITS_FOR_CELL_EDIT = 64;
const SAVE_FAILED = 5001;

/** Joins the workbook to the page: answers office.js, raises events and keeps formulas calculated. */
export class Host {
  readonly book = new Book();
  /** All that the host was asked and does not model. */
  readonly faults: string[] = [];
  /** Every batch that the page sent, as JSON. */
  readonly batches: string[] = [];
  savedSettings: Record<string, string> = {};
  readOnly = false;
  /** Settles when the user stops editing a cell. */
  cellEdit?: Promise<void>;
  /** How long to hold back the answer to a batch, in ms. It has already been worked out. */
  delay: (batch: string) => number = () => 0;
  /** The code of an Excel error with which to fail a batch. */
  failure: (batch: string) => string | undefined = () => undefined;
  /** Replaces a function's result, to model an Excel that misbehaves. */
  intercept: (...call: Parameters<CallFunction>) => FunctionResult | undefined = () => undefined;
  calculation: Promise<void> = Promise.resolve();
  call: CallFunction = () => Promise.reject(new Error("Open the add-in first."));

  private requests?: Requests;
  private registered = new Set<string>();

  constructor(protected page: Page) {
    this.book.on("selected", () => this.fire(EVENT.selection, []));
    this.book.on("deleted", (sheet) => this.raise("Deleted", sheet));
    this.book.on("edited", (sheet) => {
      this.raise("DataChanged", sheet);
      this.calculate();
    });
  }

  async attach() {
    await this.page.exposeFunction("fakeExcelExecute", (id, message) => this.execute(id, message));
    await this.page.exposeFunction("fakeExcelSave", (keys: string[], values: string[]) => {
      if (this.readOnly) return SAVE_FAILED;
      this.savedSettings = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
      return 0;
    });
  }

  /** Loads the add-in. Opening it again is like reopening the workbook: sheets and saved settings stay. */
  async open({ blank = 0, theme = "light", hidden = false, url = "taskpane.html" }: OpenOptions = {}) {
    await this.page.goto("about:blank");
    const metadata = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
    const functions = new Functions(metadata, (json) => this.send(MESSAGE.function, 1000, "", json));
    const results = new Map<string, Promise<FunctionResult>>();
    this.call = async (name, args) => {
      const key = JSON.stringify([name, args]);
      if (!results.has(key))
        results.set(key, Promise.resolve(this.intercept(name, args) ?? functions.call(name, args, blank)));
      return results.get(key)!;
    };
    this.registered = new Set();
    this.requests = new Requests(workbookObject(this.book, this.registered, functions.hostObject), {
      "Microsoft.ExcelServices.CustomFunctions": functions.hostObject,
      "Microsoft.InternalService.AddinInternalService": {
        type: "AddinInternalService",
        call: { NotifyActionHandlerReady() {} },
      },
      "Microsoft.AppRuntime.AppRuntimeService": { type: "AppRuntimeService" },
    });
    const background = theme === "dark" ? 0x262626 : 0xe6e6e6;
    await this.page.addInitScript(installHooks, {
      supported: supportedSets(),
      settings: this.savedSettings,
      background,
      hidden,
    });
    await this.page.goto(url);
    this.calculation = Promise.resolve();
    this.calculate();
  }

  /** Opens or closes the pane. The page keeps running. */
  setPaneVisible(visible: boolean) {
    return this.send(MESSAGE.event, 65_539, "", JSON.stringify({ visibility: visible ? "Visible" : "Hidden" }));
  }

  protected async raise(event: keyof typeof SHEET_EVENTS, sheet: Sheet) {
    if (this.registered.has(event))
      await this.send(MESSAGE.event, SHEET_EVENTS[event], "Workbook", JSON.stringify({ worksheetId: sheet.id }));
  }

  private calculate() {
    this.calculation = this.calculation
      .then(async () => {
        for (const sheet of await recalculate(this.book, this.call)) await this.raise("Calculated", sheet);
      })
      .catch((error) => void this.faults.push(error.message));
  }

  private send(category: number, type: number, target: string, json: string) {
    return this.fire(EVENT.message, [[category, type, target, json, "", false]]);
  }

  private async fire(id: number, payload: unknown[]) {
    await this.page
      .evaluate(([id, json]) => void window["fakeExcelFire"]?.(id, JSON.parse(json)), [
        id,
        JSON.stringify(payload),
      ] as const)
      .catch((error) => {
        // An event may outlive its page.
        if (!/closed|destroyed|ended/.test(error.message)) this.faults.push(error.message);
      });
  }

  private async execute(id: number, [, , , , batch, , flags]: [...string[], number]): Promise<string> {
    this.batches.push(batch);
    try {
      if (id !== RICH_API_CALL) throw new Error(`The fake host does not model call ${id}.`);
      if (this.cellEdit && !(Number(flags) & WAITS_FOR_CELL_EDIT))
        throw new ExcelError("InvalidOperationInCellEditMode");
      await this.cellEdit;
      const code = this.failure(batch);
      if (code) throw new ExcelError(code);
      const answer = this.requests!.answer(batch);
      await sleep(this.delay(batch));
      return answer;
    } catch (error) {
      if (!(error instanceof ExcelError)) this.faults.push(String(error));
      const code = error instanceof ExcelError ? error.code : "GeneralException";
      return JSON.stringify({ Error: { Code: code, Message: (error as Error).message } });
    }
  }
}

/** What the manifest requires and nothing newer, with the sets that run custom functions. */
function supportedSets(): Record<string, string> {
  const manifest = readFileSync(path.join(__dirname, "..", "..", "manifest.xml"), "utf8");
  const required = [...manifest.matchAll(/<Set Name="(\w+)" MinVersion="([\d.]+)"/g)].map((match) => match.slice(1));
  return {
    ...Object.fromEntries(required),
    CustomFunctions: "1.9",
    CustomFunctionsRuntime: "1.4",
    DelayForCellEdit: "1.1",
  };
}
