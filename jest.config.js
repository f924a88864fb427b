/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  // @exodus/bytes ships only ES modules.
  transform: { "\\.tsx?$|@exodus[\\\\/]bytes[\\\\/].*\\.js$": "@swc/jest" },
  transformIgnorePatterns: ["/node_modules/(?!@exodus/bytes/)"],
  testTimeout: 120_000,
};
