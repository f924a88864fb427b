import type { JobRequest } from "../jobs/protocol";
import { JOB_FILES } from "./job-files";
import { responder } from "./serve";

const respond = responder((reply) => self.postMessage(reply));
self.onmessage = ({ data }: MessageEvent<JobRequest>): void => void respond(data);
// The first selection should not have to wait for it.
void JOB_FILES.verdicts();
