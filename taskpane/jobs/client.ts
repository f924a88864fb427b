import type { Grid } from "../../src/reading/cells";
import { Refusal } from "../../src/refusal";
import type { ReadOptions } from "../workbook/workbook";
import type { Grids, Jobs, Reply, Request } from "./protocol";

/** Copying more than this to a worker at once would hold up a frame. */
const CELLS_PER_MESSAGE = 100_000;
const COULD_NOT_START = "Leeway's calculations could not start. Check the connection, then reload the pane.";

/** Runs jobs in a worker, one at a time, so that no calculation can freeze the pane. */
export class JobClient<Offered extends Jobs> {
  private worker?: Worker;
  private sent: Grids = {};
  private queue: Promise<unknown> = Promise.resolve();
  private rejectRunning?: (reason: unknown) => void;

  constructor(private readonly createWorker: () => Worker) {}

  /** Loads the worker ahead of its first job. */
  start(): Worker {
    if (!this.worker) {
      this.worker = this.createWorker();
      this.worker.onerror = (): void => this.stop(new Refusal(COULD_NOT_START));
    }
    return this.worker;
  }

  /** An aborted job is dropped if it has not begun. One that has begun runs on, unless `stop` ends it. */
  run<Name extends keyof Offered & string>(
    job: Name,
    input: Parameters<Offered[Name]>[0],
    grids: Grids,
    { signal, onProgress }: ReadOptions = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const result = this.queue.then(
      () =>
        new Promise<Awaited<ReturnType<Offered[Name]>>>((resolve, reject) => {
          signal?.throwIfAborted();
          this.rejectRunning = reject;
          const worker = this.start();
          worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
            if (reply.kind === "progress") onProgress?.(reply.share);
            else if (reply.kind === "done") resolve(reply.value as Awaited<ReturnType<Offered[Name]>>);
            else reject(new Refusal(reply.reason));
          };
          this.send(worker, grids, { kind: "run", job, input }).catch(reject);
        }),
    );
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Ends whatever is running. The next job starts a fresh worker. */
  stop(reason: unknown = new Refusal("Cancelled.")): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent = {};
    this.rejectRunning?.(reason);
  }

  private async send(worker: Worker, grids: Grids, run: Request): Promise<void> {
    const { sent } = this;
    for (const [role, grid] of Object.entries(grids)) {
      if (sent[role] === grid) continue;
      worker.postMessage({ kind: "grid", role, isEmpty: !grid } satisfies Request);
      await sendRows(worker, role, grid ?? []);
      sent[role] = grid;
    }
    worker.postMessage(run);
  }
}

async function sendRows(worker: Worker, role: string, grid: Grid): Promise<void> {
  const step = Math.ceil(CELLS_PER_MESSAGE / ((grid.find((row) => row.length > 0)?.length ?? 0) + 1));
  for (let start = 0; start < grid.length; start += step) {
    if (start > 0) await new Promise((resume) => setTimeout(resume));
    worker.postMessage({ kind: "rows", role, rows: grid.slice(start, start + step) } satisfies Request);
  }
}
