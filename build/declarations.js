const { readFileSync } = require("node:fs");
const path = require("node:path");
const { root } = require("./common");

/**
 * The type declarations of a module of src/, and of every module that they mention. Each is made from its own file
 * alone, which takes a moment where checking the whole program would double the build.
 * @param {string} entry Its path in src/, with no ending.
 * @param {string} folder Where they go in dist/.
 * @returns {Record<string, string>} Their contents, by path in dist/.
 */
function declarationsOf(entry, folder) {
  const ts = require("typescript");
  /** @type {Record<string, string>} */
  const files = {};
  const modules = new Set([entry]);
  for (const module of modules) {
    const source = readFileSync(path.join(root, "src", `${module}.ts`), "utf8");
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(source, { reportDiagnostics: true });
    for (const { messageText } of diagnostics)
      throw new Error(`src/${module}.ts: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
    files[`${folder}/${module}.d.ts`] = outputText;
    for (const { fileName } of ts.preProcessFile(outputText).importedFiles)
      modules.add(path.posix.join(path.posix.dirname(module), fileName));
  }
  return files;
}

module.exports = { declarationsOf };
