import type { Posterior } from "../../bias/posterior";
import type { Refused } from "../../refusal";
import type { Account, Choices } from "./account";
import type { Sheet } from "./columns";

/** One channel's ROI as the table gave it. A cost is held inverted, as 1 / CPA, until its target is known. */
export interface Reading {
  posterior: Posterior;
  /** The sd that the table reported, even when an interval was used instead. */
  reportedSd?: number;
  levelAssumed?: boolean;
  notes: string[];
}

export interface Estimate {
  name: string;
  reading: Reading | Refused;
}

export interface Estimates {
  estimates: Estimate[];
  areCosts: boolean;
  /** Sentences that hold for every channel. */
  notes?: string[];
}

export interface ReadingContext {
  choices: Choices;
  account: Account;
  /** How to take draws or estimates whose header does not say whether they are costs. */
  expectsCosts: boolean;
}

/** One way in which tools lay out ROI per channel. To add one, write it and list it in `read-roi.ts`. */
export interface Layout {
  /** The layout's name for the user when the sheet is in it, else undefined. */
  recognise(sheet: Sheet): string | undefined;
  read(sheet: Sheet, context: ReadingContext): Estimates;
}
