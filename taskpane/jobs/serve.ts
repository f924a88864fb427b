import { reasonFor } from "../../src/refusal";
import type { Grids, Jobs, Reply, Request } from "./protocol";

const PROGRESS_EVERY_MS = 100;

/** Answers a `JobClient` from inside a worker. */
export function serve(jobs: Jobs): void {
  const grids: Grids = {};
  const reply = (message: Reply): void => self.postMessage(message);
  self.onmessage = async ({ data: request }: MessageEvent<Request>): Promise<void> => {
    if (request.kind === "grid") grids[request.role] = request.isEmpty ? undefined : [];
    else if (request.kind === "rows") for (const row of request.rows) grids[request.role]?.push(row);
    else {
      let reportedAt = performance.now();
      const progress = (share: number): void => {
        if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
        reportedAt = performance.now();
        reply({ kind: "progress", share });
      };
      try {
        reply({ kind: "done", value: await jobs[request.job](request.input as never, { ...grids }, progress) });
      } catch (error) {
        reply({ kind: "failed", reason: reasonFor(error) });
      }
    }
  };
}
