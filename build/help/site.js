const { existsSync, readFileSync, readdirSync } = require("node:fs");
const path = require("node:path");
const { description } = require("../../package.json");
const { root } = require("../common");
const { copyOf } = require("../static-files");
const { renderMarkdown } = require("./markdown");

/** @typedef {{ file: string, title: string, body: string }} Page The title and the body are HTML. */

const DOCS = path.join(root, "docs");

/** @returns {Record<string, string | Buffer>} The help site's files, by path in dist/. */
function helpSite() {
  const pages = pageNames().map(readPage);
  return {
    ...Object.fromEntries([indexOf(pages), ...pages].map((page) => [`help/${page.file}`, layOut(page, pages)])),
    ...(existsSync(path.join(DOCS, "images")) && copyOf("docs/images", "help/images")),
    "help/help.css": readFileSync(path.join(__dirname, "help.css")),
  };
}

/** @returns {string[]} In the order of the README's table of pages, then any that it leaves out. */
function pageNames() {
  const names = readdirSync(DOCS).filter((name) => name.endsWith(".md"));
  const readme = path.join(root, "README.md");
  const text = existsSync(readme) ? readFileSync(readme, "utf8") : "";
  const listed = [...text.matchAll(/^\|.*?\(docs\/([\w-]+\.md)\)/gm)].map((match) => match[1]);
  return [...new Set([...listed, ...names])];
}

/** @type {(name: string) => Page} */
function readPage(name) {
  const body = renderMarkdown(readFileSync(path.join(DOCS, name), "utf8"));
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)?.[1];
  if (!title) throw new Error(`docs/${name} needs a "# Title" heading.`);
  return { file: name.replace(/\.md$/, ".html"), title: withoutTags(title), body };
}

/** @type {(html: string) => string} */
const withoutTags = (html) => html.replace(/<[^>]+>/g, "");

/** @type {(pages: Page[]) => Page} */
function indexOf(pages) {
  const entries = pages.map(({ file, title, body }) => {
    const opening = withoutTags(/<p>(.*?)<\/p>/s.exec(body)?.[1] ?? "").split(/(?<=\.)\s+(?=[A-Z])/)[0];
    return `<dt><a href="${file}">${title}</a></dt><dd>${opening}</dd>`;
  });
  const body = `<h1>Leeway help</h1><p>${description}.</p><dl>${entries.join("\n")}</dl>`;
  return { file: "index.html", title: "Help", body };
}

/** @type {(page: Page, pages: Page[]) => string} */
function layOut(page, pages) {
  const links = pages.map(
    ({ file, title }) => `<li><a href="${file}"${file === page.file ? ' aria-current="page"' : ""}>${title}</a></li>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self'; style-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · Leeway</title>
<link rel="icon" href="../assets/icon-32.png">
<link rel="stylesheet" href="help.css">
</head>
<body>
<header>
<a class="home" href="index.html"><img src="../assets/icon.svg" alt="" width="28" height="28">Leeway help</a>
<a href="../index.html">Playground</a>
</header>
<main>
${page.body}
</main>
<nav aria-label="Pages"><ul>${links.join("\n")}</ul></nav>
</body>
</html>
`;
}

module.exports = { helpSite };
