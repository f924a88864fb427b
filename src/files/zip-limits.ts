import { Unzip, UnzipInflate, strFromU8, unzipSync } from "fflate";
import { refuse } from "../refusal";
import { checkCellsSoFar } from "./imported-sheet";

const LARGEST_MEGABYTES = 400;
/** At deflate's best ratio, this much unpacks to about 16 MB. */
const STEP_BYTES = 16_384;
const VALUE_END = /<\/(\w+:)?(v|is)>/g;

/** Refuses a workbook that is too large, before it is held in memory. Throws if the bytes are not a zip. */
export function checkZipLimits(bytes: Uint8Array, megabytes: number = LARGEST_MEGABYTES): void {
  const checkSize = (unpacked: number): void => {
    if (unpacked > megabytes * 1e6) refuse({ code: "fileTooLargeUnpacked", megabytes });
  };
  let declared = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      checkSize((declared += originalSize));
      return false;
    },
  });

  // A zip can understate its sizes, and none says how many cells it holds.
  let [size, cells] = [0, 0];
  let failure: unknown;
  const unzip = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      failure ??= error;
      if (error) return;
      size += chunk.length;
      if (file.name.includes("worksheets/")) cells += strFromU8(chunk).match(VALUE_END)?.length ?? 0;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (failure) throw failure;
    checkSize(size);
    checkCellsSoFar(cells);
  }
}
