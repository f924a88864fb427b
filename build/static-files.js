const { readFileSync, readdirSync, statSync } = require("node:fs");
const path = require("node:path");
const { sources } = require("webpack");
const { root } = require("./common");

/**
 * A webpack plugin that adds files which no bundle imports.
 * @param {() => Record<string, string | Buffer>} files Their contents, by path in dist/.
 * @param {string[]} madeFrom The files and folders of the project whose changes the watch mode must follow.
 * @returns {import("webpack").WebpackPluginFunction}
 */
function staticFiles(files, madeFrom) {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap("staticFiles", (compilation) => {
      for (const source of madeFrom.map((name) => path.join(root, name)))
        compilation[statSync(source).isDirectory() ? "contextDependencies" : "fileDependencies"].add(source);
      for (const [name, content] of Object.entries(files()))
        compilation.emitAsset(name, new sources.RawSource(content));
    });
  };
}

/**
 * @param {string} from A folder of the project.
 * @param {string} to Where its files go in dist/.
 * @returns {Record<string, Buffer>}
 */
function copyOf(from, to) {
  const names = readdirSync(path.join(root, from));
  return Object.fromEntries(names.map((name) => [`${to}/${name}`, readFileSync(path.join(root, from, name))]));
}

module.exports = { copyOf, staticFiles };
