/** Where a cell stands, as plain data for a message. */
export interface Place {
  along: "row" | "column";
  /** Counted from 1 within the range. */
  position: number;
  /** Such as "Draws!C9", when the host said where the range is. */
  address?: string;
}
