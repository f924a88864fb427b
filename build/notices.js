const { readFileSync, readdirSync } = require("node:fs");
const path = require("node:path");

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[sc]e|copying|notice)/i;

/**
 * The licence of every package that the bundles draw on.
 * @param {import("webpack").Compilation[]} compilations
 * @returns {string}
 */
function thirdPartyNotices(compilations) {
  const files = compilations
    .flatMap((compilation) => [...compilation.modules])
    .flatMap((module) => ("modules" in module ? /** @type {import("webpack").Module[]} */ (module.modules) : [module]))
    .map((module) => module.nameForCondition() ?? "");
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));

  /** @type {Map<string, string[]>} Many packages share one text. */
  const packagesByText = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
    const notices = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
    const text = notices.map((file) => readFileSync(path.join(folder, file), "utf8").trim()).join("\n\n");
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version} (${license ?? "see below"})`]);
  }
  const sections = [...packagesByText].map(
    ([text, packages]) =>
      `${packages.join("\n")}\n\n${text || "These packages name a licence and ship no text of it."}`,
  );
  return `${["Leeway includes code from these packages.", ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

module.exports = { thirdPartyNotices };
