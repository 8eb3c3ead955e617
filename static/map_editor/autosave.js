// Sends each edit to the server, and keeps it in the browser until the server has it.
import { ask } from "./requests.js";

const PAUSE_MS = 500;
const TIMEOUT_MS = 20_000;
const MOST_UNANSWERED = 50;
const [GONE, CONFLICT] = [404, 409];

const LAST_SAVE = "map-saved";

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Unsent work. Each page has a slot of its own, so that two tabs never write over each other. */
export class Drafts {
  constructor(id) {
    this.prefix = `map-draft ${id} `;
    this.slot = this.prefix + newStamp();
  }

  /** Takes over the draft that this tab left before it was reloaded, or else any other of this map. */
  adopt(revision) {
    try {
      const slots = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      const slot = slots.find((key) => key === sessionStorage.getItem(this.prefix)) ?? slots[0];
      sessionStorage.setItem(this.prefix, this.slot);
      if (!slot) return this.#savedSince(revision);
      const draft = JSON.parse(localStorage.getItem(slot));
      localStorage.removeItem(slot);
      this.keep(draft);
      return draft;
    } catch {
      return null;
    }
  }

  /** A save may be answered while the tab is reloading, after the server has written the new page. */
  noteSaved(revision, text) {
    try {
      sessionStorage.setItem(LAST_SAVE, JSON.stringify({ prefix: this.prefix, revision, text }));
    } catch {
      // Such a page then meets a conflict at its first save.
    }
  }

  #savedSince(revision) {
    const last = JSON.parse(sessionStorage.getItem(LAST_SAVE));
    sessionStorage.removeItem(LAST_SAVE);
    return last?.prefix === this.prefix && last.revision > revision ? last : null;
  }

  /** False if storage is blocked or full. */
  keep(draft) {
    try {
      if (draft) localStorage.setItem(this.slot, JSON.stringify(draft));
      else localStorage.removeItem(this.slot);
      return true;
    } catch {
      return false;
    }
  }
}

/** `report(state, detail)` is given "saved", "saving", "offline", "refused", "conflict" or "gone". */
export class Autosave {
  #timer;
  #sending = null; // the save in flight
  #stopped = false;
  #kept = true;

  constructor({ doc, address, drafts, revision, draft, report }) {
    Object.assign(this, { doc, address, drafts, report });
    this.revision = draft?.revision ?? revision;
    // The stamps of saves that got no answer. If the server holds one, that is no conflict.
    this.unanswered = draft?.unanswered ?? [];
    this.saved = draft ? null : doc.text;
    doc.on("changed", () => this.#changed());
    addEventListener("online", () => this.#send());
    addEventListener("beforeunload", (event) => this.unsent && !this.#kept && event.preventDefault());
    if (draft) this.#send();
  }

  get unsent() {
    return this.doc.text !== this.saved || this.unanswered.length > 0;
  }

  /** Tries at once to save what is unsent. */
  async flush() {
    await this.#sending;
    await this.#send();
  }

  /** Carries on from the server's version, which the document has been given. */
  restart(revision) {
    Object.assign(this, { revision, saved: this.doc.text, unanswered: [] });
    this.#stopped = false;
    this.#changed();
  }

  /** For when the work has gone into another map. */
  stop() {
    this.#stopped = true;
    this.#kept = true;
    this.drafts.keep(null);
  }

  #changed() {
    this.#keep();
    if (this.#stopped) return;
    this.report(this.unsent ? "saving" : "saved");
    this.#sendAfter(PAUSE_MS);
  }

  #keep() {
    const { revision, unanswered } = this;
    this.#kept = this.drafts.keep(this.unsent ? { revision, unanswered, text: this.doc.text } : null);
  }

  #sendAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  #send() {
    if (!this.#stopped && this.unsent) this.#sending ??= this.#post().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #post() {
    const [text, stamp] = [this.doc.text, newStamp()];
    // The oldest are kept, since a connection that is lost stays lost for the later ones.
    this.unanswered = [...this.unanswered.slice(0, MOST_UNANSWERED - 1), stamp];
    this.#keep();
    try {
      const body = JSON.stringify({ revision: this.revision, stamps: this.unanswered, ...JSON.parse(text) });
      const { revision } = await ask(this.address, body, AbortSignal.timeout(TIMEOUT_MS));
      Object.assign(this, { revision, saved: text, unanswered: [] });
      this.drafts.noteSaved(revision, text);
      this.#changed();
    } catch (refusal) {
      this.#failed(refusal, text);
    }
  }

  #failed({ status, message, wait }, text) {
    if (status === CONFLICT || status === GONE) {
      this.#stopped = true;
      this.report(status === GONE ? "gone" : "conflict");
    } else if (wait) {
      if (status)
        this.report(
          "refused",
          `${message} ${this.#kept ? "Your work is kept in this browser" : "Keep this page open"} until it is saved.`,
        );
      else this.report("offline", this.#kept);
      this.#sendAfter(wait);
    } else {
      this.report("refused", message);
      if (text !== this.doc.text) this.#sendAfter(PAUSE_MS);
    }
  }
}
