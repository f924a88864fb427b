import { Memory } from "../../src/memory";
import { reasonOf } from "../../src/refusal";
import type { Grids, JobReply, JobRequest } from "../jobs/protocol";
import { JOB_FILES } from "./job-files";
import { Workings } from "./workings";

const PROGRESS_EVERY_MS = 100;

type AnyJobs = Record<string, (workings: Workings, input: unknown) => unknown>;

/** Returns what answers each message of a `JobClient`. */
export function responder(reply: (message: JobReply) => void): (request: JobRequest) => Promise<void> {
  const grids: Grids = new Map();
  let memory = new Memory();
  return async (request) => {
    if (request.kind === "grid" && request.isDropped) {
      // What was worked out from its cells would otherwise keep them alive.
      memory = new Memory();
      return void grids.delete(request.id);
    }
    if (request.kind === "grid") return void grids.set(request.id, []);
    if (request.kind === "rows") return request.rows.forEach((row) => grids.get(request.id)?.push(row));
    let reportedAt = performance.now();
    const progress = (share: number): void => {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      reply({ kind: "progress", share });
    };
    try {
      const [file, name] = request.job.split(".");
      const { jobs } = await JOB_FILES[file as keyof typeof JOB_FILES]();
      const job = (jobs as unknown as AnyJobs)[name];
      const { context, input } = request;
      reply({ kind: "done", value: await job(new Workings(context, grids, memory, progress), input) });
    } catch (error) {
      reply({ kind: "failed", reason: reasonOf(error) });
    }
  };
}
