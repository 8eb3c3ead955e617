// The war's ground: its survey sheet, with the fertile land, the outcrops and the seams marked on it.
import { el } from "../../../base/dom.js";
import { CELL } from "../../../maps/land.js";
import { BEYOND, mapGround } from "../map.js";
import { letter, placed } from "../pen.js";
import { drawVeils } from "../sky.js";
import { scatter } from "../terms.js";
import { drawDeposit } from "./building-art.js";

const FERTILE = "f";
const NAMES = { outcrop: "Iron outcrop", seam: "Coal seam" };
const NAMED_FROM = 1.7; // pixels a pace, in 3-D

/** A pixel for each cell. `colourOf` takes the cell's letter, and gives red, green, blue and alpha. */
export function cellPicture(rows, colourOf) {
  const picture = el("canvas", { width: rows[0].length, height: rows.length });
  const image = new ImageData(picture.width, picture.height);
  [...rows.join("")].forEach((cell, at) => image.data.set(colourOf(cell), 4 * at));
  picture.getContext("2d").putImageData(image, 0, 0);
  return picture;
}

function tuftsOn(fertile) {
  const tufts = new Path2D();
  fertile.forEach((cells, row) =>
    [...cells].forEach((cell, column) => {
      if (cell !== FERTILE || scatter(row, column) > 0.16) return;
      const [x, y] = [(column + scatter(column, row)) * CELL, (row + 0.5) * CELL];
      for (const lean of [-1.5, 0, 1.5]) {
        tufts.moveTo(x + lean / 3, y);
        tufts.lineTo(x + lean, y - (lean ? 1.8 : 2.6));
      }
    }),
  );
  return tufts;
}

export function warGround(sheet, { fertile, deposits }) {
  const survey = mapGround(sheet, { depots: [] });
  const [green, tufts] = [cellPicture(fertile, (cell) => [96, 160, 56, cell === FERTILE ? 46 : 0]), tuftsOn(fertile)];
  return {
    paint(pen, bounds, scale) {
      survey.paint(pen, bounds, scale);
      pen.drawImage(green, 0, 0, sheet.width, sheet.height);
      Object.assign(pen, { strokeStyle: "#4d7a3488", lineWidth: 0.45 }).stroke(tufts);
      for (const deposit of deposits) {
        placed(pen, deposit, () => drawDeposit(pen, deposit));
        if (scale >= 0.5)
          letter(pen, NAMES[deposit.kind], { x: deposit.x, y: deposit.y - deposit.radius - 8 / scale }, scale);
      }
    },
    /** What 3-D has no model for. The wash is unlit, so it fades with the `daylight`, and it spares the `buildings`. */
    drape(pen, camera, scale, daylight, buildings) {
      pen.save();
      pen.beginPath();
      pen.rect(0, 0, sheet.width, sheet.height);
      for (const { x, y } of buildings) pen.rect(x - 15, y - 15, 30, 30);
      pen.clip("evenodd");
      pen.globalAlpha = (sheet.map.season === "winter" ? 0.35 : 0.7) * daylight;
      pen.drawImage(green, 0, 0, sheet.width, sheet.height);
      pen.restore();
      for (const deposit of deposits.filter((each) => camera.toScreen(each).scale >= NAMED_FROM))
        letter(pen, NAMES[deposit.kind], { ...deposit, up: 24 }, scale);
    },
    sketch(pen, bounds) {
      drawVeils(pen, bounds, [BEYOND]);
      pen.drawImage(sheet.canvas, 0, 0, sheet.width, sheet.height);
    },
  };
}
