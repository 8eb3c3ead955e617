// The socket to a commanded fight. It reconnects by itself, and finds the fight paused.
import { showTrouble } from "../feedback.js";

const NO_SUCH_FIGHT = 4404;
const LONGEST_WAIT_MS = 5000;

export class Line {
  #failures = 0;
  #ended = false;
  #socket;

  constructor(path, { onMessage, onDown }) {
    this.address = `${location.protocol.replace("http", "ws")}//${location.host}${path}`;
    Object.assign(this, { onMessage, onDown });
    this.#open();
  }

  /** Returns whether it could be sent. An order is never kept for later, when it might be wrong. */
  send(request) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(request));
    return open;
  }

  #open() {
    this.#socket = new WebSocket(this.address);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#failures = 0;
      this.#ended = "url" in message || "stopped" in message;
      showTrouble(message.stopped);
      this.onMessage(message);
    };
    this.#socket.onclose = ({ code }) => {
      this.onDown();
      if (this.#ended) return;
      if (code === NO_SUCH_FIGHT) return showTrouble("This browser is no longer in command of this battle.");
      showTrouble("The connection was lost. The battle will wait, paused, until it is back.");
      setTimeout(() => this.#open(), Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++));
    };
  }
}
