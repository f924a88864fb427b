const { BROWSER, CALC, findProgram, installFromDebian } = require("./programs");
const { runNode } = require("./project");

const programs = [BROWSER, CALC];
installFromDebian(programs.filter((program) => !findProgram(program)));

const missing = programs.filter((program) => !findProgram(program));
for (const { title, variable, debianPackage } of missing)
  console.error(`The tests need ${title}. Install it (apt install ${debianPackage}), or set ${variable} to its path.`);
if (missing.length > 0) process.exit(1);
for (const program of programs) process.env[program.variable] = findProgram(program);

runNode("scripts/build.js");
runNode("node_modules/jest/bin/jest.js");
runNode("node_modules/@playwright/test/cli.js", "test");
