const { chmodSync, copyFileSync, readdirSync, rmSync, statSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { thirdPartyNotices } = require("../build/notices");
const { installIfMissing, root } = require("./project");

const dist = path.join(root, "dist");
/** Written last, so its date is that of the last complete build. */
const NOTICES = path.join(dist, "third-party-notices.txt");
const NOT_SOURCES = [".git", "coverage", "dist", "node_modules", "test", "test-results"];

/** @type {(file: string) => number} */
function lastChange(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(file).map((name) => lastChange(path.join(file, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

/** @returns {boolean} */
function isFresh() {
  const sources = readdirSync(root).filter((name) => !NOT_SOURCES.includes(name));
  return sources.every((name) => lastChange(path.join(root, name)) < lastChange(NOTICES));
}

/** Writes dist/ from nothing. Progress goes to stderr, since `npm pack` prints its result on stdout. */
function build() {
  console.error("Building Leeway.");
  rmSync(dist, { recursive: true, force: true });
  require("webpack")(require("../webpack.config"), (error, result) => {
    if (error || !result) throw error;
    if (result.hasErrors() || result.hasWarnings()) console.error(result.toString("errors-warnings"));
    if (result.hasErrors()) process.exit(1);
    chmodSync(path.join(dist, "leeway.js"), 0o755);
    copyFileSync(path.join(root, "LICENSE"), path.join(dist, "license.txt"));
    writeFileSync(NOTICES, thirdPartyNotices(result.stats.map((stats) => stats.compilation)));
  });
}

installIfMissing();
if (!(process.argv.includes("--if-stale") && isFresh())) build();
