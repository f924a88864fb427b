import { formula, literal } from "../formulas/compose";
import { type Content, type Derived, ReviewSheet } from "../layout/sheet";
import { ACTION_TINTS, FIGURE, NOTE, RULED, TITLE } from "../layout/styles";
import type { TableColumn } from "../layout/table";
import { type ReviewContent, type ReviewSubject, isUsable } from "../review";
import { CHECK } from "../workings/checks";
import { DASH } from "../workings/presentation";
import { BADGE } from "./columns";

const OUT_OF_DATE = "out of date";
const INTRODUCTION =
  "Actions, the plan, the comparison and the worth of tests are Leeway's results at the sender's inputs. The other sheets show them only while those inputs stand.";

/** Results that no formula restates. They are withdrawn as soon as an input changes, so none can contradict a verdict. */
export class SentResults {
  readonly sheet = new ReviewSheet("Sent", [560, 110]);
  private count = 0;

  constructor(private readonly review: ReviewContent) {
    const usable = review.subjects.filter(isUsable).length;
    this.sheet.paragraph("Results as sent", TITLE);
    this.sheet.paragraph(INTRODUCTION, NOTE);
    const row = this.sheet.nextRow;
    this.sheet.put(row, 0, "The inputs are the sender's, and the formulas reproduce Leeway's verdicts", {
      style: RULED,
    });
    const isCurrent = usable === 0 || !review.live || formula(`COUNTIF({every.check},"${CHECK.agrees}")=${usable}`);
    this.sheet.put(row, 1, isCurrent, { style: FIGURE, label: "current" });
  }

  /** The value while the inputs are the sender's, and otherwise the words. */
  shown(value: string | number | undefined, otherwise: string = DASH): Content {
    if (!this.review.live || value === undefined || value === "" || value === otherwise) return value;
    const roomFor = typeof value === "string" ? [value, otherwise] : [otherwise];
    return { ...formula(`IF({current},${this.kept(value)},${literal(otherwise)})`), roomFor };
  }

  /** Live words whose first `roomFor` is what they say as sent, followed by a line that holds only then. */
  after(live: Derived, line: string | undefined): Derived {
    if (!line) return live;
    const [asSent, ...others] = live.roomFor ?? [];
    return {
      formula: `${live.formula}&IF({current},${this.kept(`\n${line}`)},"")`,
      roomFor: [`${asSent}\n${line}`, ...others],
    };
  }

  /** A reference to a cell that holds the value, since a user's text never goes into a formula. */
  kept(value: string | number): string {
    const label = `sent.${this.count++}`;
    this.sheet.put(this.sheet.nextRow, 0, value, { style: RULED, label });
    return `{${label}}`;
  }

  /** No column when the sender left the actions out. */
  actionColumns(): TableColumn<ReviewSubject>[] {
    const { advice } = this.review;
    const content = ({ index }: ReviewSubject): Content => this.shown(advice?.[index]?.action, OUT_OF_DATE);
    return advice ? [{ header: "Action", style: BADGE, tints: ACTION_TINTS, content }] : [];
  }
}

/** Says why the figures under it have gone. */
export function outOfDate(what: string): string {
  return `Out of date: an input has changed since ${what}. Undo the change, or ask the sender for a new review.`;
}
