const { availableParallelism } = require("node:os");
const { BROWSER, CALC, providePrograms } = require("./programs");
const { installIfMissing, startNode } = require("./project");

/**
 * `npm run test:release` tests what is handed over: the package, a published site, the help, and the review workbook in
 * LibreOffice. It also has the project's own scripts. A Jest test that needs dist/ belongs here, since the others start
 * before the build has ended. The browser tests among them are in test/e2e/release.
 */
const RELEASE_TESTS = [
  ...["review/agreement", "review/recalculation", "review/printing", "review/example"],
  ...["library/package", "scripts/lint"],
].map((name) => `test/${name}.test.ts`);

const half = Math.ceil(availableParallelism() / 2);
/**
 * The build and the tests make many short-lived objects, which a larger young generation collects less often. Most of
 * their code runs too briefly to repay inlining, which would take a fifth of the processor's time.
 */
const TUNING = ["--max-semi-space-size=64", "--no-turbo-inlining"];

/** @returns {Promise<boolean>} Whether everything passed. */
async function test() {
  const isRelease = process.argv.includes("--release");
  const building = startNode([...TUNING, "scripts/build.js", "--if-stale"]);
  if (!providePrograms(isRelease ? [BROWSER, CALC] : [BROWSER])) return false;
  if (isRelease && !(await building)) return false;

  const jest = ["node_modules/jest/bin/jest.js", `--maxWorkers=${half}`];
  // A browser test spends much of its time waiting, so two of them and Jest fit on two cores.
  const playwright = ["node_modules/@playwright/test/cli.js", "test", `--workers=${Math.max(2, half)}`];
  const [browser, unit] = await Promise.all([
    building.then(
      (isBuilt) => isBuilt && startNode([...TUNING, ...playwright, `--project=${isRelease ? "release" : "product"}`]),
    ),
    startNode([...TUNING, ...jest, ...(isRelease ? [] : ["--testPathIgnorePatterns"]), ...RELEASE_TESTS], {
      holdsOutput: true,
    }),
  ]);
  console.log(`Jest ${unit ? "passed" : "FAILED"}. The browser tests ${browser ? "passed" : "FAILED"}.`);
  return browser && unit;
}

installIfMissing();
void test().then((passed) => (process.exitCode = passed ? 0 : 1));
