const HtmlWebpackPlugin = require("html-webpack-plugin");
const { commonConfig } = require("../common");

const UNIVER = /[\\/]@univerjs[\\/]/;
const common = commonConfig("playground");

/** @type {import("webpack").Configuration} */
module.exports = {
  ...common,
  entry: { main: "./playground/main.ts" },
  output: {
    ...common.output,
    uniqueName: "playground",
    filename: "playground/[name].[contenthash:8].js",
    assetModuleFilename: "playground/[name].[contenthash:8][ext]",
    // The other bundles write to the same folder.
    clean: { keep: (file) => !file.startsWith("playground/") },
  },
  module: {
    rules: [
      ...(common.module?.rules ?? []),
      {
        test: /@univerjs[\\/](engine-formula|sheets-ui)[\\/].*\.js$/,
        loader: require.resolve("../univer-sheet-names-loader"),
      },
    ],
  },
  optimization: {
    ...common.optimization,
    splitChunks: {
      cacheGroups: {
        univer: { test: UNIVER, name: "univer", chunks: "initial" },
        // Some 75 dictionaries that a spreadsheet never loads.
        hyphenation: { test: UNIVER, name: "hyphenation", chunks: "async", enforce: true },
      },
    },
  },
  plugins: [new HtmlWebpackPlugin({ template: "playground/index.html" })],
};
