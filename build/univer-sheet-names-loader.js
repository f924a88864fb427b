const AT_FIRST_MARK = /(const sheetNameIndex = \w+\.)indexOf\("!"\)/;

/**
 * Univer ends a sheet's name at a reference's first "!", so it loses every reference to a sheet such as 'Final!'. The
 * parser is private and has no setting. Cells hold no "!", so the name ends at the last.
 * @param {string} source
 * @returns {string}
 */
module.exports = function endSheetNamesAtLastMark(source) {
  return source.replace(AT_FIRST_MARK, '$1lastIndexOf("!")');
};
