/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  // @exodus/bytes ships only ES modules.
  transform: { "\\.tsx?$|@exodus[\\\\/]bytes[\\\\/].*\\.js$": "@swc/jest" },
  transformIgnorePatterns: ["/node_modules/(?!@exodus/bytes/)"],
  setupFiles: ["<rootDir>/test/native-packages.js"],
  // Looking up a global is slow in Jest's sandbox, and numeric loops do little else.
  sandboxInjectedGlobals: "Array Float64Array Infinity Map Math Number Object Set String".split(" "),
  testTimeout: 120_000,
};
