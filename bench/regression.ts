// Times the regression, with every carryover fitted, beside the largest plain table of draws.
import { call } from "../scripts/shipped-functions";
import { drawsTable, panel } from "./inputs";
import { report, timed } from "./report";

const INSTANT_MS = 100;
const MOST_TIMES = 4;
const RUNS = 3;

const national = timed(
  () => panel({ weeks: 156, regions: 1, channels: 10, confounders: 3 }),
  (args) => call("REGRESSION", args),
);
report(
  `REGRESSION, 10 channels over 156 weeks: ${national.toFixed(1)} ms`,
  `under ${INSTANT_MS} ms`,
  national < INSTANT_MS,
);

const plain = timed(
  () => [drawsTable(99_999, 20)],
  (args) => call("VERDICTS", args),
  RUNS,
);
for (const id of ["REGRESSION", "BENCHMARKS", "SHOCKS"]) {
  const ms = timed(
    () => panel({ weeks: 156, regions: 210, channels: 15, confounders: 5 }),
    (args) => call(id, args),
    RUNS,
  );
  report(
    `${id}, 15 channels in 210 regions over 156 weeks: ${ms.toFixed(0)} ms, ${(ms / plain).toFixed(1)} times VERDICTS on 2,000,000 draws`,
    `at most ${MOST_TIMES} times`,
    ms / plain <= MOST_TIMES,
  );
}
