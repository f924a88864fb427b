import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";

const WINDOWS_KEY = String.raw`HKCU\Software\Microsoft\Office\16.0\Wef\Developer`;
const MAC_FOLDER = "Library/Containers/com.microsoft.Excel/Data/Documents/wef";

/**
 * Lists the add-in among desktop Excel's developer add-ins, for this user alone.
 * @returns The function that takes it off the list, or undefined where there is no desktop Excel.
 */
export function sideload(manifest: string, platform: NodeJS.Platform, home: string): (() => void) | undefined {
  const [, id] = /<Id>(.+)<\/Id>/.exec(readFileSync(manifest, "utf8")) ?? [];
  if (platform === "win32") {
    execFileSync("reg", ["add", WINDOWS_KEY, "/v", id, "/t", "REG_SZ", "/d", manifest, "/f"]);
    return () => execFileSync("reg", ["delete", WINDOWS_KEY, "/v", id, "/f"]);
  }
  if (platform !== "darwin") return undefined;
  const copy = path.join(home, MAC_FOLDER, `${id}.manifest.xml`);
  mkdirSync(path.dirname(copy), { recursive: true });
  copyFileSync(manifest, copy);
  return () => rmSync(copy, { force: true });
}
