import { SANS } from "../ui/fonts.ts";
import { geometryOf } from "./geometry.ts";
import { PAPER, type Palette } from "./palette.ts";
import type { CellLook, Scene, SumLook } from "./scene.ts";

/** A rectangle in whole device pixels, which keeps lines crisp. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The centre of each small digit, as fractions of its cell: 3 by 3, or 3, 4 and 3 for ten digits. */
function smallPlace(scene: Scene, digit: number): [number, number] {
  if (scene.kind === "sudoku")
    return [0.22 + ((digit - 1) % 3) * 0.28, 0.22 + Math.floor((digit - 1) / 3) * 0.28];
  const [row, first, count] = digit < 3 ? [0, 0, 3] : digit < 7 ? [1, 3, 4] : [2, 7, 3];
  return [0.5 + (digit - first - (count - 1) / 2) * 0.205, 0.22 + row * 0.28];
}

class Painter {
  private readonly thin: number;
  private readonly thick: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly scene: Scene,
    private readonly palette: Palette,
    /** Pixels to a cell. */
    private readonly unit: number,
  ) {
    this.thin = Math.max(1, Math.round(unit / 64));
    this.thick = Math.max(2, Math.round(unit / 26));
  }

  paint(): void {
    const { cells, sums, columns } = this.scene;
    const { origin, sumsTop, sumsHeight } = geometryOf(this.scene);
    const cellBox = (cell: number): Box =>
      this.box(origin + (cell % columns), origin + Math.floor(cell / columns), 1, 1);
    for (const [cell, look] of cells.entries()) this.background(cellBox(cell), look);
    this.lines(origin);
    for (const [cell, look] of cells.entries()) this.cell(cellBox(cell), look);
    for (const [column, look] of sums?.entries() ?? []) {
      this.sum(this.box(origin + column + 0.04, sumsTop, 0.92, sumsHeight), look);
    }
    if (this.scene.coordinates) this.coordinates(origin);
  }

  private box(left: number, top: number, width: number, height: number): Box {
    const snap = (cells: number): number => Math.round(cells * this.unit);
    const [x, y] = [snap(left), snap(top)];
    return { x, y, width: snap(left + width) - x, height: snap(top + height) - y };
  }

  private fill({ x, y, width, height }: Box, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, width, height);
  }

  private text(
    text: string | number,
    x: number,
    y: number,
    size: number,
    weight: number,
    colour: string,
  ): void {
    const pixels = size * this.unit;
    this.pen.font = `${weight} ${pixels.toFixed(1)}px ${SANS}`;
    this.pen.textAlign = "center";
    this.pen.fillStyle = colour;
    // Digits are about 0.72 em tall, and look centred by that and not by the font's box.
    this.pen.fillText(String(text), x, Math.round(y + pixels * 0.36));
  }

  private stroke(colour: string, width: number, trace: () => void): void {
    this.pen.beginPath();
    trace();
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  private background(box: Box, { fill, heat }: CellLook): void {
    this.fill(box, this.palette[fill ?? "cell"]);
    if (!heat || fill) return;
    this.pen.globalAlpha = 0.75 * heat;
    this.fill(box, this.palette.heat);
    this.pen.globalAlpha = 1;
  }

  private lines(origin: number): void {
    const { rows, columns, kind } = this.scene;
    const grid = this.box(origin, origin, columns, rows);
    for (const heavy of [false, true]) {
      const [weight, colour] = heavy ? [this.thick, this.palette.heavyLine] : [this.thin, this.palette.line];
      const half = Math.floor(weight / 2);
      const places = (count: number): number[] =>
        Array.from({ length: count + 1 }, (_, line) => line)
          .filter((line) => heavy === (line % (kind === "sudoku" ? 3 : count) === 0))
          .map((line) => Math.round((origin + line) * this.unit) - half);
      for (const y of places(rows))
        this.fill({ x: grid.x - half, y, width: grid.width + weight, height: weight }, colour);
      for (const x of places(columns))
        this.fill({ x, y: grid.y, width: weight, height: grid.height }, colour);
    }
  }

  private cell(box: Box, look: CellLook): void {
    const { digit = null, given, clash } = look;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (digit === null) {
      this.smallDigits(box, look);
    } else {
      const colour = clash ? this.palette.clash : given ? this.palette.given : this.palette.filled;
      this.text(digit, x, y, 0.56, given ? 700 : 400, colour);
      if (clash)
        this.stroke(colour, this.thick * 0.75, () => this.pen.arc(x, y, this.unit * 0.38, 0, 2 * Math.PI));
    }
    this.marks(box, look);
  }

  private smallDigits(box: Box, { candidates = [], struck = [], ringed = [] }: CellLook): void {
    const reach = this.unit * 0.11;
    for (const digit of new Set([...candidates, ...struck, ...ringed])) {
      const [across, down] = smallPlace(this.scene, digit);
      const [x, y] = [box.x + across * box.width, box.y + down * box.height];
      const [isStruck, isRinged] = [struck.includes(digit), ringed.includes(digit)];
      const colour = isStruck ? this.palette.clash : isRinged ? this.palette.accent : this.palette.small;
      this.text(
        digit,
        x,
        y,
        this.scene.kind === "sudoku" ? 0.27 : 0.255,
        isStruck || isRinged ? 700 : 500,
        colour,
      );
      if (isRinged) this.stroke(colour, this.thin, () => this.pen.arc(x, y, reach * 1.4, 0, 2 * Math.PI));
      if (!isStruck) continue;
      this.stroke(colour, this.thin * 1.4, () => {
        this.pen.moveTo(x - reach, y + reach);
        this.pen.lineTo(x + reach, y - reach);
      });
    }
  }

  private sum(box: Box, look: SumLook): void {
    const { sum, note, fill, clash } = look;
    const x = box.x + box.width / 2;
    this.pen.beginPath();
    this.pen.roundRect(box.x, box.y, box.width, box.height, this.unit * 0.1);
    this.pen.fillStyle = this.palette[fill && fill !== "related" ? fill : "sumCell"];
    this.pen.fill();
    this.text(
      sum ?? "",
      x,
      box.y + this.unit * 0.43,
      0.45,
      700,
      clash ? this.palette.clash : this.palette.given,
    );
    if (note)
      this.text(
        note,
        x,
        box.y + this.unit * 0.92,
        0.32,
        500,
        clash ? this.palette.clash : this.palette.small,
      );
    this.marks(box, look);
  }

  private marks({ x, y, width, height }: Box, { frame, clash }: CellLook | SumLook): void {
    if (clash) {
      const side = this.unit * 0.27;
      this.pen.fillStyle = this.palette.clash;
      this.pen.fill(new Path2D(`M${x + width - side} ${y}h${side}v${side}z`));
    }
    if (!frame) return;
    const weight = frame === "dashed" ? this.thick : Math.round(this.thick * 1.3);
    this.pen.setLineDash(frame === "dashed" ? [this.unit / 8, this.unit / 12] : []);
    this.stroke(frame === "bad" ? this.palette.clash : this.palette.accent, weight, () =>
      this.pen.rect(x + weight / 2, y + weight / 2, width - weight, height - weight),
    );
    this.pen.setLineDash([]);
  }

  private coordinates(origin: number): void {
    const label = (index: number, x: number, y: number): void =>
      this.text(index + 1, x * this.unit, y * this.unit, 0.26, 500, this.palette.small);
    for (let column = 0; column < this.scene.columns; column++)
      label(column, origin + column + 0.5, origin * 0.45);
    for (let row = 0; row < this.scene.rows; row++) label(row, origin * 0.45, origin + row + 0.5);
  }
}

/** Draws a scene on a canvas, `width` device pixels wide. */
export function paint(canvas: HTMLCanvasElement, scene: Scene, palette: Palette, width: number): void {
  const geometry = geometryOf(scene);
  const unit = width / geometry.width;
  canvas.width = width;
  canvas.height = Math.round(geometry.height * unit);
  const pen = canvas.getContext("2d");
  if (pen) new Painter(pen, scene, palette, unit).paint();
}

/** A scene on white, for saving. */
export function picture(scene: Scene, width = 1200): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  paint(canvas, scene, PAPER, width);
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = PAPER.cell;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  return canvas;
}
