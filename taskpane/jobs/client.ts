import type { Grid } from "../../src/reading/cells";
import { type Message, Refusal } from "../../src/refusal";
import type { ReadOptions } from "../workbook/workbook";
import type { Grids, JobContext, JobReply, JobRequest } from "./protocol";

/** Copying more than this to a worker at once would hold up a frame. */
const CELLS_PER_MESSAGE = 100_000;

export type JobWorker = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** Runs jobs in a worker, one at a time, so that no calculation can freeze the pane. */
export class JobClient {
  private worker?: JobWorker;
  private sent: Grids = new Map();
  private queue: Promise<unknown> = Promise.resolve();
  private rejectRunning?: (reason: unknown) => void;

  constructor(private readonly createWorker: () => JobWorker) {}

  /** Loads the worker ahead of its first job. */
  start(): JobWorker {
    if (!this.worker) {
      this.worker = this.createWorker();
      this.worker.onerror = (): void => this.stop({ code: "calculationsDidNotStart" });
    }
    return this.worker;
  }

  /** An aborted job is dropped if it has not begun. One that has begun runs on, unless `stop` ends it. */
  run(
    request: { job: string; input: unknown; context: JobContext },
    grids: Grids | undefined,
    { signal, onProgress }: ReadOptions = {},
  ): Promise<unknown> {
    const result = this.queue.then(
      () =>
        new Promise((resolve, reject) => {
          signal?.throwIfAborted();
          this.rejectRunning = reject;
          const worker = this.start();
          worker.onmessage = ({ data: reply }: MessageEvent<JobReply>): void => {
            if (reply.kind === "progress") onProgress?.(reply.share);
            else if (reply.kind === "done") resolve(reply.value);
            else reject(new Refusal(reply.reason));
          };
          this.send(worker, grids ?? this.sent, { kind: "run", ...request }).catch(reject);
        }),
    );
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Ends whatever is running. The next job starts a fresh worker. */
  stop(reason: Message = { code: "cancelled" }): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent = new Map();
    this.rejectRunning?.(new Refusal(reason));
  }

  private async send(worker: JobWorker, grids: Grids, run: JobRequest): Promise<void> {
    const { sent } = this;
    for (const id of sent.keys()) {
      if (grids.has(id)) continue;
      worker.postMessage({ kind: "grid", id, isDropped: true } satisfies JobRequest);
      sent.delete(id);
    }
    for (const [id, grid] of grids) {
      if (sent.get(id) === grid) continue;
      worker.postMessage({ kind: "grid", id } satisfies JobRequest);
      await sendRows(worker, id, grid);
      sent.set(id, grid);
    }
    worker.postMessage(run);
  }
}

async function sendRows(worker: JobWorker, id: string, grid: Grid): Promise<void> {
  const step = Math.ceil(CELLS_PER_MESSAGE / ((grid.find((row) => row.length > 0)?.length ?? 0) + 1));
  for (let start = 0; start < grid.length; start += step) {
    if (start > 0) await new Promise((resume) => setTimeout(resume));
    worker.postMessage({ kind: "rows", id, rows: grid.slice(start, start + step) } satisfies JobRequest);
  }
}
