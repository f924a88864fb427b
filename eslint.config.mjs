import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import tseslint from "typescript-eslint";

const folders = (...names) => names.map((name) => `**/${name}/**`);
const hosts = ["react", "react-dom", "react-dom/*", "@fluentui/*", "@univerjs/*", "node:*"];
const outsideCore = [...hosts, ...folders("functions", "taskpane", "playground", "bin")];
const officeFiles = ["taskpane/main.ts", "taskpane/workbook/excel/**"];

const forbidImports = (files, group) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ group, message: "See docs/architecture.md." }] }] },
});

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
  forbidImports(["src/**"], outsideCore),
  forbidImports(["src/reading/**"], [...outsideCore, ...folders("reporting")]),
  forbidImports(["src/{bias,ratios,regression,decisions}/**"], [...outsideCore, ...folders("reading", "reporting")]),
  forbidImports(["src/numerics/**"], [...outsideCore, "../*"]),
  forbidImports(["functions/**"], [...hosts, ...folders("taskpane", "playground")]),
  forbidImports(["taskpane/**"], ["@univerjs/*", ...folders("functions", "playground")]),
  forbidImports(["bin/**"], folders("playground")),
);
