// The bar of a game for two: who is here and ready, the invitation, a friend who is away, and the spectators.
import { byId } from "../base/dom.js";
import { consentLine, playersLine, spectatorsLine, stateOf, whoPaused } from "./standing.js";

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export class Seats {
  #report = null;
  #pausedBy = null;
  #handOverAt = null; // by `performance.now`
  #countdown;
  #counting = false;

  /** `send` takes a request for the socket. */
  constructor(noun, send) {
    this.noun = noun;
    this.players = [...byId("seats").querySelectorAll(".seat")];
    byId("hand-over")?.addEventListener("click", () => send({ hand_over: true }));
    byId("consent")?.addEventListener("change", ({ target }) => {
      if (!send({ show: target.checked })) target.checked = !target.checked;
    });
    byId("open-spectators")?.addEventListener("click", () => byId("spectators").showModal());
    for (const link of document.querySelectorAll(".link-to-copy input")) {
      link.addEventListener("focus", () => link.select());
    }
  }

  show(report) {
    const { seat, seats, playing, over } = report;
    const before = this.#report;
    this.#pausedBy = whoPaused(before, report, this.#pausedBy);
    this.#report = report;
    this.players.forEach((player, at) => {
      player.dataset.state = over ? "" : stateOf(seats[at], playing);
      setText(player.querySelector(".state"), player.dataset.state);
    });
    if (seat === null) document.body.classList.toggle("field-hidden", !report.shown);
    else this.#showToPlayer(report, before);
    this.#showLine();
  }

  /** Nobody's state is known until the socket is back. */
  disconnected() {
    clearTimeout(this.#countdown);
    byId("hand-over")?.toggleAttribute("hidden", true);
    if (this.#report?.over) return;
    this.#report = null;
    for (const player of this.players) player.querySelector(".state").textContent = player.dataset.state = "";
    byId("seats-line").textContent = "";
  }

  /** For a game that has ended, which a spectator may learn without a report. */
  ended() {
    if (this.#report) this.show({ ...this.#report, over: true });
  }

  #showToPlayer(report, before) {
    const { seat, seats, watching, over } = report;
    const [mine, theirs] = [seats[seat], seats[1 - seat]];
    const counting = theirs.hand_over_in !== null && !mine.commander && !over;
    this.#handOverAt = counting ? performance.now() + 1000 * theirs.hand_over_in : null;
    byId("invitation")?.toggleAttribute("hidden", theirs.taken || over);
    // Only on a change, or a report that was on its way would undo the click.
    if (mine.show !== before?.seats[seat].show) byId("consent").checked = mine.show;
    byId("consent").disabled = mine.commander || over;
    setText(byId("consent-line"), consentLine(report, this.noun));
    setText(byId("watching"), watching ? String(watching) : "");
    for (const choice of document.querySelectorAll("[data-needs-friend]")) {
      choice.hidden = !theirs.taken || theirs.commander;
    }
  }

  #showLine() {
    clearTimeout(this.#countdown);
    const [report, left] = [this.#report, (this.#handOverAt ?? Infinity) - performance.now()];
    const wait = this.#handOverAt === null ? null : Math.max(0, Math.ceil(left / 1000));
    const names = this.players.map(({ dataset }) => dataset.name);
    const line = report.seat === null ? spectatorsLine : playersLine;
    const words = line(report, { noun: this.noun, names, pausedBy: this.#pausedBy, wait });
    // A screen reader is told once that a friend is away, and not every second.
    byId("seats-line").ariaLive = wait && this.#counting ? "off" : "polite";
    this.#counting = Boolean(wait);
    setText(byId("seats-line"), report.over ? `The ${this.noun} is over.` : words);
    byId("hand-over")?.toggleAttribute("hidden", wait !== 0);
    if (wait) this.#countdown = setTimeout(() => this.#showLine(), left % 1000 || 1000);
  }
}
