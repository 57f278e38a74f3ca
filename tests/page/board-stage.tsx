// A page that holds only boards, so that tests can give them any scene.

import "../../www/ui/base.css";
import initShell, { _facts } from "gridlab/shell";
import { render } from "preact";
import { Board } from "../../www/board/Board.tsx";
import { boardPng, boardSvg } from "../../www/board/save.ts";
import { sceneOf } from "../../www/board/scene.ts";

/** A problem's scene, with changes to some cells and to the whole. */
function scene({ problem, cells = {}, ...whole }) {
  const plain = sceneOf(_facts(problem));
  return { ...plain, ...whole, cells: plain.cells.map((look, cell) => ({ ...look, ...cells[cell] })) };
}

const activated = [];

function show(...wanted) {
  const boards = wanted.map((one, index) => (
    <Board
      key={index}
      label={`Board ${index + 1}`}
      scene={scene(one)}
      onActivate={(...what) => activated.push(what)}
    />
  ));
  render(boards, document.querySelector("main"));
}

window.stage = initShell({ module_or_path: "shell/shell_bg.wasm" }).then(() => ({
  show,
  activated,
  svg: (wanted) => boardSvg(scene(wanted)),
  png: (wanted) => boardPng(scene(wanted)),
}));
