const { rmSync } = require("node:fs");
const path = require("node:path");
const { installIfMissing, root, startNode } = require("./project");

/** Webpack's own choice for development evaluates strings, which the pages' policy forbids. */
const DEVELOPMENT = /** @type {const} */ ({ mode: "development", devtool: "cheap-module-source-map" });

/** Serves the playground, or with `--excel` the add-in. Other arguments go to the playground's server. */
async function serve() {
  const args = process.argv.slice(2);
  const server = args.includes("--excel") ? ["--import=tsx", "scripts/excel.ts"] : ["dist/leeway.js", ...args];
  process.exit((await startNode(server)) ? 0 : 1);
}

/** Builds dist/ again, unminified, whenever a source changes. */
function watch() {
  // With the last full build gone, `npm start` cannot take this one for it.
  rmSync(path.join(root, "dist"), { recursive: true, force: true });
  console.log("Building Leeway.");
  const configs = require("../webpack.config").map((config) => ({ ...config, ...DEVELOPMENT }));
  let isServing = false;
  require("webpack")(configs).watch({}, (error, result) => {
    if (error || !result) throw error;
    if (result.hasErrors() || result.hasWarnings()) console.error(result.toString("errors-warnings"));
    if (result.hasErrors()) return;
    console.log(`Built ${result.stats.map(({ compilation }) => compilation.name).join(", ")}. Reload to see it.`);
    if (!isServing) void serve();
    isServing = true;
  });
}

installIfMissing();
watch();
