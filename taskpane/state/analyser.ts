import { type Message, reasonOf } from "../../src/refusal";
import { Newest } from "../jobs/newest";
import type { Review } from "../review/review";
import type { PaneAnalysis } from "../verdicts/analysis";
import type { Pane } from "./pane";

/** Keeps the verdicts up with the review. Every tab shows or uses them, so they belong to no view. */
export class Analyser {
  /** It keeps its identity for as long as its content is the same. */
  analysis?: PaneAnalysis;
  problem?: Message;
  /** Undefined once the verdicts have caught up. */
  running?: { progress?: number };
  private content?: string;
  private inputs?: unknown[];
  private readonly newest = new Newest();

  constructor(
    private readonly run: Pane["run"],
    private readonly onChange: () => void,
  ) {}

  /** Starts on the verdicts whenever the review changes. The worker remembers what a change leaves standing. */
  keepUpWith(review: Review, reads: Pane["reads"], open: string | undefined): void {
    const inputs = [review, reads, open];
    if (this.inputs?.every((input, i) => input === inputs[i])) return;
    [this.inputs, this.running] = [inputs, {}];
    void this.newest.run((options) => this.run("verdicts.analyse", { open }, options), {
      onValue: (analysis, isLatest) => this.show(isLatest, analysis),
      onFailure: (error) => this.show(true, undefined, reasonOf(error)),
      onProgress: (progress) => {
        this.running = { progress };
        this.onChange();
      },
    });
  }

  /** Drops the verdicts, and any that are on their way. */
  forget(): void {
    this.newest.drop();
    this.analysis = this.problem = this.content = this.inputs = this.running = undefined;
  }

  private show(isLatest: boolean, analysis?: PaneAnalysis, problem?: Message): void {
    const content = JSON.stringify(analysis);
    if (content !== this.content) this.analysis = analysis;
    [this.content, this.problem] = [content, problem];
    if (isLatest) this.running = undefined;
    this.onChange();
  }
}
