const TIE_NAME = /^Leeway_\w+_[0-9a-f]{6}$/i;
const LONGEST_LABEL = 20;

/**
 * A name such as "Leeway_ROI_3fa91c". Its random end keeps it apart from the user's names, from ties that arrive with
 * another workbook's sheets, and from a deleted tie that a review or a formula still refers to.
 */
export function newTieName(label: string): string {
  const words = label.match(/[A-Za-z0-9]+/g)?.join("_") ?? "cells";
  const end = [...crypto.getRandomValues(new Uint8Array(3))].map((byte) => byte.toString(16).padStart(2, "0"));
  return `Leeway_${words.slice(0, LONGEST_LABEL)}_${end.join("")}`;
}

/** Stored settings can hold any text, so a host checks this before it follows, changes or deletes a name. */
export function isTieName(name: string): boolean {
  return TIE_NAME.test(name);
}
