import { readdirSync } from "node:fs";
import path from "node:path";
import { generateCustomFunctionsMetadata } from "custom-functions-metadata";
import { ExcelError } from "./excel-error";

/** Every worksheet function, with the metadata that the build gives Excel. A refusal is returned, not thrown. */
export async function worksheetFunctions() {
  const folder = path.join(__dirname, "..", "..", "functions");
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => path.join(folder, file));
  const { metadataJson, associate } = await generateCustomFunctionsMetadata(files);
  return JSON.parse(metadataJson).functions.map((entry) => {
    const { sourceFileName, functionName } = associate.find(({ id }) => id === entry.id)!;
    const call = (...args) => {
      try {
        return jest.requireActual(sourceFileName)[functionName](...entry.parameters.map((_, i) => args[i] ?? null), {});
      } catch (error) {
        if (error instanceof ExcelError) return error;
        throw error;
      }
    };
    return { ...entry, call };
  });
}
