/* global jest */
// Jest loads every module afresh for each test file. These packages are the real ones, loaded once by Node itself.
const { devDependencies } = require("../package.json");

const PACKAGES = [
  // Hundreds of small modules.
  ...Object.keys(devDependencies).filter((name) => name.startsWith("@stdlib/")),
  // It brings the whole TypeScript compiler.
  "custom-functions-metadata",
  // An ES module, which Jest's loader cannot require.
  "wasm-xlsxwriter",
];

const realProcess = require("node:vm").runInThisContext("process");
const requireNatively = realProcess.getBuiltinModule("module").createRequire(__filename);

for (const name of PACKAGES) jest.doMock(name, () => requireNatively(name));
