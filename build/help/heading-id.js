/**
 * The id that GitHub gives a heading, so that one link works there and in the help site.
 * @param {string} heading "DRAWS.LOGNORM" gives "drawslognorm".
 * @returns {string}
 */
function headingId(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}\p{M} _-]/gu, "")
    .replaceAll(" ", "-");
}

module.exports = { headingId };
