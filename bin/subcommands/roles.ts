import { tableFrom } from "../../src/library/given-tables";
import { proposeRoles, proposedListings } from "../../src/reading/weekly/propose-roles";
import { rolesTableRows } from "../../src/reading/weekly/roles-table";
import { refuse } from "../../src/refusal";
import { asText, single } from "../flags";
import { csvOf, markedAsUnicode } from "../formats";
import { InputFiles } from "../input-files";
import { tellAll } from "../outcome";
import { FORCE_FLAG, writeOutput } from "../output-file";
import { STATUS, subcommand } from "../subcommand";
import { print } from "../terminal";

export const roles = subcommand({
  usage: "roles WEEKLY [--out roles.csv]",
  purpose: "Draft the table for --roles from a weekly table's headers, as CSV, for you to check.",
  files: 1,
  flags: {
    out: single("FILE", asText, "Write it to a new file."),
    force: FORCE_FLAG,
    sheet: single("NAME", asText, "The sheet that holds the weekly table."),
  },
  async run({ out, force, sheet }, [file = refuse({ code: "fileMissing", of: "weekly" })]) {
    if (out && /\.xls.?$/i.test(out)) refuse({ code: "outIsNoWorkbook" });
    const inputs = new InputFiles();
    const proposals = proposeRoles(tableFrom(await inputs.main(file, sheet, "weekly"), "weekly"));
    const csv = csvOf(rolesTableRows(proposedListings(proposals)));
    if (out) writeOutput({ out, force, inputs: inputs.paths }, `${markedAsUnicode(csv)}\n`);
    else print(csv);
    const likely = proposals.filter(({ mayConfound }) => mayConfound).map(({ column }) => column);
    tellAll([...inputs.notes(), { code: "rolesDrafted", likely }]);
    return STATUS.done;
  },
});
