import { formatLevel } from "../../format";
import { type Cell, textOf } from "../cells";
import { readHeader } from "./headers";
import { type Line, isWords } from "./lines";
import { isCentre, isUncertainty } from "./meanings";

/**
 * Joins a header of two rows, in which `ROI` or `CPA` stands over `mean` and `sd`, as in pandas and pivot tables.
 * Without the upper row, the first mean would pass for the ROI's, whatever it measures.
 */
export function withGroups(header: Line, above: Line | undefined): Line {
  if (above?.position !== header.position - 1) return header;
  const isBare = (cell: Cell): boolean => {
    const read = readHeader(cell);
    return (isCentre(read) || isUncertainty(read)) && (read.measure === undefined || read.measure === "coefficient");
  };
  const namesMeasure = (cell: Cell): boolean => readHeader(cell).measure !== undefined;
  if (!above.cells.some((cell, i) => namesMeasure(cell) && isBare(header.cells[i]))) return header;

  // A merged cell holds its text only in its first column.
  let group = "";
  const groups = above.cells.map((cell) => (group = isWords(cell) ? textOf(cell) : group));
  const hasCentre = new Set(groups.filter((_, i) => isCentre(readHeader(header.cells[i]))));
  const cells = header.cells.map((cell, i) => {
    if (groups[i] === "" || !isBare(cell)) return cell;
    const joined = `${groups[i]} ${typeof cell === "number" ? formatLevel(cell) : textOf(cell)}`;
    return hasCentre.has(groups[i]) || readHeader(joined).meaning ? joined : cell;
  });
  return { ...header, cells };
}
