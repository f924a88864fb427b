const { lstatSync, mkdirSync, readlinkSync, unlinkSync } = require("node:fs");
const path = require("node:path");
const { name } = require("../package.json");
const { root, runNode } = require("./project");

/**
 * Installing a git URL with --global, npm builds in a temporary clone, links the package's global folder to that clone
 * and then deletes it. With the link turned back into a folder, the package is unpacked where it stays.
 */
function undoLinkToTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !path.basename(root).startsWith("git-clone")) return;
  const installed = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (path.basename(readlinkSync(installed)) !== path.basename(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

undoLinkToTemporaryClone();
runNode("scripts/build.js", "--if-stale");
