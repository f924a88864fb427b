import { writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "../project";
import { referencePage } from "./page";

void referencePage().then((page) => writeFileSync(path.join(root, "docs", "functions.md"), page));
