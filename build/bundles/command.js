const { BannerPlugin } = require("webpack");
const { commonConfig } = require("../common");
const { declarationsOf } = require("../declarations");
const { staticFiles } = require("../static-files");

const common = commonConfig("command");

/**
 * The command and the library, which share nearly all their modules and so are built together.
 * @type {import("webpack").Configuration}
 */
module.exports = {
  ...common,
  target: "node20",
  entry: {
    leeway: "./bin/leeway.ts",
    // Node finds the names for `import { verdicts }` only in this form of CommonJS.
    "library/index": { import: "./src/index.ts", library: { type: "commonjs-static" } },
  },
  // The file readers and the workbook's writer load when they are needed.
  output: { ...common.output, chunkFilename: "command/[name].js", assetModuleFilename: "command/[name][ext]" },
  // stdlib's logger has a build that needs nothing of Node, which leaves the library fit for any bundler.
  resolve: { ...common.resolve, alias: { ...common.resolve?.alias, debug$: "debug/src/browser.js" } },
  // Minifying would be most of this build's time, and a user's bundler does its own.
  optimization: { minimize: false },
  plugins: [
    new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, test: "leeway.js" }),
    staticFiles(() => declarationsOf("index", "library"), ["src/index.ts", "src/library"]),
  ],
};
