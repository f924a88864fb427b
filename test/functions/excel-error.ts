/** Importing this gives the functions the errors that Excel would. */
export class ExcelError {
  constructor(
    readonly code: string,
    readonly message = "",
  ) {}
}

Object.assign(globalThis, {
  CustomFunctions: { Error: ExcelError, ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" } },
});
