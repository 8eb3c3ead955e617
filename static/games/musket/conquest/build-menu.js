// The build menu, and placing what is chosen from it.
import { el } from "../../../base/dom.js";
import { CELL } from "../../../maps/land.js";
import { fill, stroke } from "../pen.js";
import { setText } from "../hud.js";
import { gapBetween } from "../terms.js";
import { button, hide, priceTag } from "./parts.js";
import { drawBuilding, portrait } from "./pictures.js";
import { drawTag } from "./signs.js";

const FREE = "a"; // in the server's rows of letters, each of which stands for a reason
const ASK_EVERY_MS = 1000;
const SNAP_PIXELS = 18;

/** Where one kind of building may stand. */
class Sites {
  free = [];
  area = new Path2D();
  edge = new Path2D();

  constructor({ cells, reasons }) {
    Object.assign(this, { cells, reasons });
    const isFree = (row, column) => cells[row]?.[column] === FREE;
    cells.forEach((letters, row) => {
      const [top, bottom] = [row * CELL, (row + 1) * CELL];
      for (const { index, 0: run } of letters.matchAll(new RegExp(`${FREE}+`, "g"))) {
        this.area.rect(index * CELL, top, run.length * CELL, CELL);
        for (const column of [index, index + run.length]) this.#border(column * CELL, top, column * CELL, bottom);
        for (let column = index; column < index + run.length; column++) {
          this.free.push({ x: (column + 0.5) * CELL, y: top + CELL / 2 });
          for (const [next, y] of [
            [row - 1, top],
            [row + 1, bottom],
          ])
            if (!isFree(next, column)) this.#border(column * CELL, y, (column + 1) * CELL, y);
        }
      }
    });
  }

  #border(x, y, toX, toY) {
    this.edge.moveTo(x, y);
    this.edge.lineTo(toX, toY);
  }

  nearest(point) {
    return this.free.reduce(
      (best, site) => (best && gapBetween(best, point) <= gapBetween(site, point) ? best : site),
      null,
    );
  }

  /** The site that is meant by pointing there, or else why there is none. */
  meant(point, slack) {
    const site = this.nearest(point);
    if (site && gapBetween(site, point) <= Math.max(CELL * 0.71, slack)) return { site };
    const cell = this.cells[Math.floor(point.y / CELL)]?.[Math.floor(point.x / CELL)];
    return { reason: cell ? this.reasons[cell.charCodeAt(0) - FREE.charCodeAt(0)] : "That place is off the map." };
  }
}

export class BuildMenu {
  row = null; // what is being placed
  onChange = () => {};
  #sites = null;
  #askedAt = 0;
  #whenKnown = []; // what waits for the sites
  #hovered = null;
  #words = el("span");
  #items;

  constructor(war, field, controls, onBegin) {
    Object.assign(this, { war, field, controls, onBegin });
    this.#items = war.rows.filter(({ kind }) => kind === "building").map((row) => this.#item(row));
    this.element = el(
      "div",
      { class: "build-menu" },
      this.#items.map(({ node }) => node),
    );
    this.nearest = button(
      { class: "button primary", id: "nearest-site" },
      (event) => this.#withSites(() => this.#buildNearest(event)),
      "Nearest good site",
    );
    this.banner = el(
      "div",
      { class: "placing", hidden: true },
      el("p", { role: "status" }, this.#words),
      this.nearest,
      button({}, () => this.cancel(), "Cancel"),
    );
  }

  #item(row) {
    const [price, lack] = [priceTag(this.war, row), el("small", { class: "lack" })];
    const words = [
      el("b", {}, row.name),
      " ",
      price.node,
      el("small", { class: "gives" }, this.war.gives(row)),
      " ",
      lack,
    ];
    const about = { class: "build-item", "data-builds": row.slug, "aria-pressed": "false" };
    return {
      row,
      price,
      lack,
      node: button(
        about,
        () => (this.row === row ? this.cancel() : this.begin(row)),
        portrait(this.war, row.slug),
        ...words,
      ),
    };
  }

