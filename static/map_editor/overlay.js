// What lies over the sheet: the units, the selection, the brush and the line being drawn.
import { classes, SIDES, svg } from "../base/dom.js";
import { token } from "../base/token.js";
import { clamp } from "../maps/geometry.js";
import { CROSSING_WIDTHS } from "../maps/land.js";
import { objectionTo, pointOf } from "./armies.js";

const polyline = (points, attributes) => svg("polyline", { points: points.join(" "), ...attributes });
const circle = ([cx, cy], r, look) => svg("circle", { cx, cy, r, class: look });

export class Overlay {
  constructor(root, { doc, camera, choices, game }, activeTool) {
    Object.assign(this, { doc, camera, choices, game, activeTool, marks: svg("g"), units: svg("g") });
    this.world = root.appendChild(svg("g", {}, this.marks, this.units));
  }

  update() {
    const { doc, camera, activeTool } = this;
    this.world.setAttribute("transform", camera.matrix.toString());
    const border = (by, look) =>
      svg("rect", { class: look, x: -by, y: -by, width: camera.width + 2 * by, height: camera.height + 2 * by });
    this.marks.replaceChildren(
      border(0, "neatline"),
      border(4 / camera.zoom, "neatline outer"),
      ...this.#selection(),
      ...this.#tool(),
    );
    const units = SIDES.flatMap((side) =>
      doc.battle[side].stacks.map((stack) => ({
        side,
        stack,
        selected: stack === doc.selected,
        stranded: !!objectionTo(doc.map, pointOf(stack.place)),
      })),
    );
    if (activeTool.tool.ghost) units.push(activeTool.tool.ghost);
    // Glyphs come from another file, and would flicker if they were made afresh on every frame.
    const snapshot = JSON.stringify([units, camera.angle, camera.zoom]);
    if (snapshot !== this.snapshot) this.units.replaceChildren(...units.map((unit) => this.#unit(unit)));
    this.snapshot = snapshot;
  }

  #selection() {
    const { selection, selected } = this.doc;
    if (!selection || selected.place) return [];
    if (selection.list === "lines")
      return [polyline(selected.points, { class: "picked-line", "stroke-width": (selected.width ?? 8) + 6 })];
    return [circle(pointOf(selected), selected.radius ?? CROSSING_WIDTHS[selected.kind] / 2 + 18, "picked")];
  }

  #tool() {
    const { tool, point } = this.activeTool;
    if (tool.brush && point) return [circle(point, this.choices.brush, "brush")];
    if (tool.grips) return tool.grips.map((grip) => this.#grip(grip));
    if (!tool.points?.length) return [];
    const { kind, points, width } = tool.shape(point);
    const vertices = tool.points.map((vertex) => circle(vertex, 4 / this.camera.zoom, "vertex"));
    return [polyline(points, { class: `draft ${kind}`, "stroke-width": width ?? 5 }), ...vertices];
  }

  #grip({ point, chosen, after }) {
    const spare = after !== undefined;
    return circle(point, (spare ? 4 : 6) / this.camera.zoom, classes("vertex", { chosen, spare }));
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
