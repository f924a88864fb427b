const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const path = require("node:path");

/**
 * A program that the tests need and npm cannot supply.
 * @typedef {object} Program
 * @property {string} title What to tell a person to install.
 * @property {string} variable The environment variable that gives its path.
 * @property {string[]} commands Its names on the PATH.
 * @property {string[]} places Where its installers put it on Windows and macOS.
 * @property {string[]} debianPackages
 * @property {(file: string) => boolean} [isComplete]
 */

/** @type {(...files: string[]) => string[]} */
const onWindows = (...files) =>
  ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((variable) => {
    const folder = process.env[variable];
    return folder ? files.map((file) => path.join(folder, file)) : [];
  });

/** @type {Program} */
const BROWSER = {
  title: "Chrome, Edge or Chromium",
  variable: "LEEWAY_BROWSER",
  // The headless shell builds no browser window around each page, which saves about a second in every test.
  commands: [
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chromium-browser",
  ],
  places: [
    ...["Google Chrome", "Microsoft Edge", "Chromium"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...onWindows("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"),
  ],
  debianPackages: ["chromium-headless-shell"],
};

/** @type {Program} */
const CALC = {
  title: "LibreOffice Calc",
  variable: "LEEWAY_SOFFICE",
  commands: ["soffice"],
  places: ["/Applications/LibreOffice.app/Contents/MacOS/soffice", ...onWindows("LibreOffice/program/soffice.com")],
  // Page one is laid out for Arial, whose widths Liberation Sans has.
  debianPackages: ["libreoffice-calc", "fonts-liberation"],
  // Debian's soffice comes with Writer too, and cannot open a spreadsheet without Calc.
  isComplete: (file) =>
    file !== "/usr/bin/soffice" ||
    !existsSync("/etc/debian_version") ||
    ["/usr/bin/localc", "/usr/share/fonts/truetype/liberation"].every(existsSync),
};

/** @type {(command: string) => string[]} */
const onPath = (command) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, command));

/**
 * @param {Program} program
 * @returns {string | undefined} Its path.
 */
function findProgram({ variable, commands, places, isComplete = () => true }) {
  const chosen = process.env[variable];
  return chosen || [...commands.flatMap(onPath), ...places].find((file) => existsSync(file) && isComplete(file));
}

/**
 * Installs with apt where that needs no password. The caller finds out whether it worked by looking again.
 * @param {Program[]} programs
 */
function installFromDebian(programs) {
  if (programs.length === 0 || !onPath("apt-get").some(existsSync)) return;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  const packages = programs.flatMap((program) => program.debianPackages);
  console.log(`Installing ${packages.join(" and ")} for the tests.`);
  for (const step of [["update"], ["install", "--yes", "--no-install-recommends", ...packages]]) {
    const [command, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...step];
    spawnSync(command, args, { stdio: "inherit" });
  }
}

/**
 * @param {Program[]} programs
 * @returns {boolean} Whether they are there, once those that can be are installed.
 */
function providePrograms(programs = [BROWSER, CALC]) {
  installFromDebian(programs.filter((program) => !findProgram(program)));
  const missing = programs.filter((program) => !findProgram(program));
  for (const { title, variable, debianPackages } of missing)
    console.error(
      `The tests need ${title}. Install it (apt install ${debianPackages.join(" ")}), or set ${variable} to its path.`,
    );
  for (const program of programs) process.env[program.variable] = findProgram(program);
  return missing.length === 0;
}

module.exports = { BROWSER, CALC, findProgram, providePrograms };
