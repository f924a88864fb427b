/** A design that was chosen, as a review keeps it. */
export interface KeptDesign {
  channel: string;
  markets: { name: string; weeklySpend: number }[];
  weeks: number;
  /** In the markets' spend, as a share of it. */
  change: number;
  share: number;
  spendChange: number;
  se: number;
  /** The first and last dates of the change. */
  start: number;
  end: number;
}

/** A regional test to ask for. With no `test`, none is worth its cost. */
export interface RequestedDesign {
  channel: string;
  test?: Pick<KeptDesign, "weeks" | "change" | "share" | "se"> & {
    markets: { name: string }[];
    /** Absent when the spend is left out. */
    spendChange?: number;
    cost?: number;
    /** Its first and last dates, once they are settled. */
    dates?: [string, string];
  };
}
