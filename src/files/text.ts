import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

const ENCODINGS = { includeEncodings: ["utf-8", "utf-16", "cp1252"], noMatchEncoding: "cp1252" };

/** The text in a UTF-8, UTF-16 or Windows-1252 file. Undefined for a file that is not text. */
export function textIn(bytes: Uint8Array): string | undefined {
  // All of it, since a long table's first accent may be in its last row.
  const { encoding } = chardet.detect(bytes, { ...ENCODINGS, maxBytes: bytes.length + 1 });
  return encoding ? legacyHookDecode(bytes, encoding) : undefined;
}
