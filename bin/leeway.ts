import { main } from "./main";
import { STATUS } from "./subcommand";

for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early. The exit status must still say whether --require was met.
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) console.error(`The result could not be written: ${error.message}`);
    process.exit(STATUS.refused);
  });

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
