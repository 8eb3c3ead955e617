// The selected companies against a chosen enemy: their odds, or the same as a battle in the builder.
import { el, icon } from "../../../js/dom.js";
import { fetchText } from "../../../js/feedback.js";
import { setText } from "../sheet.js";
import { Arm } from "../terms.js";
import { button, byId } from "./parts.js";

export class Odds {
  #against = el("p", { class: "muted" });
  #onPause = null;

  constructor(staff, controls, address) {
    Object.assign(this, { staff, controls, address, form: byId("engagement") });
    const ask = button({}, () => this.#whenKept(() => this.#ask()), icon("dice"), "Odds");
    const open = button({ title: "In the builder, in a new tab" }, () => this.#whenKept(() => this.form.submit()), icon("branch"), "Open as a battle");
    this.element = el("fieldset", { class: "engagement", disabled: true }, this.#against, el("div", { class: "row" }, ask, open));
  }

  show() {
    const [own, enemy] = [this.staff.selected().filter(({ arm }) => arm !== Arm.TRAIN), this.staff.inspected()];
    const matched = own.length && enemy && enemy.side !== this.staff.side;
    if (this.element.disabled === Boolean(matched)) this.element.disabled = !matched;
    if (!matched) setText(this.#against, "For the odds, select troops and then an enemy.");
    else setText(this.#against, `${own.length > 1 ? `${own.length} companies` : own[0].label} against the enemy’s ${enemy.label}`);
  }

  /** After each report. */
  heard({ playing }) {
    if (playing) return;
    this.#onPause?.();
    this.#onPause = null;
  }

  /** The server reads the war as last kept, and a pause keeps it. */
  #whenKept(act) {
    const field = (name, { id }) => el("input", { type: "hidden", name, value: id });
    byId("engaged").replaceChildren(...this.staff.selected().map((body) => field("bodies", body)), field("target", this.staff.inspected()));
    setText(byId("odds-of"), this.#against.textContent);
    if (!this.controls.playing) return act();
    this.#onPause = act;
    this.controls.line.send({ playing: false });
  }

  async #ask() {
    const [answer, body] = [byId("odds-answer"), new FormData(this.form)];
    answer.textContent = "Working out the odds…";
    if (!byId("chances").open) byId("chances").showModal();
    try {
      answer.innerHTML = await fetchText(this.address, { method: "POST", body, headers: { "X-CSRFToken": body.get("csrfmiddlewaretoken") } });
    } catch (refused) {
      answer.textContent = refused.message;
    }
  }
}
