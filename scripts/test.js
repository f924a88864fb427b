const { availableParallelism } = require("node:os");
const { providePrograms } = require("./programs");
const { installIfMissing, startNode } = require("./project");

/**
 * Slow tests of what seldom changes: the package, printing, and the project's own scripts. `npm run test:release`
 * runs them. A Jest test that needs dist/ belongs here, since the others start before the build has ended.
 */
const RELEASE_TESTS = ["library/package", "review/printing", "review/example", "scripts/lint"].map(
  (name) => `test/${name}.test.ts`,
);

const half = Math.ceil(availableParallelism() / 2);
/** The build and the tests make many short-lived objects, which a larger young generation collects less often. */
const ROOMY = "--max-semi-space-size=64";

/** @type {(args: string[], options?: { holdsOutput: boolean }) => Promise<boolean>} */
const startJest = (args, options) =>
  startNode([ROOMY, "node_modules/jest/bin/jest.js", `--maxWorkers=${half}`, ...args], options);

/** @returns {Promise<boolean>} Whether everything passed. */
async function test() {
  const building = startNode([ROOMY, "scripts/build.js", "--if-stale"]);
  if (!providePrograms()) return false;
  if (process.argv.includes("--release")) return (await building) && startJest(RELEASE_TESTS);

  // A browser test spends much of its time waiting, so two of them and Jest fit on two cores.
  const playwright = ["node_modules/@playwright/test/cli.js", "test", `--workers=${Math.max(2, half)}`];
  const [browser, unit] = await Promise.all([
    building.then((isBuilt) => isBuilt && startNode(playwright)),
    startJest(["--testPathIgnorePatterns", ...RELEASE_TESTS], { holdsOutput: true }),
  ]);
  console.log(`Jest ${unit ? "passed" : "FAILED"}. The browser tests ${browser ? "passed" : "FAILED"}.`);
  return browser && unit;
}

installIfMissing();
void test().then((passed) => (process.exitCode = passed ? 0 : 1));
