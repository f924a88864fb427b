import { parseArgs } from "node:util";
import packageJson from "../package.json";
import { refuse } from "../src/refusal";
import { publish } from "./publish";
import { serve } from "./serve";

const DEFAULT_PORT = 4300;
const USAGE = `Usage:
  leeway [--port N]                   Serve the playground on this machine. The default port is ${DEFAULT_PORT}; 0 takes a free one.
  leeway publish --url URL --out DIR  Write the add-in as a static site, with a manifest.xml for URL.
  leeway --help | --version`;

/** This file is bundled into the build that it serves. */
const BUILD = __dirname;

async function servePlayground(args: string[]): Promise<void> {
  const { port = String(DEFAULT_PORT) } = parseArgs({ args, options: { port: { type: "string" } } }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) refuse({ code: "portInvalid", port });
  const site = await serve(BUILD, { port: Number(port) });
  console.log(`The Leeway playground is at ${site.url}/\nPress Ctrl+C to stop.`);
}

function publishSite(args: string[]): void {
  const { url, out } = parseArgs({ args, options: { url: { type: "string" }, out: { type: "string" } } }).values;
  if (!url || !out) refuse({ code: "publishOptionsMissing" });
  const site = publish(BUILD, url, out);
  console.log(`Wrote the site to ${out}. Host it at ${site}/ and install ${site}/manifest.xml in Excel.`);
}

async function main(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(USAGE);
  if (args.includes("--version")) return console.log(packageJson.version);
  return args[0] === "publish" ? publishSite(args.slice(1)) : servePlayground(args);
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  console.error(error.code?.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n\n${USAGE}` : error.message);
  process.exitCode = 1;
});
