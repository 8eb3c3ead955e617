// First steps: the next thing worth doing, read from what the player has really done.
import { el, icon } from "../../../base/dom.js";
import { setText } from "../hud.js";
import { gapBetween } from "../terms.js";
import { button, byId, hide } from "./parts.js";

const COMPANY = 30; // men enough to march out with
const DISMISSED = `hints dismissed ${location.pathname}`;

const has = (kind) => (war) => war.buildings.some((building) => building.kind === kind);
const barracksOf = (war) => war.buildings.find(({ kind }) => kind === "barracks");
const holdsAHamlet = (war) => war.hamlets.some(({ side }) => side === war.side);
const nearestHamlet = (war) =>
  war.hamlets.toSorted((a, b) => gapBetween(a, war.village) - gapBetween(b, war.village))[0];
const build = (slug, title, text, done = has(slug)) => ({
  title,
  text,
  done,
  builds: slug,
  pane: "build",
  control: `[data-builds="${slug}"]`,
});

// `place` is what “Show me” looks at, and `control` what is pointed at in the `pane`.
const STEPS = [
  build(
    "farm",
    "Build a farm",
    "Everyone eats. Choose Farm, then a place on the bright ground. Villagers go to work by themselves.",
  ),
  build("lumber-camp", "Build a lumber camp", "Nearly everything costs wood. A camp stands at the edge of a wood."),
  {
    title: "Start the clock",
    text: `Press ${byId("seats") ? "Ready" : "Play"}. You can pause at any time, and give orders meanwhile.`,
    done: ({ tick }) => tick > 0,
    control: "#play",
  },
  build("cottage", "Build houses", "People need room to grow. They pay your taxes, and fill your ranks.", (war) =>
    war.buildings.some(({ kind }) => war.table.get(kind).houses),
  ),
  build("barracks", "Build barracks", "They turn idle villagers into soldiers."),
  {
    title: "Raise a company",
    text: `Once the barracks stand, open their card and enlist ${COMPANY} men or more. They gather in the yard, one by one.`,
    done: (war) => war.realm.soldiers >= COMPANY || holdsAHamlet(war),
    place: barracksOf,
    pane: "places",
    control: ".recruit .row",
  },
  {
    title: "Take a hamlet",
    text: "Hamlets pay gold. Select your company, then right-click a hamlet, or open its card and press “Take it”.",
    done: (war) => holdsAHamlet(war) || !war.hamlets.length,
    place: nearestHamlet,
    pane: "places",
    control: ".place-card .primary",
    marches: true,
  },
  build("iron-mine", "Dig for iron", "Muskets and guns need iron, from the rust-red outcrops."),
  build("coal-mine", "Dig for coal", "Coal makes powder. Without it no pouch is refilled."),
  {
    title: "Win the war",
    text: "Keep building houses and farms. Gather several companies of about 60, with guns, and march together on the enemy’s village. Hold it, or weary his people with losses.",
    done: ({ enemyVillage }) => enemyVillage.fire > 0,
    place: ({ enemyVillage }) => enemyVillage,
    marches: true,
  },
];

/** Storage may be blocked, and the choice then lasts for this page. */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return value;
  }
}

export class Hints {
  #done = new Set();
  #step = null;
  #pointedAt = null;
  #dismissed = Boolean(remembered(DISMISSED));
  #parts = [el("span", { class: "caption" }), el("b"), el("p")];

  constructor(war, panes, buildMenu, showMe) {
    Object.assign(this, {
      war,
      panes,
      buildMenu,
      steps: STEPS.filter(({ builds }) => !builds || war.table.has(builds)),
    });
    this.guide = button({}, () => showMe(this.#step), "Show me");
    const close = button(
      { class: "button quiet square", "aria-label": "Dismiss the hints", title: "Dismiss. Help brings them back" },
      () => this.dismiss(true),
      icon("close"),
    );
    this.element = el(
      "section",
      { class: "hint", "aria-label": "First steps" },
      el("div", { role: "status" }, this.#parts),
      this.guide,
      close,
    );
  }

  dismiss(dismissed) {
    this.#dismissed = dismissed;
    remembered(DISMISSED, dismissed ? "yes" : "");
    this.show();
  }

  show() {
    for (const step of this.steps) if (step.done(this.war)) this.#done.add(step);
    const step = (this.#step =
      this.#dismissed || this.war.ending ? null : this.steps.find((each) => !this.#done.has(each)));
    hide(this.element, !step);
    this.#pointAt(step && this.#controlFor(step));
    if (!step) return;
    hide(this.guide, !step.builds && !step.place?.(this.war));
    [`Step ${this.steps.indexOf(step) + 1} of ${this.steps.length}`, step.title, step.text].forEach((text, at) =>
      setText(this.#parts[at], text),
    );
  }

  #controlFor({ pane, control, builds, place }) {
    if (!control) return null;
    if (builds && this.buildMenu.row?.slug === builds) return this.buildMenu.nearest;
    if (pane && this.panes.open !== pane) return place ? this.guide : this.panes.tabs[pane];
    if (place && this.panes.placeShown()?.key !== place(this.war)?.key) return this.guide;
    return (pane ? byId(`pane-${pane}`) : document).querySelector(control);
  }

  #pointAt(control) {
    if (control === this.#pointedAt) return;
    this.#pointedAt?.removeAttribute("data-hinted");
    control?.setAttribute("data-hinted", "");
    this.#pointedAt = control;
  }
}
