// One side's troops under a player: joins the field, the lists, the card and the orders round one selection.
import { el } from "../../base/dom.js";
import { bodyCard } from "./card.js";
import { OrderPanel } from "./order-panel.js";
import { steerByKey, turnsCamera } from "./gestures.js";
import { unitList } from "./unit-list.js";
import { FORMATIONS, ORDERS } from "./orders.js";
import { setText } from "./hud.js";
import { Status, isSameBody } from "./terms.js";

const SLACK = 1.15; // the clock runs a little behind, so that a late tick does not halt it
const LONGEST_GLIDE = 12; // ticks

export class Controller {
  note = el("p", { class: "selection muted" });
  onChoose = () => {}; // the player has chosen a body, their own or an enemy
  onRefresh = () => {};
  #inspected = null;
  #ended = false;

  /** `field` is loaded, and has its `side`. `plural` is the word for several bodies, and `names` a spectator's for the sides. */
  constructor(field, { laying, give, refuse, orders = ORDERS, plural = "bodies", names = ["Attacker", "Defender"] }) {
    Object.assign(this, { field, plural, names, side: field.side, card: bodyCard(field.conditions) });
    this.orderPanel = new OrderPanel({
      selected: this.selected,
      enemies: this.enemies,
      orders,
      laying,
      give,
      refuse,
      changed: () => field.redraw(),
    });
    this.unitList = unitList(field.side, this);
    this.keys = {
      n: () => this.#selectNext(1),
      b: () => this.#selectNext(-1),
      e: () =>
        this.choose(
          this.ours().map(({ id }) => id),
          this.selected().length < this.ours().length,
        ),
      escape: () => (this.orderPanel.pending ? this.orderPanel.cancel() : this.select(null)),
      ...Object.fromEntries(
        [...FORMATIONS, ...orders].map((command) => [command.key.toLowerCase(), () => this.orderPanel.begin(command)]),
      ),
    };
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  known = () => this.field.track.latest.bodies.filter(Boolean);
  ours = () => this.known().filter((body) => body.side === this.side && body.status !== Status.GONE);
  selected = () => (this.#ended ? [] : this.ours().filter(({ id }) => this.field.selected.has(id)));
  enemies = () => this.known().filter((body) => body.side !== this.side);
  shown = () => this.inspected() ?? this.selected()[0] ?? this.ours()[0] ?? this.known()[0]; // on the card
  inspected = () => this.field.track.latest.bodies[this.#inspected];

  choose = (ids, wanted) => {
    for (const id of ids) this.field.selected[wanted ? "add" : "delete"](id);
    if (wanted) this.#inspected = ids[0];
    else if (ids.includes(this.#inspected)) this.#inspected = null;
    if (wanted && ids.length) this.onChoose();
    this.#refresh();
  };

  /** Looking at an enemy leaves the player's own selection as it is. */
  inspect = (id) => {
    this.#inspected = id;
    this.onChoose();
    this.#refresh();
  };

  select = (body) => {
    if (body && body.side !== this.side) return this.inspect(body.id);
    this.field.selected.clear();
    this.choose(body ? [body.id] : [], true);
  };

  show({ view, interval, over }) {
    const { field } = this;
    const before = field.track.latest;
    this.#ended = over;
    field.track.addView(view);
    for (const body of this.known()) {
      if (before?.bodies[body.id] && !isSameBody(before.bodies[body.id], body)) field.selected.delete(body.id);
    }
    if (!before || view.tick - field.time > LONGEST_GLIDE) field.jumpTo(view.tick);
    else if (view.tick !== before.tick) field.runTo(view.tick, SLACK * interval);
    this.#refresh();
  }

  #selectNext(by) {
    const ours = this.ours();
    const at = ours.findIndex(({ id }) => this.field.selected.has(id));
    this.select(ours.at(((at < 0 && by < 0 ? 0 : at) + by) % ours.length));
  }

  #refresh() {
    const [{ field }, chosen] = [this, this.selected()];
    field.selected = new Set(chosen.map(({ id }) => id));
    const shown = this.shown();
    if (shown) this.card.show(shown, field.track.latest.tick);
    const several = chosen.length > 1 ? `${chosen.length} ${this.plural}` : chosen[0]?.label;
    const prompt = this.#ended ? "There are no more orders to give." : "Select some of your troops to give orders.";
    setText(this.note, several ? `Orders go to ${several}.` : prompt);
    this.unitList.show(this.known(), field.selected);
    this.orderPanel.update();
    this.onRefresh();
    field.redraw();
  }

  #press(event) {
    const [key, { target }] = [event.key.toLowerCase(), event];
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
    if (key !== "escape" && target.closest(".aim, select")) return;
    if (key === "home" && target.matches("[type=range]")) return;
    if (Object.hasOwn(this.keys, key) && !turnsCamera(event, this.field)) {
      event.preventDefault();
      if (!event.repeat) this.keys[key]();
    } else if (!/^(arrow|page)/.test(key) || !target.closest("input, #log-scroll, .pane"))
      steerByKey(event, this.field);
  }
}
