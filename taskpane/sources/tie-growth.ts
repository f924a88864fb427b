import { describeAddress } from "../../src/references";
import type { Address } from "../../src/sheet-content";
import type { Ties } from "../workbook/workbook";

/** Time to press Undo again, and so take back the rows that the tie had grown over. */
const PAUSE_AFTER_UNDO_MS = 15_000;

export interface Shortfall {
  /** Where the tie still is. */
  address: Address;
  cause: "undone" | "refused";
}

/**
 * Grows ties with their tables. Newer Excel makes each growth a step of the user's Undo. A tie that grew again at once
 * would put that step back every time, and Undo could never reach the edit before it.
 */
export class TieGrowth {
  /** The ties that hold less than their tables do. */
  readonly shortfalls = new Map<string, Shortfall>();
  /** Where each tie was grown to, by the tie and where it was grown from. */
  private readonly growths = new Map<string, string>();

  constructor(
    private readonly ties: Pick<Ties, "retie">,
    private readonly onPauseOver: () => void,
  ) {}

  /** Returns where the tie is afterwards. */
  async fit(tie: string, from: Address, table: Address): Promise<Address> {
    const [start, end] = [`${tie} ${describeAddress(from)}`, `${tie} ${describeAddress(table)}`];
    if (this.growths.get(start) === end) {
      const { address, cause } = this.shortfalls.get(tie) ?? {};
      if (cause === "undone" && address && describeAddress(address) === describeAddress(from)) return from;
      const pause: Shortfall = { address: from, cause: "undone" };
      this.shortfalls.set(tie, pause);
      setTimeout(() => {
        if (this.shortfalls.get(tie) === pause && this.growths.delete(start)) this.onPauseOver();
      }, PAUSE_AFTER_UNDO_MS);
      return from;
    }
    this.growths.delete(start);
    try {
      if (start !== end) await this.ties.retie(tie, table).then(() => this.growths.set(start, end));
      this.shortfalls.delete(tie);
      return table;
    } catch {
      // A read-only workbook changes no name, and the pane can read the whole table all the same.
      this.shortfalls.set(tie, { address: from, cause: "refused" });
      return from;
    }
  }

  /** Lets every tie grow at its next `fit`. */
  endPauses(): void {
    this.growths.clear();
  }
}
