// What any live game's page has round its field: the socket, pause and speed, refusals and the end.
import { byId, el, icon } from "../base/dom.js";
import { Seats } from "../friends/seats.js";
import { playLabel } from "../friends/standing.js";
import { Connection } from "./connection.js";
import { showSlowed } from "./slowed.js";

const REFUSAL_MS = 6000;
const ANSWER_MS = 4000; // a dead connection can look open for far longer
const PRESSED_ONCE = ":is(dialog, .order-panel, .places) button:not([data-repeats]), .seats ~ * #play, #hand-over";

export class Controls {
  playing = false;
  onDown = () => {};
  #begun = false;
  #ready = false; // the player wants the clock to run, which in a game for two is not enough
  #commanding = !document.querySelector(".spectating");
  #seats = null;
  #unanswered = []; // for each order, oldest first, what to call when it is answered
  #chosenSpeed = null; // and when, until a report bears it out
  #refusalTimer;
  #pointed = false; // the focus was last moved by pointing, so Space is not meant for what has it

  /** `noun` names the game to the player. `onMessage` is given each message before the controls show it. */
  constructor(socket, noun, onMessage) {
    this.noun = noun;
    this.connection = new Connection(socket, noun, {
      onMessage: (message, trouble) => {
        if (message.refusals) this.#unanswered.shift()?.();
        if (message.seats) this.#seats.show(message); // first, since it may uncover a spectator's field
        onMessage(message);
        this.#receive(message, trouble);
      },
      onDown: () => this.#disconnected(),
    });
    if (byId("seats")) this.#seats = new Seats(noun, (request) => this.connection.send(request));
    byId("play").addEventListener("click", () => this.setClock({ playing: !this.#ready }));
    byId("speed").addEventListener("change", ({ target }) => {
      this.#chosenSpeed = { speed: Number(target.value), at: performance.now() };
      this.setClock({ speed: this.#chosenSpeed.speed });
    });
    document.addEventListener("click", ({ target }) => {
      const { opens, ends } = target.closest("button")?.dataset ?? {};
      if (opens) this.openDialog(opens);
      if (ends) this.give({ kind: ends });
    });
    document.addEventListener("click", dropSecondPress, { capture: true });
    document.addEventListener("keydown", dropSecondPress, { capture: true });
    document.addEventListener("pointerdown", () => (this.#pointed = true));
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Asks for `playing` or a `speed`, unless the page only looks on. */
  setClock(request) {
    if (this.#commanding) this.connection.send(request);
  }

  refuse = (text) => {
    byId("refusal").textContent = text && (this.#commanding ? text : "You are watching, and give no orders.");
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => (byId("refusal").textContent = ""), REFUSAL_MS);
  };

  /** Settles once the order is answered, or is not going to be. The latest report then holds the truth. */
  give = async (order) => {
    if (!this.connection.send({ give: order })) return this.refuseUnsent();
    const answered = await new Promise((resolve) => {
      this.#unanswered.push(() => resolve(true));
      setTimeout(() => resolve(false), ANSWER_MS);
    });
    if (!answered) this.refuse("That order has had no answer, and may not have arrived.");
  };

  refuseUnsent() {
    this.refuse(`That order was not sent: the ${this.noun} is over, or out of reach.`);
  }

  #disconnected() {
    this.#unanswered = [];
    this.#chosenSpeed = null;
    showSlowed(null);
    this.#showPlaying(false);
    byId("transport").disabled = true;
    this.#seats?.disconnected();
    this.onDown();
  }

  openDialog(id) {
    this.setClock({ playing: false });
    byId(id).showModal();
  }

  #receive(message, trouble) {
    this.#begun ||= Boolean(message.setting);
    if (trouble) this.#showPlaying(false);
    if (trouble || message.view) showSlowed(trouble ? null : message);
    if (trouble || message.trouble === "") byId("transport").disabled = Boolean(trouble) || !this.#begun;
    if (message.url) this.#seats?.ended();
    if (message.view) this.#showReport(message, Boolean(trouble));
    if (message.refusals) this.refuse(message.refusals.join(" "));
    if (message.url) showResult(message.url);
  }

  #showPlaying(playing, ready = playing, label = playing ? "Pause" : "Play") {
    [this.playing, this.#ready] = [playing, ready];
    const symbol = ready ? "pause" : "play";
    // Only when it changes: a click that spans a replaced label would be lost.
    if (byId("play").textContent !== label) byId("play").replaceChildren(icon(symbol), el("span", {}, label));
  }

  #showReport(report, troubled) {
    const mine = report.seats?.[report.seat];
    if (mine) {
      this.#commanding = !mine.commander;
      this.#showPlaying(report.playing, mine.ready, playLabel(report));
    } else this.#showPlaying(report.playing);
    this.#showSpeed((mine ?? report).speed);
    byId("transport").disabled = report.over || troubled || !this.#commanding;
    byId("stage").dataset.tick = report.tick;
    byId("result").hidden = !report.over;
  }

  /** A report that was already on its way must not undo the player's choice. */
  #showSpeed(speed) {
    const chosen = this.#chosenSpeed;
    if (chosen && chosen.speed !== speed && performance.now() - chosen.at < ANSWER_MS) return;
    this.#chosenSpeed = null;
    for (const input of byId("speed").querySelectorAll("input")) input.checked = Number(input.value) === speed;
  }

  #onKey(event) {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.#commanding) return;
    if (key === "Tab") this.#pointed = false;
    if (target.closest("dialog") || (key !== "?" && target.closest('[role="spinbutton"], select'))) return;
    if (key === " " && !this.#pointed && target.closest("button, input")) return;
    if (key === " ") {
      if (target.matches("button, input")) target.blur(); // or the key's release would press it
      this.setClock({ playing: !this.#ready });
    } else if (key === "?") this.openDialog("help");
    else if (key === "," || key === ".") changeSpeed(key === "." ? 1 : -1);
    else return;
    event.preventDefault();
  }
}

/** A double click, or a held Enter, would repeat an order or answer the question that its first press raised. */
function dropSecondPress(event) {
  const again = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
  if (!again || !event.target.closest(PRESSED_ONCE)) return;
  event.preventDefault();
  event.stopPropagation();
}

function showResult(url) {
  byId("storing").hidden = true;
  byId("result").hidden = false;
  Object.assign(byId("replay"), { href: url, hidden: false }).focus();
}

function changeSpeed(by) {
  const inputs = [...byId("speed").querySelectorAll("input")];
  inputs[inputs.findIndex((input) => input.checked) + by]?.click();
}
