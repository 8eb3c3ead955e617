// The Map / 3-D switch: which view a page opens in, and loading the 3-D one only when it is wanted.
import { el } from "../base/dom.js";

const KEY = "sandtable.view";
const SLOW_MS = 8000;
const NOTES = {
  loading: "Loading the 3-D view…",
  slow: "The 3-D view is slow to load. The map works meanwhile.",
  none: "This browser cannot show 3-D: it has no WebGL 2. The map shows everything.",
  failed: "The 3-D view failed, so here is the map. Reload the page to try again.",
};
let card;

/** "hardware", "software" or "none". */
export function graphicsCard() {
  if (card) return card;
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return (card = "none");
  const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return (card = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name) ? "software" : "hardware");
}

/** The address decides, then the player's last choice, then the machine. `card` is asked only if need be. */
export function firstView({ asked, chosen, reducedMotion, card }) {
  const named = [asked, chosen].find((view) => view === "map" || view === "3d");
  return named ?? (!reducedMotion && card() === "hardware" ? "3d" : "map");
}

function remembered(view) {
  try {
    if (view) localStorage.setItem(KEY, view);
    return localStorage.getItem(KEY);
  } catch {
    return null; // storage is switched off
  }
}

export class ViewSwitch {
  shown = "map";
  note = el("p", { class: "view-note", role: "status" });
  #buttons = { map: this.#button("map", "Map"), "3d": this.#button("3d", "3-D") };
  element = el(
    "div",
    { class: "segments view-switch", role: "group", "aria-label": "View" },
    Object.values(this.#buttons),
  );
  #wanted = "map";
  #loading = null;
  #slowTimer;

  /** `load()` fetches and makes the 3-D view, once. `show(view)` puts "map" or "3d" on the page. */
  constructor({ load, show }) {
    Object.assign(this, { load, show });
    this.note.addEventListener("click", () => this.#say(""));
    this.#mark();
  }

  /** Opens the view that the page should start in. */
  start() {
    const asked = new URLSearchParams(location.search).get("view");
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.open(firstView({ asked, chosen: remembered(), reducedMotion, card: graphicsCard }));
  }

  async open(view) {
    this.#wanted = view;
    if (view === "map") return this.#put("map");
    if (graphicsCard() === "none") return this.#put("map", NOTES.none);
    this.#say(NOTES.loading);
    this.#slowTimer = setTimeout(() => this.#say(NOTES.slow), SLOW_MS);
    try {
      await (this.#loading ??= this.load());
      if (this.#wanted === "3d") this.#put("3d");
    } catch (error) {
      this.fail(error);
    }
  }

  /** Goes back to the map, and says why. */
  fail(error) {
    console.warn(error);
    this.close(NOTES.failed);
  }

  /** Goes back to the map, so that the 3-D view can be disposed of. The next `open` loads it afresh. */
  close(note = "") {
    [this.#wanted, this.#loading] = ["map", null];
    this.#put("map", note);
  }

  #put(view, note = "") {
    const changed = view !== this.shown;
    this.shown = view;
    this.#mark();
    this.#say(note);
    if (changed) this.show(view);
  }

  #say(text) {
    clearTimeout(this.#slowTimer);
    this.note.textContent = text;
  }

  #mark() {
    for (const [view, button] of Object.entries(this.#buttons)) button.ariaPressed = String(view === this.shown);
  }

  #button(view, label) {
    const button = el("button", { type: "button" }, label);
    button.addEventListener("click", () => {
      remembered(view);
      // Or a reload would undo the choice.
      const address = new URL(location);
      address.searchParams.delete("view");
      if (location.search.includes("view=")) history.replaceState(history.state, "", address);
      this.open(view);
    });
    return button;
  }
}
