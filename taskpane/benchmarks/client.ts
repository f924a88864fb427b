import { JobClient } from "../jobs/client";
import type { WeeklyJobs } from "./jobs";

export const weeklyClient = new JobClient<WeeklyJobs>(() => new Worker(new URL("./jobs.ts", import.meta.url)));
