// Reads a JSON list of block lists on standard input, and prints them as one HTML page.
const fs = require("fs");
const path = require("path");
const { createElement } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");
const { Message } = require("slack-blocks-to-jsx");

// Unlike Slack, the renderer leaves verbatim text unformatted.
const messages = JSON.parse(fs.readFileSync(0, "utf8"), (key, value) => (key === "verbatim" ? undefined : value));
const styles = fs.readFileSync(path.join(path.dirname(require.resolve("slack-blocks-to-jsx")), "style.css"));
const logo = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><rect width="36" height="36" fill="#2b5876"/>' +
    '<text x="18" y="25" text-anchor="middle" font-family="sans-serif" font-size="20" fill="white">r</text></svg>',
)}`;
const time = new Date(2031, 2, 9, 9, 41);
const shown = messages.map((blocks) => renderToStaticMarkup(createElement(Message, { blocks, name: "relbot", logo, time })));

console.log(`<!doctype html><meta charset="utf-8">
<style>${styles} body { margin: 0 } section { max-width: none !important } :not(code, code *) { font-family: Lato, sans-serif !important }
strong, b, [class*="font-medium"], [class*="font-semibold"] { font-weight: 800 !important } body > div { padding: 12px 16px }</style>
<body>${shown.map((html) => `<div>${html}</div>`).join("")}
<script>document.title = document.body.offsetHeight</script>`);
