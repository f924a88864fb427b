/** The part of functions.json that the playground uses. */
export interface FunctionMetadata {
  id: string;
  name: string;
  description: string;
  parameters: FunctionParameter[];
}

export interface FunctionParameter {
  name: string;
  description: string;
  optional?: boolean;
  dimensionality?: "scalar" | "matrix";
}

export interface ShippedFunction extends FunctionMetadata {
  run: (...values: unknown[]) => unknown;
}

export const PREFIX = "LEEWAY.";

/** Stands in for `CustomFunctions.Error`. */
export class FunctionError {
  constructor(
    readonly code: string,
    readonly message?: string,
  ) {}
}

/** Runs the files that Excel runs, and returns their functions under the names that a formula uses. */
export async function loadShippedFunctions(): Promise<ShippedFunction[]> {
  const associated: Record<string, ShippedFunction["run"]> = {};
  Object.assign(globalThis, {
    CustomFunctions: {
      associate: (id: string, run: ShippedFunction["run"]) => (associated[id] = run),
      Error: FunctionError,
      ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" },
    },
  });
  const [functions] = await Promise.all([fetchMetadata("functions.json"), runScript("functions.js")]);
  return functions.map((entry) => ({ ...entry, name: PREFIX + entry.name, run: associated[entry.id] }));
}

async function fetchMetadata(url: string): Promise<FunctionMetadata[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load.`);
  return ((await response.json()) as { functions: FunctionMetadata[] }).functions;
}

function runScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${src} did not load.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
