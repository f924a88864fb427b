import { isLabelledValues, isNoteLabel, isTotalLabel, isUnitsRow } from "../annotations";
import { type Table } from "../cells";
import { headerScore } from "./header-line";
import { type Line, filledCells, isFigure, isLoneText, isWords } from "./lines";

export interface Body {
  lines: Line[];
  notes: string[];
  totals: number;
  repeatedHeaders: number;
  unitRows: number;
  /** Where a different table starts, below this one. */
  nextTable?: number;
}

/** Sorts the lines under a header into data and everything that people put among it. */
export function bodyOf(header: Line | undefined, below: Line[], table: Table): Body {
  const body: Body = { lines: [], notes: [], totals: 0, repeatedHeaders: 0, unitRows: 0 };
  const firstData = below.find((line) => line.cells.some(isFigure));
  // In a lone column, text may be a damaged draw, so it is left for the reader of draws to judge.
  const isOneColumn = [header, firstData].every((line) => !line || filledCells(line, table).length < 2);
  const namesLookLikeLabels = firstData !== undefined && isLabelledValues(firstData.cells);
  const lastData = below.findLastIndex((line) => line.cells.some(isFigure));

  for (let i = 0; i < below.length; i++) {
    const line = below[i];
    const label = firstText(line);
    if (label === undefined) body.lines.push(line);
    else if (header && repeats(line, header)) body.repeatedHeaders++;
    else if (isOneColumn) body.lines.push(line);
    else if (isTotalLabel(label)) body.totals++;
    else if (i === 0 && isUnitsRow(line.cells) && !isLoneText(line)) body.unitRows++;
    else if (isLabelledValues(line.cells) && !namesLookLikeLabels) body.notes.push(label.trim());
    else if (line.cells.some(isFigure)) body.lines.push(line);
    else {
      const standsApart = line.position - (body.lines.at(-1)?.position ?? line.position) > 1;
      const isAllWords = filledCells(line, table).every(isWords);
      if (isLoneText(line) || isNoteLabel(label) || (isAllWords && standsApart && i > lastData))
        body.notes.push(label.trim());
      else if (isAllWords && standsApart && startsAnotherTable(line, below[i + 1], body.lines[0]))
        return { ...body, nextTable: line.position };
      else body.lines.push(line);
    }
  }
  return body;
}

function firstText({ cells }: Line): string | undefined {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells.at(i);
    if (typeof cell === "string" && cell !== "") return cell;
  }
  return undefined;
}

function repeats(line: Line, header: Line): boolean {
  return line.cells.every((cell, i) => cell === header.cells[i]);
}

/** Either it has known headers, or figures follow in the column that held this table's names. */
function startsAnotherTable(line: Line, next: Line | undefined, firstOfThisTable: Line): boolean {
  const names = firstOfThisTable.cells.findIndex(isWords);
  return headerScore(line.cells, () => true) >= 2 || (names >= 0 && typeof next?.cells[names] === "number");
}
