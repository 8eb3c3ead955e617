// The panel beside the field, or under it on a phone, which shows one pane at a time.
import { el, icon } from "../../../base/dom.js";
import { symbol } from "../hud.js";
import { button, hide } from "./parts.js";

const TABS = {
  build: ["Build", "Shift+Q", () => symbol("hammer")],
  places: ["Places", "P", () => symbol("home")],
  army: ["Army", "N", () => icon("swords")],
  ledger: ["Ledger", "J", () => icon("book")],
  alerts: ["Alerts", "", () => icon("flag")],
};
const phone = matchMedia("(width < 900px)");

export class Panes {
  open = null;
  tabs = {};
  onChange = () => {};
  #panes = {};

  /** `contents` has the children of each pane that there is. */
  constructor(root, contents) {
    for (const [name, [label, key, picture]] of Object.entries(TABS)) {
      if (!contents[name]) continue;
      const about = { class: "tab", title: key ? `${label} (${key})` : null, "aria-controls": `pane-${name}` };
      this.tabs[name] = button(
        about,
        () => this.show(phone.matches && this.open === name ? null : name),
        picture(),
        label,
      );
      this.#panes[name] = el(
        "section",
        { class: "pane", id: `pane-${name}`, "aria-label": label, tabindex: 0 },
        contents[name],
      );
    }
    root.append(el("div", { class: "tab-row" }, Object.values(this.tabs)), ...Object.values(this.#panes));
    phone.addEventListener("change", () => this.show(this.open ?? Object.keys(this.tabs)[0]));
  }

  /** With no name, a phone's panel folds away. */
  show(name) {
    if (name && !this.tabs[name]) return;
    this.open = name;
    for (const each of Object.keys(this.tabs)) {
      this.tabs[each].ariaExpanded = each === name;
      hide(this.#panes[each], each !== name);
    }
    this.onChange();
  }
}
