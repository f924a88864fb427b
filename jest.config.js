/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.tsx?$": "@swc/jest" },
  testTimeout: 120_000,
};
