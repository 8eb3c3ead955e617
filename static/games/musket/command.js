// Commanding one side: joins the field, the lists, the card and the orders round one selection.
import { el } from "../../js/dom.js";
import { Sheet } from "../../js/maps/sheet.js";
import { bodyCard } from "./card.js";
import { Desk } from "./desk.js";
import { Field } from "./field.js";
import { steerByKey } from "./gestures.js";
import { helpText } from "./help.js";
import { musterRoll } from "./muster.js";
import { FORMATIONS, ORDERS } from "./orders.js";
import { watchPointing } from "./pointing.js";
import { mountSheet, setText } from "./sheet.js";
import { Status } from "./terms.js";
import { Track } from "./track.js";

const SLACK = 1.15; // the clock runs a little behind, so that a late tick does not halt it
const LONGEST_GLIDE = 12; // ticks

export default function mount(places, { side, field: conditions, columns, laying, map }, { give, refuse }) {
  const [field, track, card] = [new Field(), new Track(columns), bodyCard(conditions)];
  const sheet = map && new Sheet(map, { scale: 1 });
  field.load(conditions, track, sheet);
  field.side = side;
  const awaited = sheet ? { x: sheet.width / 2, y: sheet.height / 2 } : { x: side ? 0 : conditions.distance, y: 0 };
  field.landmarks = [...field.landmarks, awaited, ...(conditions.villages ?? [])];
  let [inspected, ended] = [null, false];

  const known = () => track.latest.bodies.filter(Boolean);
  const ours = () => known().filter((body) => body.side === side && body.status !== Status.GONE);
  const selected = () => (ended ? [] : ours().filter(({ id }) => field.selected.has(id)));
  const enemies = () => known().filter((body) => body.side !== side);

  const desk = new Desk({ selected, enemies, laying, give, refuse, changed: () => field.redraw() });
  const roll = musterRoll(side, { choose, inspect });
  const note = el("p", { class: "selection muted" });
  field.onDraw = mountSheet(places.stage, field);
  places.stage.append(roll.element);
  places.orders.append(el("section", { class: "card musket-card", "aria-label": "The selected body and its orders" }, card.element, note, desk.element));
  places.help.append(...helpText());
  watchPointing(field, desk, { side, selected, select, choose });

  function choose(ids, wanted) {
    for (const id of ids) field.selected[wanted ? "add" : "delete"](id);
    if (wanted) inspected = ids[0];
    else if (ids.includes(inspected)) inspected = null;
    refresh();
  }

  /** Looking at an enemy leaves the player's own selection as it is. */
  function inspect(id) {
    inspected = id;
    refresh();
  }

  function select(body) {
    if (body && body.side !== side) return inspect(body.id);
    field.selected.clear();
    choose(body ? [body.id] : [], true);
  }

  function selectNext(by) {
    const at = ours().findIndex(({ id }) => field.selected.has(id));
    select(ours().at(((at < 0 && by < 0 ? 0 : at) + by) % ours().length));
  }

  function refresh() {
    const chosen = selected();
    field.selected = new Set(chosen.map(({ id }) => id));
    const shown = track.latest.bodies[inspected] ?? chosen[0] ?? ours()[0] ?? known()[0];
    if (shown) card.show(shown, track.latest.tick);
    const several = chosen.length > 1 ? `${chosen.length} bodies` : chosen[0]?.label;
    const prompt = ended ? "There are no more orders to give." : "Select some of your troops to give orders.";
    setText(note, several ? `Orders go to ${several}.` : prompt);
    roll.show(known(), field.selected);
    desk.update();
    field.redraw();
  }

  const KEYS = {
    n: () => selectNext(1),
    b: () => selectNext(-1),
    e: () => choose(ours().map(({ id }) => id), selected().length < ours().length),
    escape: () => (desk.pending ? desk.cancel() : select(null)),
    ...Object.fromEntries([...FORMATIONS, ...ORDERS].map((command) => [command.key.toLowerCase(), () => desk.begin(command)])),
  };
  document.addEventListener("keydown", (event) => {
    const [key, { target }] = [event.key.toLowerCase(), event];
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
    if (key !== "escape" && target.closest(".aim")) return;
    if (Object.hasOwn(KEYS, key)) {
      event.preventDefault();
      if (!event.repeat) KEYS[key]();
    } else if (!key.startsWith("arrow") || !target.closest("input, #log-scroll")) steerByKey(event, field);
  });

  return ({ view, interval, over }) => {
    ended = over;
    const before = track.latest;
    track.addView(view);
    if (!before || view.tick - field.time > LONGEST_GLIDE) field.jumpTo(view.tick);
    else if (view.tick !== before.tick) field.runTo(view.tick, SLACK * interval);
    if (before) return refresh();
    field.fit();
    select(ours()[0]);
  };
}
