import { homedir } from "node:os";
import path from "node:path";
import { getHttpsServerOptions } from "office-addin-dev-certs";
import { serve } from "../bin/serve";
import { LOCAL_URL } from "../build/local-url";
import { sideload } from "./sideload";

const DIST = path.join(__dirname, "..", "dist");
const MANIFEST = path.join(DIST, "manifest.xml");

/** Serves the add-in over HTTPS, and keeps it sideloaded until Ctrl+C. */
async function serveForExcel(): Promise<void> {
  const site = await serve(DIST, { port: Number(new URL(LOCAL_URL).port), tls: await getHttpsServerOptions() });
  const remove = sideload(MANIFEST, process.platform, homedir());
  if (remove) process.once("exit", remove);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

  console.log(`Serving the add-in at ${site.url}/. Press Ctrl+C to stop.`);
  if (remove) console.log("Desktop Excel: restart it, open a workbook and choose Home > Add-ins > Leeway.");
  console.log(`Excel on the web: choose Home > Add-ins > More Settings > Upload My Add-in, and pick ${MANIFEST}.`);
}

serveForExcel().catch((error: Error) => {
  console.error(`${error.message}\nSee docs/install.md for other ways to install the add-in.`);
  process.exit(1);
});
