import type { Block, TreeLine, WrittenSheet } from "gridlab";
import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";

function Picture({ problem }: { problem: string }): JSX.Element {
  const facts = useMemo(() => _facts(problem), [problem]);
  const scene = useMemo(() => ({ ...sceneOf(facts), coordinates: true }), [facts]);
  return <Board scene={scene} label={facts.description} paper />;
}

function Table({
  widths,
  rows: [heading = [], ...rows],
}: {
  widths: number[];
  rows: string[][];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <div class="scroll-x" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {heading.map((text, column) => (
              <th key={text} scope="col" style={{ width: `${widths[column]}ch` }}>
                {text || <span class="visually-hidden">Number</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((text, column) => (
                <td key={heading[column]}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The lines come depth first, so a node's subtree is the run of deeper lines after it. */
function Tree({ lines }: { lines: TreeLine[] }): JSX.Element | null {
  const roots = lines.flatMap(({ depth }, place) => (depth === lines[0]?.depth ? [place] : []));
  if (roots.length === 0) return null;
  return (
    <ul>
      {roots.map((place, index) => (
        <li key={place}>
          {lines[place]?.text}
          <Tree lines={lines.slice(place + 1, roots[index + 1])} />
        </li>
      ))}
    </ul>
  );
}

function drawn(block: Block, problem: string): JSX.Element {
  switch (block.kind) {
    case "heading":
      return <h3>{block.content}</h3>;
    case "paragraph":
      return <p>{block.content}</p>;
    case "picture":
      return <Picture problem={problem} />;
    case "lines":
      return <pre>{block.content.join("\n")}</pre>;
    case "table":
      return <Table {...block.content} />;
    case "tree":
      return (
        <div class="sheet-tree">
          <Tree lines={block.content} />
        </div>
      );
    case "space":
      return <div style={{ height: `${block.content}lh` }} />;
  }
}

/** A sheet as it will be printed. */
export function Sheet({ written: { sheet, problem } }: { written: WrittenSheet }): JSX.Element {
  return (
    <article class="sheet" aria-label="The sheet">
      <h2>{sheet.title}</h2>
      {sheet.blocks.map((block) => drawn(block, problem))}
    </article>
  );
}
