const { Marked, Renderer } = require("marked");
const { headingId } = require("./heading-id");

/**
 * Renders a page of docs/ for the help site, which has the same pages under .html names and nothing else.
 * @param {string} markdown
 * @returns {string}
 */
function renderMarkdown(markdown) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const id = headingId(this.parser.parseInline(tokens, this.parser.textRenderer));
        const earlier = uses.get(id) ?? 0;
        uses.set(id, earlier + 1);
        return `<h${depth} id="${earlier ? `${id}-${earlier}` : id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link(token) {
        const href = token.href.replace(/^\.\.\/README\.md.*/, "index.html").replace(/^([^:#]+)\.md(?=#|$)/, "$1.html");
        // The source code is not published.
        if (href.startsWith("../")) return this.parser.parseInline(token.tokens);
        return Renderer.prototype.link.call(this, { ...token, href });
      },
    },
  });
  // Tables and code scroll sideways on a narrow screen, and the keyboard must be able to scroll them too.
  return marked.parse(markdown, { async: false }).replace(/<(table|pre)>/g, '<$1 tabindex="0">');
}

module.exports = { renderMarkdown };
