// The panels beside the map: what is selected, the two armies and the settings.
import { byId, classes, el, SIDES } from "../base/dom.js";
import { token } from "../base/token.js";
import { extent } from "../maps/land.js";
import { objectionTo, pointOf } from "./armies.js";
import { showError, fillIn, fillOptions, labelOf, listKinds, valueOf } from "./controls.js";
import { NotAllowed } from "./document.js";
import { selectedShape } from "./reshaping.js";
import { isUnit, placeOf, putDown } from "./selection.js";

const TYPED_IN = ".panel input, .title";
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export class Panels {
  idle = {}; // the options that do not apply, as the server last said

  constructor({ doc, game }) {
    Object.assign(this, { doc, game });
    const { width, height } = extent(doc.map);
    document.querySelector('[name="place.x"]').dataset.most = width;
    document.querySelector('[name="place.y"]').dataset.most = height;
    listKinds(document.querySelector('[name="item.unit"]'), game.units);
    document.addEventListener("input", ({ target }) => this.#edit(target));
    document.addEventListener("focusout", ({ target }) => target.matches(TYPED_IN) && this.#leave(target));
    doc.on("changed", () => this.update());
    doc.on("selected", () => this.#reset());
    this.#reset();
  }

  /** Puts the keyboard in the selected village's name, or what is typed next would work the map. */
  askForName() {
    const input = document.querySelector('[name="item.name"]');
    input.focus();
    input.select();
    input.dataset.untouched = "";
  }

  #reset() {
    for (const input of document.querySelectorAll(".panel .control:has(.error:not(:empty)) input")) showError(input);
    this.update(true);
  }

  /** A refused box goes back to the value that is saved, and says so. */
  #leave(input) {
    const why = input.ariaInvalid && input.closest(".control").querySelector(".error").textContent;
    delete input.dataset.untouched;
    this.doc.endGroup();
    this.update(true);
    if (!why) return;
    showError(input, `${why} It stays ${input.value || "as usual"}.`, false);
    this.doc.leaveOut("");
  }

  /** `afresh` also puts back whatever was typed and refused. */
  update(afresh = false) {
    const { doc, game, idle } = this;
    for (const key of ["name", "country", "season", "farmed"]) fillIn(`map.${key}`, doc.map[key], afresh);
    document.title = `${doc.map.name} · Sandtable`;
    byId("farmed").hidden = !doc.map.fields.length;
    fillOptions("field", game.options.field, doc.battle.field, idle.field ?? [], afresh);
    for (const side of SIDES) {
      fillOptions(side, game.options.side, doc.battle[side].options, idle[side] ?? [], afresh);
      this.#roster(side);
    }
    byId("inspector").hidden = !doc.selection;
    if (doc.selection) this.#inspect(afresh);
  }

  #roster(side) {
    const { doc, game } = this;
    const { stacks } = doc.battle[side];
    const roster = byId(`${side}-roster`);
    byId(`${side}-count`).textContent = `${stacks.length} of ${game.maxUnits}`;
    // The buttons stay while they can, so that the focus does.
    const kinds = stacks.map(({ unit }) => unit).join();
    if (roster.dataset.kinds !== kinds)
      roster.replaceChildren(...stacks.map(({ unit }, index) => this.#rosterButton(side, unit, index)));
    roster.dataset.kinds = kinds;
    stacks.forEach((stack, index) => {
      roster.children[index].ariaPressed = stack === doc.selected;
      roster.children[index].classList.toggle("stranded", !!objectionTo(doc.map, pointOf(stack.place)));
    });
  }

  #rosterButton(side, unit, index) {
    const { name, glyph } = this.game.units[unit];
    const button = el(
      "button",
      { type: "button", title: name, "aria-label": `${capitalised(side)} ${index + 1}: ${name}` },
      token(this.game.slug, side, glyph),
    );
    button.addEventListener("click", () => this.doc.select({ list: side, index }));
    return button;
  }

  #inspect(afresh) {
    const { doc, game } = this;
    const { selection, selected } = doc;
    const unit = isUnit(selection);
    const sort = unit ? "unit" : (selected.kind ?? selection.list);
    byId("inspector").className = classes("card panel", { [selection.list]: unit });
    byId("inspected").textContent = capitalised(
      unit ? `${selection.list} ${selection.index + 1}` : (selected.kind ?? "village"),
    );
    byId("stranded").textContent = unit ? objectionTo(doc.map, pointOf(selected.place)) : "";
    for (const part of document.querySelectorAll("[data-of]")) part.hidden = !part.dataset.of.split(" ").includes(sort);
    this.#points();
    for (const key of ["unit", "name", "radius", "width"]) fillIn(`item.${key}`, selected[key], afresh);
    for (const key of ["x", "y", "facing"]) fillIn(`place.${key}`, placeOf(selected)[key], afresh);
    if (unit)
      fillOptions(
        "unit",
        game.options.stack,
        selected.options,
        this.idle[`${selection.list}.stacks.${selection.index}`] ?? [],
        afresh,
      );
  }

  #points() {
    const [shape, part] = [selectedShape(this.doc), byId("points")];
    if (!part) return; // on another's map
    part.hidden = !shape;
    if (!shape) return;
    const [{ handle }, count] = [this.doc.selection, shape.handles.length];
    part.querySelector("p").textContent =
      handle === null ? `With Select, drag it or any of its ${count} points.` : `Point ${handle + 1} of ${count}`;
    part.querySelector('[data-do="remove-point"]').disabled = handle === null;
  }

  #edit(input) {
    const [prefix, key] = input.name.split(".");
    const [holder, declarations] = this.#holderOf(prefix) ?? [];
    if (!holder) return;
    delete input.dataset.untouched;
    try {
      holder[key] = valueOf(input, declarations?.[key]);
      if (key === "unit") delete holder.stats; // they were the old kind's
      if (prefix === "place" && key !== "facing") putDown(this.doc, input);
      else this.doc.commit(input.matches('select, [type="checkbox"], [type="radio"]') ? null : input);
      showError(input);
      this.doc.leaveOut("");
    } catch (error) {
      if (!(error instanceof NotAllowed)) throw error;
      this.doc.takeBack(input); // or 1500 would leave the 150 that was typed on the way
      showError(input, error.message);
      this.doc.leaveOut(`check ${labelOf(input)}`);
    }
  }

  /** The object that a control's prefix stands for, and the declarations of its keys. */
  #holderOf(prefix) {
    const { map, battle, selected } = this.doc;
    const { options } = this.game;
    if (SIDES.includes(prefix)) return [battle[prefix].options, options.side];
    const ofSelected = selected && {
      item: [selected],
      place: [placeOf(selected)],
      unit: [selected.options, options.stack],
    };
    return { map: [map], field: [battle.field, options.field], ...ofSelected }[prefix];
  }
}
