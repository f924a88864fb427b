const { commonConfig } = require("../common");
const { helpSite } = require("../help/site");
const { staticFiles } = require("../static-files");

/** @type {import("webpack").Configuration} */
module.exports = {
  ...commonConfig("help"),
  entry: {},
  plugins: [staticFiles(helpSite, ["docs", "build/help/help.css"])],
};
