const { readdirSync } = require("node:fs");
const path = require("node:path");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { Compilation, sources } = require("webpack");
const { commonConfig, root } = require("../common");
const { headingId } = require("../help/heading-id");
const { LOCAL_URL } = require("../local-url");

const folder = path.join(root, "functions");
const wrappers = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => path.join(folder, file));

/**
 * Adds what the generator cannot: help links, and the flag without which error cells never reach a function.
 * @param {import("webpack").Compiler} compiler
 */
function completeMetadata(compiler) {
  compiler.hooks.thisCompilation.tap("completeMetadata", (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: "completeMetadata", stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONS },
      (assets) => {
        if (!assets["functions.json"]) return;
        const metadata = JSON.parse(assets["functions.json"].source().toString());
        for (const entry of metadata.functions)
          entry.helpUrl = `${LOCAL_URL}/help/functions.html#${headingId(entry.name)}`;
        const completed = { ...metadata, allowErrorForDataTypeAny: true };
        compilation.updateAsset("functions.json", new sources.RawSource(JSON.stringify(completed, null, 2)));
      },
    );
  });
}

/** @type {import("webpack").Configuration} */
module.exports = {
  ...commonConfig("functions"),
  entry: { functions: wrappers },
  plugins: [
    new CustomFunctionsMetadataPlugin({ input: /** @type {never} */ (wrappers), output: "functions.json" }),
    completeMetadata,
  ],
};
