/** The hidden sheet on which a workbook from the playground keeps what cells cannot, such as its reviews. */
export const PLAYGROUND_SHEET = "Leeway playground data";
