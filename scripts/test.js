const { availableParallelism } = require("node:os");
const { BROWSER, CALC, findProgram, installFromDebian } = require("./programs");
const { installIfMissing, startNode } = require("./project");

/** @returns {boolean} Whether the programs that the tests need are there, once those that can be are installed. */
function providePrograms() {
  const programs = [BROWSER, CALC];
  installFromDebian(programs.filter((program) => !findProgram(program)));
  const missing = programs.filter((program) => !findProgram(program));
  for (const { title, variable, debianPackage } of missing)
    console.error(
      `The tests need ${title}. Install it (apt install ${debianPackage}), or set ${variable} to its path.`,
    );
  for (const program of programs) process.env[program.variable] = findProgram(program);
  return missing.length === 0;
}

/** @returns {Promise<boolean>} Whether everything passed. */
async function test() {
  const building = startNode(["scripts/build.js"]);
  const hasPrograms = providePrograms();
  if (!(await building) || !hasPrograms) return false;

  // A browser test spends much of its time waiting, so two of them and Jest fit on two cores.
  const half = Math.ceil(availableParallelism() / 2);
  const [browser, unit] = await Promise.all([
    startNode(["node_modules/@playwright/test/cli.js", "test", `--workers=${Math.max(2, half)}`]),
    startNode(["node_modules/jest/bin/jest.js", `--maxWorkers=${half}`], { holdsOutput: true }),
  ]);
  console.log(`Jest ${unit ? "passed" : "FAILED"}. The browser tests ${browser ? "passed" : "FAILED"}.`);
  return browser && unit;
}

installIfMissing();
void test().then((passed) => (process.exitCode = passed ? 0 : 1));