  begin(row) {
    this.onBegin();
    [this.row, this.#sites, this.#whenKnown] = [row, null, [() => this.#bringIntoView()]];
    this.#ask();
    this.show();
    this.nearest.focus({ preventScroll: true });
  }

  cancel() {
    if (!this.row) return;
    if (this.banner.contains(document.activeElement))
      this.#items.find(({ row }) => row === this.row).node.focus({ preventScroll: true });
    [this.row, this.#sites, this.#whenKnown] = [null, null, []];
    this.show();
  }

  /** After each report. */
  show() {
    const { realm, rules } = this.war;
    for (const { row, price, lack, node } of this.#items) {
      const lacking = this.war.shortfall(row);
      price.show();
      const full = row.houses > 0 && realm.housing >= rules.populationCap;
      setText(lack, lacking ? `Short of ${lacking}` : full ? `Adds no room: ${rules.populationCap} is the limit` : "");
      if (node.ariaPressed !== String(row === this.row)) node.ariaPressed = row === this.row;
    }
    hide(this.banner, !this.row);
    this.field.redraw();
    this.onChange();
    if (!this.row) return;
    const lacking = this.war.shortfall(this.row);
    const advice =
      this.#sites?.free.length === 0
        ? "there is nowhere for it just now"
        : lacking
          ? `you are short of ${lacking}`
          : "choose a place on the bright ground";
    setText(this.#words, `${this.row.name}: ${advice}.`);
    if (performance.now() - this.#askedAt > ASK_EVERY_MS) this.#ask();
  }

  answer(sites) {
    if (sites.what !== this.row?.slug) return;
    this.#sites = new Sites(sites);
    for (const act of this.#whenKnown.splice(0)) if (this.#sites) act();
    this.show();
  }

  hover(point) {
    this.#hovered = point;
    if (this.row) this.field.redraw();
  }

  tap(place, event) {
    this.#withSites(() => {
      const { site, reason } = this.#sites.meant(place, SNAP_PIXELS / this.field.camera.scale);
      if (site) this.#build(site, event);
      else this.controls.refuse(reason);
    });
  }

  #ask() {
    this.#askedAt = performance.now();
    this.controls.connection.send({ ask: { sites: this.row.slug } });
  }

  #withSites(act) {
    if (!this.controls.connection.isOpen) this.controls.refuseUnsent();
    else if (this.#sites) act();
    else this.#whenKnown.push(act);
  }

  /** When the connection drops, since an order is never kept for later. */
  forgetWaiting() {
    this.#whenKnown = [];
  }

  #bringIntoView() {
    const { camera } = this.field;
    const site = this.#sites.nearest(this.war.village);
    if (site && !this.#sites.free.some((each) => camera.shows(each, -70))) camera.lookAt(site);
  }

  #buildNearest(event) {
    const site = this.#sites.nearest(this.war.village);
    if (!site) return this.controls.refuse("There is nowhere for it just now.");
    if (!this.field.camera.shows(site, -30)) this.field.camera.lookAt(site);
    this.#build(site, event);
  }

  /** With Shift, another of the same follows. */
  #build(site, { shiftKey }) {
    const lacking = this.war.shortfall(this.row);
    if (lacking) return this.controls.refuse(`You are short of ${lacking}.`);
    this.controls.give({ kind: "build", what: this.row.slug, ...site });
    if (!shiftKey) return this.cancel();
    this.#sites = null;
    this.#ask();
  }

  drawShade(pen, scale) {
    if (!this.#sites) return;
    const { left, top, right, bottom } = this.field.camera.bounds();
    const rest = new Path2D(this.#sites.area);
    rest.rect(left, top, right - left, bottom - top);
    Object.assign(pen, { fillStyle: "#22252f3c" }).fill(rest, "evenodd");
    Object.assign(pen, { fillStyle: "#eaffc044" }).fill(this.#sites.area);
    Object.assign(pen, { strokeStyle: "#f8ffe0", lineWidth: 1.5 / scale }).stroke(this.#sites.edge);
  }

  /** What would be built at the pointer and in what `place`, with the `reason` if it may not. Null if nothing would. */
  get ghost() {
    const { camera } = this.field;
    const pointed = this.#sites && this.#hovered && camera.toWorld(this.#hovered);
    if (!pointed) return null;
    const { site, reason } = this.#sites.meant(pointed, SNAP_PIXELS / camera.scale);
    return { row: this.row.slug, place: site ?? pointed, reason };
  }

  drawGhost(pen, scale) {
    const [{ camera }, { ghost }] = [this.field, this];
    if (!ghost) return;
    const { row, place, reason } = ghost;
    pen.beginPath();
    pen.roundRect(place.x - 17, place.y - 17, 34, 34, 4);
    fill(pen, reason ? "#a5250f55" : "#fffaf066");
    stroke(pen, reason ? "#a5250f" : "#1b6638", 2 / scale);
    pen.globalAlpha = reason ? 0.45 : 0.9;
    if (!pen.standUp) drawBuilding(pen, this.war, { ...place, row, side: this.war.side });
    pen.globalAlpha = 1;
    if (!reason) return;
    const room = Math.min(camera.width / 2, reason.length * 3.6);
    const { x } = camera.toScreen(place);
    drawTag(pen, reason, place, scale, Math.min(camera.width - room, Math.max(room, x)) - x);
  }
}
