// Draws a map top-down as a survey sheet.
import { grown, joined, overlap } from "./geometry.js";
import { extent } from "./land.js";
import { drawFields, drawPaper } from "./sheet/farmland.js";
import { drawLettering, letteringOf } from "./sheet/lettering.js";
import { Marks } from "./sheet/marks.js";
import { drawCliffs, drawRelief } from "./sheet/relief.js";
import { Scene } from "./sheet/scene.js";
import { drawTrees, drawWoodFloor } from "./sheet/trees.js";
import { drawGreens, drawHouses } from "./sheet/villages.js";
import { drawCrossings, drawMeadows, drawWater } from "./sheet/water.js";
import { drawBarriers, drawRoads } from "./sheet/ways.js";

const LAYERS = [
  drawPaper,
  drawFields,
  drawMeadows,
  drawGreens,
  drawWoodFloor,
  drawRelief,
  drawCliffs,
  drawBarriers,
  drawRoads,
  drawWater,
  drawCrossings,
  drawTrees,
  drawHouses,
  drawLettering,
];
const SPILL = 40; // how far a change shows beyond itself, in shading, banks and shadows

export class Sheet {
  #marks = new Marks();

  /** `scale` is canvas pixels a pace. Change `map`, or put in another of the same size, then `redraw`. */
  constructor(map, { scale = 2 } = {}) {
    Object.assign(this, { map, scale }, extent(map));
    this.canvas = document.createElement("canvas");
    this.canvas.width = Math.round(this.width * scale);
    this.canvas.height = Math.round(this.height * scale);
    this.redraw();
  }

  /** Redraws what a change inside `box` ({left, top, right, bottom}, in paces) can alter, or everything. */
  redraw(box) {
    const whole = { left: 0, top: 0, right: this.width, bottom: this.height };
    const scene = new Scene(this.map, this.canvas.getContext("2d", { alpha: false }), this.scale);
    scene.lettering = letteringOf(scene);
    const moved = this.#marks.moved([...scene.lettering, ...scene.houses, ...scene.spans]);
    const changed = box ? grown(box, SPILL) : whole;
    const near = moved.filter((mark) => overlap(mark, changed));
    this.#paint(scene, joined([changed, ...near]));
    if (box) for (const mark of moved) if (!near.includes(mark)) this.#paint(scene, mark);
  }

  /** Draws a part afresh with another pen, which draws in paces, for a view too near for the picture. */
  drawOn(pen, box) {
    const scene = new Scene(this.map, pen, this.scale);
    scene.lettering = letteringOf(scene);
    const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)];
    const [right, bottom] = [Math.min(this.width, box.right), Math.min(this.height, box.bottom)];
    if (right <= left || bottom <= top) return;
    scene.box = { left, top, right, bottom };
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.lineJoin = pen.lineCap = "round";
    for (const draw of LAYERS) draw(scene);
    pen.restore();
  }

  #paint(scene, box) {
    const { scale, canvas } = this;
    const { pen } = scene;
    // On whole pixels, or the edge would show as a seam.
    const [left, top] = [box.left, box.top].map((edge) => Math.max(0, Math.floor(edge * scale)));
    const right = Math.min(canvas.width, Math.ceil(box.right * scale));
    const bottom = Math.min(canvas.height, Math.ceil(box.bottom * scale));
    if (right <= left || bottom <= top) return;
    scene.box = { left: left / scale, top: top / scale, right: right / scale, bottom: bottom / scale };
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.scale(scale, scale);
    pen.lineJoin = pen.lineCap = "round";
    for (const draw of LAYERS) draw(scene);
    pen.restore();
  }
}
