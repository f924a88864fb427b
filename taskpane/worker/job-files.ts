/**
 * Each view's jobs, loaded when one is first asked for. A file exports `jobs`: functions of the review's `Workings` and
 * one input, both input and result being plain data. A job's name is its file's and its own, as in "plan.judge".
 */
export const JOB_FILES = {
  verdicts: () => import("../verdicts/jobs"),
  sources: () => import("../sources/jobs"),
  weekly: () => import("../weekly/jobs"),
  experiments: () => import("../experiments/jobs"),
  geo: () => import("../geo/jobs"),
  plan: () => import("../plan/jobs"),
  compare: () => import("../compare/jobs"),
  share: () => import("../share/jobs"),
};

type JobsOf<File extends keyof typeof JOB_FILES> = Awaited<ReturnType<(typeof JOB_FILES)[File]>>["jobs"];

export type JobName = {
  [File in keyof typeof JOB_FILES]: `${File}.${keyof JobsOf<File> & string}`;
}[keyof typeof JOB_FILES];

type JobNamed<Name> = Name extends `${infer File extends keyof typeof JOB_FILES}.${infer Own}`
  ? JobsOf<File>[Own & keyof JobsOf<File>]
  : never;

export type JobInput<Name extends JobName> =
  JobNamed<Name> extends (...args: infer Args) => unknown ? (Args extends [unknown?] ? undefined : Args[1]) : never;

export type JobResult<Name extends JobName> =
  JobNamed<Name> extends (...args: never[]) => infer Result ? Awaited<Result> : never;
