// This is the real package. It is an ES module, which Node's own loader can require and Jest's cannot.
const realProcess = require("node:vm").runInThisContext("process");

module.exports = realProcess.getBuiltinModule("module").createRequire(__filename)("wasm-xlsxwriter");
