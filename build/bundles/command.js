const { BannerPlugin } = require("webpack");
const { commonConfig } = require("../common");

/** @type {import("webpack").Configuration} */
module.exports = {
  ...commonConfig("command"),
  target: "node20",
  entry: { leeway: "./bin/leeway.ts" },
  plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
};
