import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { DIST } from "../e2e/fixtures";
import { ExcelError } from "./book";
import type { CallFunction } from "./calculation";
import { type Blank, type FunctionResult, Functions } from "./functions";
import { installHooks } from "./page-hooks";
import { Requests } from "./requests";
import type { Sheet } from "./sheet";
import { signal } from "./signal";
import { ExcelUser, SHEET_EVENTS, type SheetEvent } from "./user";
import { workbookObject } from "./workbook-object";

export interface OpenOptions {
  /** Default 0, the harder case. */
  blank?: Blank;
  theme?: "light" | "dark";
  /** Starts the page with the pane closed, as Excel does to calculate a formula. */
  hidden?: boolean;
  /** Supports ExcelApi 1.17, and so reports a renamed sheet. By default the host has only what the manifest requires. */
  recent?: boolean;
  /** Default "taskpane.html". */
  url?: string;
}

const RICH_API_CALL = 93;
const EVENT = { selection: 2, message: 33 };
const MESSAGE = { function: 1, event: 65_536 };
const WAITS_FOR_CELL_EDIT = 64;
const SAVE_FAILED = 5001;
/** The pinned office.js is older than ExcelApi 1.17, and knows that set's events as the web's own. */
const RECENT_SETS = { ExcelApi: "1.17", ExcelApiOnline: "1.1" };

/** Joins the workbook to the page: answers office.js and raises its events. */
export class FakeExcel extends ExcelUser {
  /** Every batch that the page sent, as JSON. */
  readonly batches: string[] = [];
  /** How long to hold back the answer to a batch, in ms. It has already been worked out. */
  delay: (batch: string) => number = () => 0;
  /** The code of an Excel error with which to fail a batch. */
  failure: (batch: string) => string | undefined = () => undefined;
  /** Replaces a function's result, to model an Excel that misbehaves. */
  intercept: (...call: Parameters<CallFunction>) => FunctionResult | undefined = () => undefined;

  /** Settles when the user stops editing a cell. */
  private cellEdit?: Promise<void>;
  private requests?: Requests;
  private registered = new Set<string>();

  constructor(private page: Page) {
    super();
    this.book.on("selected", () => this.fire(EVENT.selection, []));
  }

  async attach() {
    await this.page.exposeFunction("fakeExcelExecute", (id, message) => this.execute(id, message));
    await this.page.exposeFunction("fakeExcelSettings", () => this.savedSettings);
    await this.page.exposeFunction("fakeExcelSave", (keys: string[], values: string[]) => {
      if (this.book.readOnly) return SAVE_FAILED;
      this.book.addInWrites();
      this.savedSettings = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
      return 0;
    });
  }

  /** Loads the add-in. Opening it again is like reopening the workbook: sheets, names and saved settings stay. */
  async open({ blank = 0, theme = "light", hidden = false, recent = false, url = "taskpane.html" }: OpenOptions = {}) {
    this.call = undefined;
    await this.page.goto("about:blank");
    const metadata = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
    const functions = new Functions(metadata, (json) => this.send(MESSAGE.function, 1000, "", json));
    this.registered = new Set();
    this.requests = new Requests(workbookObject(this.book, this.registered, functions.hostObject), {
      "Microsoft.ExcelServices.CustomFunctions": functions.hostObject,
      "Microsoft.InternalService.AddinInternalService": {
        type: "AddinInternalService",
        call: { NotifyActionHandlerReady() {} },
      },
      "Microsoft.AppRuntime.AppRuntimeService": { type: "AppRuntimeService" },
      "Microsoft.AppRuntime.AppRuntimePersistenceService": {
        type: "AppRuntimePersistenceService",
        call: { SetAppRuntimeStartState: (state: string) => void (this.book.startsAddIn = state === "Background") },
      },
    });
    const background = theme === "dark" ? 0x262626 : 0xe6e6e6;
    await this.page.addInitScript(installHooks, {
      supported: { ...supportedSets(), ...(recent && RECENT_SETS) },
      settings: this.savedSettings,
      background,
      hidden,
    });
    await this.page.goto(url);
    this.startCalculating(async (name, args) => this.intercept(name, args) ?? functions.call(name, args, blank));
  }

  /** Opens the workbook again, but not the pane. The add-in runs only if it has asked to start with the file. */
  async reopenWithoutPane() {
    this.registered = new Set();
    await (this.book.startsAddIn ? this.open({ hidden: true }) : this.page.goto("about:blank"));
  }

  /** Puts the cursor in a cell, and returns the function that takes it out. */
  startCellEdit(): () => void {
    const { promise, resolve } = signal();
    this.cellEdit = promise;
    return () => {
      this.cellEdit = undefined;
      resolve();
    };
  }

  /** Opens or closes the pane. The page keeps running. */
  setPaneVisible(visible: boolean) {
    return this.send(MESSAGE.event, 65_539, "", JSON.stringify({ visibility: visible ? "Visible" : "Hidden" }));
  }

  protected async raise(event: SheetEvent, sheet: Sheet, details?: object) {
    if (!this.registered.has(event)) return;
    const json = JSON.stringify({ worksheetId: sheet.id, ...details });
    await this.send(MESSAGE.event, SHEET_EVENTS[event], "Workbook", json);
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
    // office.js looks for this set behind SharedRuntime 1.1's setStartupBehavior.
    SharedRuntimeInternal: "1.2",
  };
}
