import js from "@eslint/js";
import importX, { createNodeResolver } from "eslint-plugin-import-x";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import tseslint from "typescript-eslint";

const shipped = ["src/**", "functions/**", "taskpane/**", "playground/**"];
const officeFiles = ["taskpane/main.ts", "taskpane/workbook/excel/**"];

// Each of these is a regular expression for what an import names.
const folders = (...names) => `(^|/)(${names.join("|")})/`;
const hosts = "^(react$|react-dom|@fluentui/|@univerjs/|node:)";
const outsideCore = [hosts, folders("functions", "taskpane", "playground", "bin")];
/** The messages are a leaf, which any stage may use. */
const reporting = "(^|/)reporting/(?!messages/)";
/** What a cell is, and which names mean the same channel, are no part of reading a table. */
const readers = "(^|/)reading/(?!(cells|channel-names)$)";
const studyBuilders = "(^|/)study/(?!(study|rooms)$)";

/** Lets `files` import nothing from `never`, and only types from `typesOnly`. The last layer that fits a file counts. */
function layer(files, never, typesOnly = []) {
  const patterns = [
    ...never.map((regex) => ({ regex, message: "See the layers in docs/architecture.md." })),
    ...typesOnly.map((regex) => ({ regex, allowTypeImports: true, message: "This layer may use only its types." })),
  ];
  return { files, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

/** A stage of the core, which knows of no face. */
const stage = (folder, never, typesOnly) => layer([`src/${folder}/**`], [...outsideCore, ...never], typesOnly);
const afterReading = [folders("decisions", "analysis", "review"), reporting];

/** Forbids a pattern in any string or regular expression. */
const inNoText = (pattern, message) =>
  ["Literal[regex.pattern=", "Literal[value=", "TemplateElement[value.raw="].map((node) => ({
    selector: `${node}${pattern}]`,
    message,
  }));
const noLookbehind = inNoText(
  /\(\?<[=!]/,
  "WebKit before 16.4 rejects a regex lookbehind, and with it the whole bundle.",
);
const noFlags = inNoText(/--[a-z]/, "The library spells options in its own way. Use the voice's `option`.");

export default tseslint.config(
  { ignores: ["dist", "coverage", "test-results"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
    },
  },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["taskpane/**", "playground/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: officeFiles,
    plugins: { "office-addins": officeAddins },
    rules: {
      "office-addins/call-sync-before-read": "error",
      "office-addins/load-object-before-read": "error",
      "office-addins/no-empty-load": "error",
      "office-addins/no-office-initialize": "error",
    },
  },
  {
    files: ["functions/**", "taskpane/**", "playground/**"],
    ignores: officeFiles,
    rules: { "no-restricted-globals": ["error", "Excel", "Office"] },
  },
  {
    files: ["src/**"],
    rules: { "no-restricted-globals": ["error", "Excel", "Office", "CustomFunctions", "window", "document"] },
  },
  { files: shipped, rules: { "no-restricted-syntax": ["error", ...noLookbehind] } },
  {
    files: ["src/reporting/messages/**"],
    ignores: ["src/reporting/messages/{command,review}.ts"],
    rules: {
      "no-restricted-syntax": ["error", ...noLookbehind, ...noFlags],
      // A sentence's parameter declares its message's data, which the sentence itself may not need.
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_$" }],
    },
  },
  {
    files: [...shipped, "bin/**"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/ignore": ["node_modules"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx", ".js"] })],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // `import { type A }` still loads its module, where the rule above takes it to load nothing.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  layer(["src/**"], outsideCore),
  stage("numerics", ["^\\.\\./"]),
  stage("{bias,ratios,regression,geo}", [folders("files", "reading", "study"), ...afterReading]),
  stage("files", [folders("study", "roi", "weekly"), ...afterReading]),
  stage("reading", [folders("files"), ...afterReading], [folders("study")]),
  stage("reading/table", [folders("files", "roi", "weekly", "tests", "plan", "geo", "study"), ...afterReading]),
  stage("study", [folders("files"), ...afterReading]),
  stage("decisions", [folders("files", "analysis", "review"), reporting], [folders("reading"), studyBuilders]),
  stage("analysis", [folders("files", "review", "library")]),
  stage("reporting", [folders("files", "analysis", "review")], [readers, studyBuilders]),
  stage("reporting/messages", [], ["^\\.\\./(?!\\.\\./format$)"]),
  stage("review", [folders("files")], [readers, studyBuilders]),
  stage("review/workings", [folders("files")], [readers, studyBuilders, "^\\.\\./sheets/"]),
  layer(["functions/**"], [hosts, folders("taskpane", "playground", "bin")]),
  layer(["taskpane/**"], ["^@univerjs/", folders("functions", "playground", "bin")]),
  layer(["playground/**"], [folders("functions", "bin")]),
  layer(["bin/**"], ["^(react|@fluentui/|@univerjs/)", folders("functions", "taskpane", "playground")]),
);
