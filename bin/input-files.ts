import { readFile as readBytes, stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { ImportedSheet } from "../src/files/imported-sheet";
import { type NamedFile, readFile } from "../src/files/read-file";
import { type NamedRows, tableFrom } from "../src/library/given-tables";
import { keyOf } from "../src/reading/cells";
import { type TableKind, tableKind } from "../src/reading/table-kind";
import { type Message, Refusal, refuse } from "../src/refusal";

type Wanted = TableKind | "roles" | "events" | "limits";

const STANDARD_INPUT = "-";
/** `book.xlsx:Margins`, or `:Margins` for the model's own workbook. No sheet's name holds a colon. */
const WITH_SHEET = /^(.*\.xls[xm]|):([^:\\/]+)$/i;

/** The files that one run reads, each of them once. */
export class InputFiles {
  private readonly sheetsByFile = new Map<string, ImportedSheet[]>();
  private readonly used = new Set<ImportedSheet>();
  /** The sheets that were chosen for the user, with their files. */
  private readonly chosen: [file: string, sheet: ImportedSheet][] = [];

  get paths(): string[] {
    return [...this.sheetsByFile.keys()].filter((file) => file !== STANDARD_INPUT);
  }

  /** The model's table. Read it first, since the others may name its sheets. */
  async main(given: string, sheet: string | undefined, wanted: Wanted): Promise<NamedRows> {
    const [, file = given, named] = WITH_SHEET.exec(given) ?? [];
    if (!file) refuse({ code: "fileMissing", of: "model" });
    if (sheet && named) refuse({ code: "optionRepeated", name: "The sheet" });
    return this.rows(file, sheet ?? named, wanted);
  }

  async table(given: string, wanted: Wanted): Promise<NamedRows> {
    const [, file = given, sheet] = WITH_SHEET.exec(given) ?? [];
    const [main] = this.sheetsByFile.keys();
    return this.rows(file || main, sheet, wanted);
  }

  async optional(given: string | undefined, wanted: Wanted): Promise<NamedRows | undefined> {
    return given === undefined ? undefined : this.table(given, wanted);
  }

  async all(given: string[] = [], wanted: Wanted): Promise<NamedRows[]> {
    const tables = [];
    for (const each of given) tables.push(await this.table(each, wanted));
    return tables;
  }

  /** Which sheet was read where the user named none, and which were not. */
  notes(): Message[] {
    return this.chosen.map(([file, { name }]) => {
      const others = (this.sheetsByFile.get(file) ?? []).filter((sheet) => !sheet.hidden && !this.used.has(sheet));
      return { code: "sheetChosen", file, sheet: name, unread: others.map((sheet) => sheet.name) };
    });
  }

  private async rows(file: string, name: string | undefined, wanted: Wanted): Promise<NamedRows> {
    const sheets = this.sheetsByFile.get(file) ?? (await sheetsIn(file));
    this.sheetsByFile.set(file, sheets);
    const sheet = name === undefined ? this.onlySheet(file, sheets, wanted) : sheetNamed(name, file, sheets);
    this.used.add(sheet);
    return Object.assign(sheet.rows, { sheet: sheet.name });
  }

  /** A guess between two models would judge the wrong one with nobody watching, so only a lone candidate is taken. */
  private onlySheet(file: string, sheets: ImportedSheet[], wanted: Wanted): ImportedSheet {
    const visible = sheets.filter(({ hidden }) => !hidden);
    if (visible.length === 1) return visible[0];
    const [sheet, rival] = visible.filter(({ rows, name }) => {
      const kind = tableKind(tableFrom(rows, name));
      // Sales and spend by region can be either.
      return kind === wanted || [kind, wanted].every((each) => each === "geo" || each === "weekly");
    });
    if (!sheet || rival) {
      const isMain = this.used.size === 0;
      refuse({ code: "sheetNeeded", file, sheets: visible.map(({ name }) => name), isMain });
    }
    this.chosen.push([file, sheet]);
    return sheet;
  }
}

function sheetNamed(sheet: string, file: string, sheets: ImportedSheet[]): ImportedSheet {
  if (!/\.xls[xm]$/i.test(file)) refuse({ code: "textHasNoSheets", file, sheet });
  return (
    sheets.find(({ name, tab = name }) => tab === sheet) ??
    sheets.find(({ name, tab = name }) => keyOf(tab) === keyOf(sheet)) ??
    refuse({ code: "sheetNotFound", file, sheet, sheets: sheets.map(({ name, tab = name }) => tab) })
  );
}

async function sheetsIn(file: string): Promise<ImportedSheet[]> {
  try {
    return (await readFile(await opened(file))).sheets;
  } catch (error) {
    if (error instanceof Refusal) refuse({ code: "inFile", file, because: error.reason });
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code && syscall) refuse({ code: "fileUnreadable", file, cause: code });
    throw error;
  }
}

async function opened(file: string): Promise<NamedFile> {
  const piped = file === STANDARD_INPUT ? await buffer(process.stdin) : undefined;
  return {
    name: piped ? "input" : path.basename(file),
    size: piped?.length ?? (await stat(file)).size,
    // A small Buffer is a view of a shared pool.
    arrayBuffer: async () => new Uint8Array(piped ?? (await readBytes(file))).buffer,
  };
}
