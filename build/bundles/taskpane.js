const { readFileSync } = require("node:fs");
const path = require("node:path");
const HtmlWebpackPlugin = require("html-webpack-plugin");
const { commonConfig, root } = require("../common");
const { copyOf, staticFiles } = require("../static-files");

const common = commonConfig("taskpane");

/** @type {import("webpack").Configuration} */
module.exports = {
  ...common,
  entry: { taskpane: "./taskpane/main.ts" },
  // The bundles share one folder, and Office caches hard: hence the prefix and the hashes.
  output: { ...common.output, chunkFilename: "taskpane.[name].[contenthash:8].js", uniqueName: "leeway-taskpane" },
  plugins: [
    new HtmlWebpackPlugin({ template: "taskpane/taskpane.html", filename: "taskpane.html", hash: true }),
    staticFiles(
      () => ({
        ...copyOf("assets", "assets"),
        "manifest.xml": readFileSync(path.join(root, "manifest.xml")),
      }),
      ["assets", "manifest.xml"],
    ),
  ],
};
