import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { withoutCharts } from "./xlsx";

export const SOFFICE = process.env.LEEWAY_SOFFICE ?? "soffice";

const ALWAYS_RECALCULATE = `<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>`;

/** Writes a private profile in `folder` that recalculates every file on opening, and returns the arguments that use it. */
export function recalculatingProfile(folder: string): string[] {
  const profile = path.join(folder, "profile");
  mkdirSync(path.join(profile, "user"), { recursive: true });
  writeFileSync(path.join(profile, "user", "registrymodifications.xcu"), ALWAYS_RECALCULATE);
  return [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless"];
}

/**
 * Each file as LibreOffice Calc saves it after a full recalculation. One run serves them all. Charts, which change no
 * cell and would take two fifths of the time, are left to the test of printing.
 */
export function recalculated(files: Uint8Array[]): Uint8Array[] {
  return converted(files.map(withoutCharts), "xlsx");
}

/** Each whole file as it prints. */
export function printed(files: Uint8Array[]): Uint8Array[] {
  return converted(files, "pdf");
}

function converted(files: Uint8Array[], format: "xlsx" | "pdf"): Uint8Array[] {
  const folder = mkdtempSync(path.join(tmpdir(), "leeway-review-"));
  try {
    const names = files.map((_, i) => `${i}.xlsx`);
    files.forEach((file, i) => writeFileSync(path.join(folder, names[i]), file));
    const convert = [...recalculatingProfile(folder), "--convert-to", format, "--outdir", "out", ...names];
    try {
      execFileSync(SOFFICE, convert, { cwd: folder, stdio: "pipe" });
      return files.map((_, i) => readFileSync(path.join(folder, "out", `${i}.${format}`)));
    } catch (cause) {
      throw new Error(`LibreOffice Calc did not run as "${SOFFICE}". Install it, or set LEEWAY_SOFFICE to its path.`, {
        cause,
      });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
