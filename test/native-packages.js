/* global jest */
// Jest loads every module afresh for each test file. These packages are loaded by Node itself, once. They are the real
// ones: stdlib is hundreds of small modules, and the xlsx writer is an ES module, which Jest's loader cannot require.
const { devDependencies } = require("../package.json");

const realProcess = require("node:vm").runInThisContext("process");
const requireNatively = realProcess.getBuiltinModule("module").createRequire(__filename);

for (const name of Object.keys(devDependencies))
  if (name.startsWith("@stdlib/") || name === "wasm-xlsxwriter") jest.doMock(name, () => requireNatively(name));
