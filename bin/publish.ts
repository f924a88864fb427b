import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { LOCAL_URL } from "../build/local-url";
import { refuse } from "../src/refusal";
import { writeSite } from "./write-site";

/** The command and the library are built beside the site, and are no part of it. */
const NOT_THE_SITE = ["leeway.js", "command", "library"];

/** Copies the build to `out`, addressed to `url`, and returns that address without a final slash. */
export function publish(build: string, url: string, out: string): string {
  const address = siteAddress(url);
  if ((path.resolve(out) + path.sep).startsWith(path.resolve(build) + path.sep)) refuse({ code: "siteInsideBuild" });

  const names = readdirSync(build, { recursive: true, encoding: "utf8" }).filter(
    (name) => !NOT_THE_SITE.includes(name.split(path.sep)[0]) && statSync(path.join(build, name)).isFile(),
  );
  const files = new Map(names.map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(build, name))]));
  const readdress = (name: string, to: string): void => {
    files.set(name, Buffer.from(readFileSync(path.join(build, name), "utf8").replaceAll(LOCAL_URL, () => to)));
  };
  // A parsed URL has its quotes and angle brackets escaped already.
  readdress("manifest.xml", address.replaceAll("&", "&amp;"));
  readdress("functions.json", address);
  writeSite(out, files);
  return address;
}

function siteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:") refuse({ code: "siteUrlNotHttps", url: text });
  if (url.username || url.password || url.search || url.hash || /\.(html?|xml)$/i.test(url.pathname))
    refuse({ code: "siteUrlNotAFolder" });
  return url.origin + url.pathname.replace(/\/+$/, "");
}
