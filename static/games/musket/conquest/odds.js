// The selected companies against a chosen enemy: their odds, or the same as a battle in the builder.
import { el, icon } from "../../../base/dom.js";
import { fetchText } from "../../../base/feedback.js";
import { setText } from "../hud.js";
import { Arm, Status, gapBetween } from "../terms.js";
import { button, byId, listed } from "./parts.js";

const fights = ({ arm, status }) => arm !== Arm.TRAIN && status < Status.BROKEN;

export class Odds {
  #against = el("p", { class: "muted" });
  #onPause = null;
  #asking = null;

  /** Enemies within `inSupport` paces of the chosen one fight beside it. */
  constructor(controller, controls, address, inSupport) {
    Object.assign(this, { controller, controls, address, inSupport, form: byId("engagement") });
    const ask = button({}, () => this.#whenSaved(() => this.#ask()), icon("dice"), "Odds");
    const open = button(
      { title: "On the Battle page, in a new tab" },
      () => this.#whenSaved(() => this.form.requestSubmit()),
      icon("branch"),
      "Open as a battle",
    );
    this.element = el(
      "fieldset",
      { class: "engagement", disabled: true },
      this.#against,
      el("div", { class: "row" }, ask, open),
    );
    byId("chances").addEventListener("close", () => this.#asking?.abort());
  }

  show() {
    const [own, enemy] = [this.controller.selected().filter(fights), this.controller.inspected()];
    const matched = own.length && enemy && enemy.side !== this.controller.side && fights(enemy);
    if (this.element.disabled === Boolean(matched)) this.element.disabled = !matched;
    if (!matched) setText(this.#against, "For the odds, select troops and then an enemy.");
    else
      setText(
        this.#against,
        `${own.length > 1 ? `${own.length} companies` : own[0].label} against the enemy’s ${this.#named(enemy)}`,
      );
  }

  #named(chosen) {
    const gap = (body) => gapBetween(body, chosen);
    const counted = this.controller.enemies().filter((body) => fights(body) && gap(body) <= this.inSupport);
    return listed(counted.sort((a, b) => gap(a) - gap(b)).map(({ label }) => label));
  }

  /** When the connection drops. */
  forgetWaiting() {
    this.#onPause = null;
  }

  /** After each report. */
  onReport({ playing }) {
    if (playing) return;
    this.#onPause?.();
    this.#onPause = null;
  }

  /** Pauses before it acts: the server reads the war as last saved, and a pause saves it. */
  #whenSaved(act) {
    const field = (name, { id }) => el("input", { type: "hidden", name, value: id });
    byId("engaged").replaceChildren(
      ...this.controller.selected().map((body) => field("bodies", body)),
      field("target", this.controller.inspected()),
    );
    if (!this.controls.playing) return act();
    this.#onPause = act;
    this.controls.setClock({ playing: false });
  }

  /** Asks again until the figure is as fine as the builder's. */
  async #ask() {
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    const [answer, body] = [byId("odds-answer"), new FormData(this.form)];
    answer.textContent = "Working out the odds…";
    if (!byId("chances").open) byId("chances").showModal();
    try {
      const headers = { "X-CSRFToken": body.get("csrfmiddlewaretoken") };
      do {
        answer.innerHTML = await fetchText(this.address, { method: "POST", body, headers, signal });
      } while (answer.querySelector("[data-refining]"));
    } catch (refused) {
      if (!signal.aborted) answer.textContent = refused.message;
    }
  }
}
