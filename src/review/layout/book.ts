import { areaReference } from "../../references";
import type { Address } from "../../sheet-content";
import type { SheetCell, ReviewSheet } from "./sheet";

/** The labels that the file also has as defined names. Formulas use them without braces. */
export const DEFINED_NAMES = ["Confidence", "HeldSpread"];

/** The sheets together, with every `{label}` in their formulas turned into an address. */
export class Book {
  private readonly labels: Map<string, Address>;

  constructor(readonly sheets: ReviewSheet[]) {
    this.labels = new Map(sheets.flatMap((sheet) => [...sheet.labels]));
    for (const sheet of sheets) {
      for (const cell of sheet.rows.flat()) {
        cell.formula &&= cell.formula.replace(/\{([^}]+)\}/g, (_, label: string) => {
          const address = this.addressOf(label, cell.scope);
          // Formulas refer to no sheet that is named after a channel, so the names need no quotes.
          return address.sheet === sheet.name
            ? areaReference(address)
            : `${address.sheet}!${areaReference(address, "absolute")}`;
        });
      }
    }
  }

  addressOf(label: string, scope?: number): Address {
    const address = this.labels.get(`${label}@${scope}`) ?? this.labels.get(label);
    if (!address) throw new Error(`No cell is labelled ${label} for subject ${scope}.`);
    return address;
  }

  valuesAt({ sheet, row, column, rowCount, columnCount }: Address): SheetCell["value"][] {
    const rows = this.sheets.find(({ name }) => name === sheet)?.rows ?? [];
    return Array.from(
      { length: rowCount * columnCount },
      (_, i) => rows[row + Math.floor(i / columnCount)]?.[column + (i % columnCount)]?.value,
    );
  }
}
