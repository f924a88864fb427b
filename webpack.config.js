const { readdirSync } = require("node:fs");
const path = require("node:path");

const bundles = path.join(__dirname, "build", "bundles");

module.exports = readdirSync(bundles).map((file) => require(path.join(bundles, file)));
