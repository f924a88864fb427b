const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { existsSync } = require("node:fs");
const path = require("node:path");
const { devDependencies } = require("../package.json");

const root = path.join(__dirname, "..");

/**
 * Runs a Node script from the project's root, and exits if it fails.
 * @param {string} script
 * @param {string[]} args
 */
function runNode(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs Node from the project's root, beside whatever else is running.
 * @param {string[]} args
 * @param {{ holdsOutput?: boolean }} options Held output is printed whole at the end, so that it mixes with no other.
 * @returns {Promise<boolean>} Whether it succeeded.
 */
async function startNode(args, { holdsOutput = false } = {}) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: holdsOutput ? "pipe" : "inherit" });
  /** @type {Buffer[]} */
  const held = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => held.push(chunk));
  const [status] = await once(child, "close");
  process.stderr.write(Buffer.concat(held));
  return status === 0;
}

/** Lets a fresh clone start with one command. It runs before any dependency exists, so this file needs none. */
function installIfMissing() {
  if (Object.keys(devDependencies).every((name) => existsSync(path.join(root, "node_modules", name)))) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Dependencies are missing. Run `npm ci` first.");
  console.error("Installing dependencies.");
  // An outer `npm install --global` passes its settings down, and the prepare script would come back here.
  const here = ["--global=false", "--location=project", `--prefix=${root}`, "--dry-run=false", "--ignore-scripts"];
  runNode(npm, "ci", "--include=dev", "--no-audit", "--no-fund", ...here);
}

module.exports = { installIfMissing, root, runNode, startNode };
