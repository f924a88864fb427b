import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { sideload } from "../../scripts/sideload";

jest.mock("node:child_process");

const manifest = path.join(__dirname, "..", "..", "manifest.xml");
const home = mkdtempSync(path.join(tmpdir(), "leeway-home-"));
afterAll(() => rmSync(home, { recursive: true }));

test("on a Mac, copies the manifest to Excel's folder and takes it away again", () => {
  const folder = path.join(home, "Library/Containers/com.microsoft.Excel/Data/Documents/wef");
  const remove = sideload(manifest, "darwin", home)!;
  expect(readdirSync(folder).map((name) => readFileSync(path.join(folder, name)))).toEqual([readFileSync(manifest)]);
  remove();
  expect(readdirSync(folder)).toEqual([]);
});

test("on Windows, adds one registry value and deletes only that value", () => {
  sideload(manifest, "win32", home)!();
  const value = [expect.stringMatching(/^HKCU\\.*\\Developer$/), "/v", expect.stringMatching(/^[\da-f-]{36}$/)];
  expect(jest.mocked(execFileSync).mock.calls).toEqual([
    ["reg", ["add", ...value, "/t", "REG_SZ", "/d", manifest, "/f"]],
    ["reg", ["delete", ...value, "/f"]],
  ]);
});

test("does nothing where there is no desktop Excel", () => {
  expect(sideload(manifest, "linux", home)).toBeUndefined();
});
