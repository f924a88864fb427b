import { listOf, quote } from "../../format";
import type { Catalogue } from "./voice";

/** About the options of the `leeway` command. */
export const COMMAND = {
  portInvalid: ({ port }: { port: string }) => `--port is ${quote(port)}. Give a number from 0 to 65535.`,
  portInUse: ({ port }: { port: number }) =>
    `Cannot serve on port ${port}: another program is using it. Free that port, or choose another.`,
  portUnavailable: ({ port, detail }: { port: number; detail: string }) =>
    `Cannot serve on port ${port}: ${detail}. Choose another port.`,
  publishOptionsMissing: () =>
    "publish needs --url, the address that the site will have, and --out, the folder to write.",
  siteUrlNotHttps: ({ url }: { url: string }) =>
    `--url is ${quote(url)}. Office needs an HTTPS address, such as https://example.com/leeway.`,
  siteUrlNotAFolder: () => "--url must be the address of a folder, with no user name, file name, ? or # part.",
  siteInsideBuild: () => "--out is inside Leeway's own build. Choose a folder outside it.",
  siteFolderIsAFile: ({ folder }: { folder: string }) => `--out is a file: ${folder}. Give a folder.`,
  siteWouldOverwrite: ({ folder, files }: { folder: string; files: string[] }) =>
    `Nothing was written, because ${folder} has its own ${listOf(files)}, which Leeway would overwrite. Choose an empty folder, or move what is in the way.`,
} satisfies Catalogue;
