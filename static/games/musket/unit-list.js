// The player's bodies and the enemies in sight, as lists: all that the field shows, without it.
import { SIDES, el, icon } from "../../base/dom.js";
import { whereFrom } from "./aims.js";
import { centreOf } from "./orders.js";
import { setText } from "./hud.js";
import { Status, activity, isSameBody, statusNote } from "./terms.js";

/**
 * `choose(ids, wanted)` adds to the selection or takes from it, and `inspect(id)` shows a card.
 * A spectator's `side` is null, and has the two armies listed under their `names`.
 */
export function unitList(side, { choose, inspect, names }) {
  const first = side ?? 0;
  const [own, enemies] = [el("div", { class: "unit-chips" }), el("div", { class: "unit-chips" })];
  const nobody = el("p", { class: "muted" }, "Nobody");
  const all = el("button", { class: "button quiet", type: "button", title: "Select all, or none (Shift+E)" }, "All");
  const list = (title, look, ...parts) =>
    el("div", { class: look, role: "group", "aria-label": title }, el("span", { class: "caption" }, title), parts);
  const element = el(
    "div",
    { class: "unit-list" },
    side === null ? list(names[0], SIDES[0], own) : list("Your troops", SIDES[side], own, all),
    list(side === null ? names[1] : "In sight", SIDES[1 - first], enemies, nobody),
  );
  const entries = new Map();

  all.addEventListener("click", () => {
    const boxes = [...own.querySelectorAll("input:enabled")];
    choose(
      boxes.map(({ value }) => Number(value)),
      !boxes.every(({ checked }) => checked),
    );
  });

  function entryFor(body) {
    const [note, more] = [el("small"), el("span", { class: "unseen" })];
    if (body.side !== side) {
      const node = el("button", { class: "chip", type: "button" }, body.label, note, more);
      node.addEventListener("click", () => inspect(body.id));
      return { node, note, more, listedFor: body };
    }
    const box = el("input", { type: "checkbox", value: body.id });
    box.addEventListener("change", () => choose([body.id], box.checked));
    return {
      node: el("label", { class: "chip" }, box, icon("check"), body.label, note, more),
      note,
      more,
      box,
      listedFor: body,
    };
  }

  function show(bodies, selected) {
    for (const [id, { node, listedFor }] of entries) {
      if (bodies.some((body) => body.id === id && body.side === listedFor.side && isSameBody(body, listedFor)))
        continue;
      node.remove();
      entries.delete(id);
    }
    const ours = bodies.filter((body) => body.side === side);
    const chosen = ours.filter(({ id }) => selected.has(id));
    const centre = centreOf(chosen.length ? chosen : ours);
    for (const body of bodies) {
      if (!entries.has(body.id))
        (body.side === first ? own : enemies).append(entries.set(body.id, entryFor(body)).get(body.id).node);
      const { note, more, box } = entries.get(body.id);
      // In a war most companies lie in camp, and their strength matters more.
      setText(
        note,
        body.company && (body.status === Status.CAMPED || !statusNote(body)) ? String(body.men) : statusNote(body),
      );
      setText(
        more,
        `, ${body.men} men. ${activity(body)}.${box || !ours.length ? "" : ` ${whereFrom(centre, body)}.`}`,
      );
      if (box) Object.assign(box, { checked: selected.has(body.id), disabled: body.status === Status.GONE });
    }
    nobody.hidden = bodies.some((body) => body.side !== first);
  }
  return { element, show };
}
