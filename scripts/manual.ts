// Turns the pages of docs/ into HTML, for the manual that the Learn view shows.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import type { ManualPage } from "gridlab-manual";
import { Marked, Renderer, type Token, type Tokens } from "marked";

const PAGE_LINK = /^(?:(?:docs\/)?([\w-]+)\.md)?(?:#(.+))?$/;
/** A table with more columns than this, and a cell longer than that, is set row under row on a phone. */
const FITS_A_PHONE = { columns: 2, cell: 40 };
/** Code of up to this length is kept on one line, or `--seed` would break after its dashes. */
const UNBROKEN = 16;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const plain = (tokens: Token[]): string =>
  tokens
    .map((token) =>
      "tokens" in token && token.tokens ? plain(token.tokens) : "text" in token ? token.text : "",
    )
    .join("");

/** A heading's anchor as GitHub makes it, so that one link serves both. */
const slug = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function table(renderer: Renderer, token: Tokens.Table): string {
  const heads = token.header.map(({ tokens }) => escaped(plain(tokens)));
  const isWordy = token.rows.flat().some(({ text }) => text.length > FITS_A_PHONE.cell);
  const stacks = isWordy && heads.length > FITS_A_PHONE.columns;
  let cell = 0;
  const html = Renderer.prototype.table
    .call(renderer, token)
    .replace(/<td/g, () => `<td data-column="${heads[cell++ % heads.length]}"`)
    .replace(/<th[^>]*><\/th>/g, "<td></td>");
  return `<div class="scroll-x${stacks ? " stacks" : ""}" tabindex="0">${html}</div>`;
}

function convert(name: string, topic: string): ManualPage {
  const page: ManualPage = { name, title: name, topic, sections: [], html: "" };
  const renderer: Partial<Renderer> & ThisType<Renderer> = {
    heading({ tokens, depth }) {
      const title = plain(tokens);
      if (depth === 1) {
        page.title = title;
        return "";
      }
      if (depth === 2) page.sections.push({ name: slug(title), title });
      // The site's name and the page's title stand above.
      const tag = `h${depth + 1}`;
      return `<${tag} id="manual-${slug(title)}" tabindex="-1">${this.parser.parseInline(tokens)}</${tag}>`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (/^https?:/.test(href)) return `<a href="${escaped(href)}">${text}</a>`;
      const found = href.match(PAGE_LINK);
      // The site has no other files of the repository.
      if (!found) return text;
      const [, target = name, section = ""] = found;
      return `<a data-page="${target}" data-section="${escaped(section)}">${text.replace(/\.md$/, "")}</a>`;
    },
    codespan: ({ text }) => `<code${text.length > UNBROKEN ? "" : ' class="whole"'}>${escaped(text)}</code>`,
    image: ({ text }) => escaped(text),
    html: ({ text }) => escaped(text),
    code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>`,
    table(token) {
      return table(this, token);
    },
  };
  page.html = new Marked({ renderer }).parse(readFileSync(`docs/${name}.md`, "utf8"), { async: false });
  return page;
}

/** The topic of each page that a table of the README names, in its order. */
function topics(): Map<string, string> {
  const tokens = new Marked().lexer(readFileSync("README.md", "utf8"));
  const rows = tokens.flatMap((token) => (token.type === "table" ? (token as Tokens.Table).rows : []));
  const named = rows.flatMap(([pages, topic]) =>
    [...(pages?.text ?? "").matchAll(/\(docs\/([\w-]+)\.md\)/g)].map(
      ([, name = ""]) => [name, plain(topic?.tokens ?? [])] as const,
    ),
  );
  return new Map(named);
}

/** Every page of docs/: first those that the README lists. */
export function manualPages(): ManualPage[] {
  const files = readdirSync("docs").filter((file) => file.endsWith(".md"));
  const names = files.map((file) => basename(file, ".md"));
  const listed = topics();
  const ordered = [...new Set([...listed.keys(), ...names])].filter((name) => names.includes(name));
  return ordered.map((name) => convert(name, listed.get(name) ?? ""));
}

/** Lets the page import them from "gridlab-manual". */
export const manualModule: Plugin = {
  name: "manual",
  setup(build) {
    build.onResolve({ filter: /^gridlab-manual$/ }, ({ path }) => ({ path, namespace: "manual" }));
    build.onLoad({ filter: /./, namespace: "manual" }, () => ({
      contents: JSON.stringify(manualPages()),
      loader: "json",
    }));
  },
};
