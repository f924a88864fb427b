import type { Grid } from "../../src/reading/cells";
import { say } from "../../src/reporting/messages/message";
import type { JobWorker } from "../../taskpane/jobs/client";
import type { SourceRole } from "../../taskpane/review/review";
import type { Pane } from "../../taskpane/state/pane";
import { PaneStore } from "../../taskpane/state/pane-store";
import type { Workbook } from "../../taskpane/workbook/workbook";
import { responder } from "../../taskpane/worker/serve";
import type { Blank } from "../fake-excel/functions";
import { PlainExcel } from "../fake-excel/plain-excel";

/** Runs the worker's own code in this thread. Messages are copied, as between threads. */
function inlineWorker(): JobWorker {
  const respond = responder((reply) => worker.onmessage({ data: structuredClone(reply) }));
  const worker = {
    onmessage: null as unknown as (event: { data: unknown }) => void,
    onerror: null,
    postMessage: (request) => void respond(structuredClone(request)),
    terminate() {},
  };
  return worker as JobWorker;
}

/** The pane without its views, on the fake host. It needs Jest's fake timers. */
export class PlainPane {
  private store!: PaneStore;

  constructor(
    sheets: Record<string, Grid> | undefined,
    readonly excel = new PlainExcel(),
  ) {
    if (sheets) this.excel.load(...Object.entries(sheets).map(([name, rows]) => ({ name, rows })));
  }

  get pane(): Pane {
    return this.store.snapshot();
  }

  /** Opens the workbook, or opens it again. */
  async open({ host = {}, ...options }: { blank?: Blank; asCoAuthor?: boolean; host?: Partial<Workbook> } = {}) {
    this.store = new PaneStore({ ...(await this.excel.open(options)), ...host }, inlineWorker);
    await this.settle();
    return this;
  }

  /** Another person's pane, on the same workbook. */
  coAuthor() {
    return new PlainPane(undefined, this.excel).open({ asCoAuthor: true });
  }

  /** Does something, and waits for all that follows from it. */
  async act<Result>(action: (pane: Pane) => Result): Promise<Awaited<Result>> {
    const result = action(this.pane);
    await this.settle();
    return await result;
  }

  select(...references: string[]) {
    return this.act(() => this.excel.select(...references));
  }

  async add(role: SourceRole, reference: string) {
    await this.act((pane) => pane.askFor(role));
    await this.select(reference);
    await this.act((pane) => pane.takeSelection());
  }

  /** Each row's verdict, by its name. */
  verdicts(): Record<string, string> {
    return Object.fromEntries((this.pane.analysis?.rows ?? []).map(({ name, verdict }) => [name, verdict]));
  }

  /** What the pane says in place of verdicts. */
  reasons(): string {
    const { reads, analysis, problem } = this.pane;
    const messages = [...[...reads.values()].map((read) => read.problem), analysis?.refused, problem];
    return messages.flatMap((message) => (message ? say(message, { face: "pane" }) : [])).join(" ");
  }

  private async settle() {
    do {
      await jest.runAllTimersAsync();
      await this.excel.calculation;
    } while (this.pane.running || jest.getTimerCount() > 0);
  }
}
