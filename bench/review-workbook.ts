// Times writing the review workbook, and recalculating it in LibreOffice.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { reviewWorkbook } from "../src/review/review-workbook";
import { SOFFICE, recalculatingProfile } from "../test/review/libreoffice";
import { STANDARD, manyChannels, optionsFor } from "../test/review/studies";
import { typedInto } from "../test/review/xlsx";
import { report } from "./report";

const [CHANNELS, DRAWS] = [20, 4000];
const GOAL_SECONDS = 5;
const RUNS = 3;

interface Seconds {
  elapsed: number;
  cpu: number;
}

const told = ({ elapsed, cpu }: Seconds): string => `${elapsed.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;

/** The quickest of several runs of starting LibreOffice, opening a file, recalculating it and saving every sheet as text. */
function timeLibreOffice(folder: string, name: string): Seconds {
  const everySheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1";
  const command = [SOFFICE, ...recalculatingProfile(folder), "--convert-to", everySheet, name];
  const runs = Array.from({ length: RUNS }, (): Seconds => {
    const { status, stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT="%R %U %S"; time "$@"', "bash", ...command], {
      cwd: folder,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    const [elapsed, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
    return { elapsed, cpu: user + system };
  });
  return runs.reduce((best, run) => (run.elapsed < best.elapsed ? run : best));
}

async function main(folder: string): Promise<void> {
  const study = manyChannels(CHANNELS, DRAWS);
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const file = await reviewWorkbook(study, STANDARD, optionsFor(study));
  const { user, system } = process.cpuUsage(cpuBefore);
  const writing = { elapsed: (performance.now() - start) / 1e3, cpu: (user + system) / 1e6 };

  writeFileSync(path.join(folder, "review.xlsx"), typedInto(file, "Inputs", { B4: 0.8 }));
  const recalculating = timeLibreOffice(folder, "review.xlsx");
  if (!readFileSync(path.join(folder, "review-Summary.csv"), "utf8").includes("no longer the sender's"))
    throw new Error("LibreOffice did not recalculate.");

  console.log(
    `        Writing ${CHANNELS} channels of ${DRAWS} draws, ${(file.length / 1e6).toFixed(1)} MB: ${told(writing)}`,
  );
  report(
    `Starting LibreOffice, opening, recalculating and exporting it: ${told(recalculating)}`,
    `under ${GOAL_SECONDS} s`,
    recalculating.elapsed < GOAL_SECONDS,
  );
}

const folder = mkdtempSync(path.join(tmpdir(), "leeway-bench-"));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
