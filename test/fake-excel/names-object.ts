import { type Book, type DefinedName, ExcelError } from "./book";
import { rangeObject } from "./range-object";
import type { HostObject } from "./requests";

/** The names whose scope is the workbook. */
export function namesObject(book: Book): HostObject {
  const getItem = (name: string) => {
    const defined = book.findName(name);
    if (!defined) throw new ExcelError("ItemNotFound");
    return nameObject(book, defined);
  };
  return {
    type: "NamedItemCollection",
    call: {
      GetItem: getItem,
      GetItemOrNullObject: (name: string) => (book.findName(name) ? getItem(name) : null),
      Add(name: string, { sheet, area }: HostObject, comment?: string) {
        if (book.findName(name)) throw new ExcelError("ItemAlreadyExists");
        book.addInWrites("name");
        book.setName(name, { sheet: sheet!, area: area! }, comment);
        return getItem(name);
      },
    },
  };
}

function nameObject(book: Book, defined: DefinedName): HostObject {
  const { name } = defined;
  return {
    type: "NamedItem",
    id: name,
    get: { Formula: () => localised(defined.formula, book), Type: () => typeOf(defined.formula) },
    set: {
      Formula(formula: string) {
        book.addInWrites("name");
        book.setName(name, formula);
      },
    },
    call: {
      GetRange() {
        const cells = book.cellsNamed(name);
        if (!cells) throw new ExcelError("InvalidOperation");
        return rangeObject(book, cells.sheet, cells.area);
      },
      Delete() {
        book.addInWrites("name");
        book.deleteName(name);
      },
    },
  };
}

function typeOf(formula: string): string {
  if (formula.replace(/'[^']*'/g, "").includes("#REF!")) return "Error";
  return formula.includes("!") ? "Range" : "Double";
}

function localised(formula: string, { listSeparator }: Book): string {
  return formula.replace(/'[^']*'|,/g, (token) => (token === "," ? listSeparator : token));
}
