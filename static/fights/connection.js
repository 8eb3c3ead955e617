// The socket that pushes a fight. It reconnects by itself and resumes at its step.
import { showTrouble } from "../base/feedback.js";
import { NOT_FOUND, TRY_LATER, waitBefore } from "../sockets/reconnect.js";

const CUE_EVERY_MS = 25; // a dragged scrubber stays under the server's limit on any screen
const HOST_RETURNS_MS = 4000; // a host who only reloads is back by then

export class Connection {
  steps = [];
  wanted = { at: 0, playing: false, speed: 1, together: "follow" };
  viewers = { watching: 1, led: false, role: "alone" };
  #cue = 0;
  #failures = 0;
  #retryAfter = 0;
  #sent = 0; // the last cue to go
  #throttled = false;
  #socket;
  #lateChances = {}; // by step
  #hostWentAt = null;
  #waitingForHost; // a timer

  /** `onFrame` is called whenever the server moves the fight to a step, and `onViewers` with news of the viewers. */
  constructor({ socket: path, waves, charted }, wanted, onFrame, onViewers) {
    this.address = `${location.protocol.replace("http", "ws")}//${location.host}${path}`;
    Object.assign(this, { waves, charted, onFrame, onViewers });
    Object.assign(this.wanted, wanted);
    this.#open();
  }

  /** Changes any of `at`, `playing`, `speed` and `together`. */
  ask(change = {}) {
    Object.assign(this.wanted, change);
    this.#cue++;
    this.#send();
  }

  /** For a fight that was charted after it began to play. */
  addChances(byStep) {
    this.#lateChances = byStep;
    for (const step of this.steps) Object.assign(step, this.#forCharted(byStep[step.index]));
  }

  #forCharted({ chance, margin } = {}) {
    return chance === undefined ? {} : { chance: this.charted === "defender" ? 1 - chance : chance, margin };
  }

  #send() {
    if (this.#throttled || this.#sent === this.#cue || this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ...this.wanted, have: this.steps.length, cue: this.#cue }));
    this.#sent = this.#cue;
    this.#throttled = true;
    setTimeout(() => {
      this.#throttled = false;
      this.#send();
    }, CUE_EVERY_MS);
  }

  #open() {
    this.#socket = new WebSocket(this.address);
    this.#socket.onopen = () => this.ask();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => {
      if (code === NOT_FOUND) return showTrouble("This battle has been deleted.");
      const refused = code === TRY_LATER;
      if (!refused && this.#failures > 1)
        showTrouble("The connection was lost. The fight will go on from here when it is back.");
      setTimeout(() => this.#open(), waitBefore(this.#failures++, refused ? this.#retryAfter : 0));
    };
  }

  #receive({ cue, at, playing, speed, from, steps = [], room: viewers, errors, retry_after: retryAfter }) {
    this.#retryAfter = retryAfter;
    if (errors) return this.#refused(errors[0]);
    if (this.#failures) showTrouble();
    this.#failures = 0;
    steps.forEach((step, offset) => this.#addStep(step, from + offset));
    if (cue !== this.#cue) return;
    if (viewers) return this.#receiveViewers(viewers);
    Object.assign(this.wanted, { at, playing, speed });
    this.onFrame();
  }

  #receiveViewers(viewers) {
    const hostHasGone = this.viewers.led && !viewers.led && this.viewers.role !== "leading";
    clearTimeout(this.#waitingForHost);
    if (!hostHasGone) return this.#setViewers(viewers);
    this.#hostWentAt ??= performance.now();
    const left = this.#hostWentAt + HOST_RETURNS_MS - performance.now();
    this.#waitingForHost = setTimeout(() => this.#setViewers(viewers), left);
  }

  #setViewers(viewers) {
    this.#hostWentAt = null;
    this.viewers = viewers;
    // Another of the owner's tabs has taken over, or the host that this viewer left has gone.
    const outdated = this.wanted.together === "lead" ? viewers.role !== "leading" : !viewers.led;
    if (outdated && this.wanted.together !== "follow") this.ask({ together: "follow" });
    this.onViewers(viewers);
  }

  #refused({ path, message }) {
    showTrouble(message);
    if (path === "together") this.ask({ together: "follow" });
  }

  // A step carries only what changed of the pieces, and the attacker's chance. A wave brings pieces of its own.
  #addStep(step, index) {
    if (index !== this.steps.length) return;
    const afresh = !index || this.waves?.some((wave) => wave.step === index);
    const pieces = afresh ? [] : [...this.steps.at(-1).pieces];
    for (const [place, change] of Object.entries(step.pieces)) pieces[place] = { ...pieces[place], ...change };
    this.steps.push({ ...step, ...this.#forCharted(this.#lateChances[index] ?? step), index, pieces });
  }
}
