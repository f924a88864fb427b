import { refuse } from "../../src/refusal";
import { asText, single } from "../flags";
import { publish as publishBuild } from "../publish";
import { serve } from "../serve";
import { STATUS, subcommand } from "../subcommand";
import { print } from "../terminal";

const DEFAULT_PORT = 4300;

/** The command is bundled into the build that it serves. */
const BUILD = __dirname;

const asPort = (port: string): number =>
  /^\d+$/.test(port) && Number(port) <= 65_535 ? Number(port) : refuse({ code: "portInvalid", port });

export const playground = subcommand({
  usage: "[--port N]",
  purpose: `Serve the playground on this machine. The default port is ${DEFAULT_PORT}; 0 takes a free one.`,
  files: 0,
  flags: { port: single("N", asPort, "The port.") },
  async run({ port = DEFAULT_PORT }) {
    const site = await serve(BUILD, { port });
    print(`The Leeway playground is at ${site.url}/\nPress Ctrl+C to stop.`);
    return STATUS.done;
  },
});

export const publish = subcommand({
  usage: "publish --url URL --out DIR",
  purpose: "Write the add-in as a static site, with a manifest.xml for URL.",
  files: 0,
  flags: {
    url: single("URL", asText, "The HTTPS address at which you will host the site."),
    out: single("DIR", asText, "The folder to write. Only files that an earlier run wrote there are replaced."),
  },
  async run({ url, out }) {
    if (!url || !out) refuse({ code: "publishOptionsMissing" });
    const site = publishBuild(BUILD, url, out);
    print(`Wrote the site to ${out}. Host it at ${site}/ and install ${site}/manifest.xml in Excel.`);
    return STATUS.done;
  },
});
