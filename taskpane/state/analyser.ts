import { type Message, reasonOf } from "../../src/refusal";
import type { Review } from "../review/review";
import type { PaneAnalysis } from "../verdicts/analysis";
import type { Pane } from "./pane";

interface Turn {
  inputs: unknown[];
  controller: AbortController;
  isDone: boolean;
  progress?: number;
}

/** Keeps the verdicts up with the review. Every tab shows or uses them, so they belong to no view. */
export class Analyser {
  /** It keeps its identity for as long as its content is the same. */
  analysis?: PaneAnalysis;
  problem?: Message;
  private content?: string;
  private turn?: Turn;
  /** Counts the calls of `forget`. */
  private era = 0;

  constructor(
    private readonly run: Pane["run"],
    private readonly onChange: () => void,
  ) {}

  /** Undefined once the verdicts have caught up. */
  get running(): { progress?: number } | undefined {
    return this.turn?.isDone === false ? this.turn : undefined;
  }

  /** Starts on the verdicts, unless nothing that they rest on has changed. */
  keepUpWith(review: Review, reads: Pane["reads"], open: string | undefined): void {
    const { id, sources, choices, confidence, heldSpread, measured, typedEstimate, provenance } = review;
    const { roles, writtenRoles, multiple, events, typedTests } = review;
    const inputs = [
      ...[id, sources, choices, confidence, heldSpread, measured, typedEstimate, provenance],
      ...[roles, writtenRoles, multiple, events, typedTests, reads, open],
    ];
    if (this.turn?.inputs.every((input, i) => input === inputs[i])) return;
    this.turn?.controller.abort();
    const turn: Turn = (this.turn = { inputs, controller: new AbortController(), isDone: false });
    const { era } = this;
    const settle = (analysis?: PaneAnalysis, problem?: Message): void => {
      turn.isDone = true;
      // A slider asks faster than the worker answers, and each answer is newer than what is on show.
      if (turn !== this.turn && (problem || era !== this.era)) return;
      const content = JSON.stringify(analysis);
      if (content !== this.content) this.analysis = analysis;
      [this.content, this.problem] = [content, problem];
      this.onChange();
    };
    const onProgress = (progress: number): void => {
      turn.progress = progress;
      this.onChange();
    };
    this.run("verdicts.analyse", { open }, { signal: turn.controller.signal, onProgress }).then(settle, (error) =>
      settle(undefined, reasonOf(error)),
    );
  }

  /** Drops the verdicts, and any that are on their way. */
  forget(): void {
    this.era++;
    this.turn?.controller.abort();
    this.analysis = this.problem = this.content = this.turn = undefined;
  }
}
