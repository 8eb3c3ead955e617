// What lies over the sheet: the units, the selection, the brush and the line being drawn.
import { classes, svg } from "../base/dom.js";
import { token } from "../base/token.js";
import { clamp } from "../maps/geometry.js";
import { marksOf, unitsOf } from "./marks.js";

const circle = ([cx, cy], r, look) => svg("circle", { cx, cy, r, class: look });

export class Overlay {
  constructor(root, camera, editor, activeTool) {
    Object.assign(this, { camera, editor, game: editor.game, activeTool, marks: svg("g"), units: svg("g") });
    this.world = root.appendChild(svg("g", {}, this.marks, this.units));
  }

  update() {
    const { editor, camera, activeTool } = this;
    this.world.setAttribute("transform", camera.matrix.toString());
    const border = (by, look) =>
      svg("rect", { class: look, x: -by, y: -by, width: camera.width + 2 * by, height: camera.height + 2 * by });
    this.marks.replaceChildren(
      border(0, "neatline"),
      border(4 / camera.zoom, "neatline outer"),
      ...marksOf(editor, activeTool).map((mark) => this.#mark(mark)),
    );
    const units = unitsOf(editor, activeTool);
    // Glyphs come from another file, and would flicker if they were made afresh on every frame.
    const snapshot = JSON.stringify([units, camera.angle, camera.zoom]);
    if (snapshot !== this.snapshot) this.units.replaceChildren(...units.map((unit) => this.#unit(unit)));
    this.snapshot = snapshot;
  }

  #mark({ look, points, width, point, radius, pixels }) {
    if (points) return svg("polyline", { class: look, points: points.join(" "), "stroke-width": width });
    return circle(point, radius ?? pixels / this.camera.zoom, look);
  }

  #unit({ side, stack: { unit, place }, selected, stranded }) {
    const { camera, game } = this;
    const size = clamp(24 / camera.zoom, 12, 34);
    const badge = token(game.slug, side, game.units[unit].glyph);
    const [behind, turn] = [size / 2 + 5, -place.facing - camera.angle];
    const upright = `translate(0 ${behind}) rotate(${turn}) scale(${size / 52}) translate(-26 -26)`;
    return svg(
      "g",
      {
        class: classes("body", side, { selected, stranded }),
        transform: `translate(${place.x} ${place.y}) rotate(${place.facing})`,
      },
      (selected || stranded) && circle([0, size / 3], 18 + size / 2, stranded ? "warned" : "picked"),
      svg("path", { class: "ranks", d: "M-21 -5H-6L0 -14L6 -5H21V5H-21Z" }),
      svg("path", { class: "files", d: "M-18 -2H19M-18 2H19" }),
      svg("g", { transform: upright }, svg("svg", { width: 52, height: 52 }, badge)),
    );
  }
}
