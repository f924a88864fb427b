import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DEFAULT_DECISION } from "../src/bias/decision";
import { Refusal, refuse } from "../src/refusal";
import { reviewWorkbook } from "../src/review/review-workbook";
import { sampleReview } from "../src/samples/sample-review";

const SEAL_LENGTH = 64;

function sealOf(bytes: Uint8Array): Buffer {
  return Buffer.from(createHash("sha256").update(bytes).digest("hex"));
}

/** Ends the zip with a comment that holds its own hash. Any later edit or save breaks that seal. */
function sealed(zip: Uint8Array): Buffer {
  const bytes = Buffer.from(zip);
  bytes.writeUInt16LE(SEAL_LENGTH, bytes.length - 2);
  return Buffer.concat([bytes, sealOf(bytes)]);
}

function isSealed(bytes: Buffer): boolean {
  return sealOf(bytes.subarray(0, -SEAL_LENGTH)).equals(bytes.subarray(-SEAL_LENGTH));
}

async function writeExample([name, ...others]: string[]): Promise<void> {
  if (!name || others.length > 0 || !/\.xlsx$/i.test(name)) refuse({ code: "exampleNeedsName" });
  // npm runs scripts in the package's folder, and the user means the one they were in.
  const file = path.resolve(process.env.INIT_CWD ?? ".", name);
  if (!existsSync(path.dirname(file))) refuse({ code: "exampleFolderMissing", folder: path.dirname(file) });
  if (existsSync(file) && !isSealed(readFileSync(file))) refuse({ code: "exampleWouldOverwrite", file });

  const { study, ...extras } = sampleReview();
  const workbook = await reviewWorkbook(study, DEFAULT_DECISION, {
    channels: study.channels.map((channel) => channel.name),
    ...extras,
    includeSpend: true,
    valuesOnly: false,
    source: "generated figures",
    date: new Date().toISOString().slice(0, 10),
  });
  writeFileSync(file, sealed(workbook));
  console.log(`Wrote ${file}`);
}

writeExample(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
});
