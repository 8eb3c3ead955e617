// MUS-51: the card of the selected body.
import { SIDES, el } from "../../base/dom.js";
import { token } from "../../base/token.js";
import { setText } from "./hud.js";
import { Drill, RANGED_IN, Status, activity, compassPoint } from "./terms.js";

const DRILLS = { [Drill.RAW]: "Raw", [Drill.DRILLED]: "Drilled", [Drill.WELL_DRILLED]: "Well drilled" };
const FATIGUES = ["Fresh", "Winded", "Tired", "Exhausted"];
const UNKNOWN = [0, "Unknown"];
const NONE = [0, "None"];

// Each gives how full its bar is, and its words. What one side cannot know of the other is null.
const GAUGES = {
  Men: ({ men, full }) => [men / full, `${men} of ${full}`],
  Morale({ morale, nerve, status, wavering }) {
    const word =
      status >= Status.BROKEN ? "Broken" : wavering ? "Wavering" : morale < 0.6 * nerve ? "Shaken" : "Steady";
    return [morale / nerve, `${word} · ${morale}`];
  },
  Fatigue: ({ fatigue }) =>
    fatigue === null ? UNKNOWN : [fatigue / 100, `${FATIGUES[Math.min(3, Math.floor(fatigue / 25))]} · ${fatigue}`],
  Reload({ reach, reload, loaded_at: loadedAt, rounds }, time) {
    if (!reach || loadedAt === null) return reach ? UNKNOWN : [0, "Does not fire"];
    const wait = Math.ceil(loadedAt - time);
    return !rounds ? [0, "Nothing to load"] : wait > 0 ? [1 - wait / reload, `Ready in ${wait} s`] : [1, "Loaded"];
  },
  Rounds: ({ rounds, pouch }) =>
    !pouch ? NONE : rounds === null ? UNKNOWN : [rounds / pouch, `${rounds} of ${pouch}`],
  Cover({ terrain }, _, { terrains }) {
    const [name, cover] = terrains[terrain];
    return [cover / 100, `${name} · ${cover}%`];
  },
};

function groundUnder({ x, height, ground, village }, { crossing, grounds, villages }) {
  if (crossing && Math.abs(x - crossing.x) <= crossing.width / 2)
    return crossing.kind === "ford" ? "in the ford" : "on the bridge";
  if (!ground) return { 1: "on high ground", [-1]: "below the enemy" }[height] ?? "on level ground";
  const name = villages[village - 1]?.name;
  const level = { 1: ", above the enemy", [-1]: ", below the enemy" }[height] ?? "";
  return (name ? `in ${name}` : grounds[ground - 1]) + level;
}

/** A company's mission and prisoners, which only a war has. */
function duties({ mission, prisoners }) {
  const escort = prisoners && `${prisoners} ${prisoners > 1 ? "prisoners" : "prisoner"} to march home`;
  return [{ engage: "sent to engage", guard: "on guard" }[mission], escort]
    .filter(Boolean)
    .map((duty) => ` · ${duty}`)
    .join("");
}

/** MUS-133: how far a battery's crews have corrected their fire. */
const ranging = ({ ranged }) =>
  !ranged ? "" : ranged < RANGED_IN ? ` · ranging, salvo ${ranged} of ${RANGED_IN}` : " · has the range";

/** Returns the card's element, and `show(body, time)`. */
export function bodyCard(conditions) {
  const [badge, name, about, doing] = [el("span"), el("h2"), el("p", { class: "muted" }), el("p", { class: "doing" })];
  const gauges = Object.entries(GAUGES).map(([title, read]) => ({ title, read, bar: el("i"), words: el("b") }));
  const rows = gauges.map(({ title, bar, words }) =>
    el("div", {}, el("dt", {}, title), el("dd", {}, el("span", { class: "gauge" }, bar), words)),
  );
  const element = el("div", {}, el("header", {}, badge, el("div", {}, name, about)), el("dl", {}, rows), doing);
  let shown = [];

  function show(body, time) {
    if (body.id !== shown[0] || body.side !== shown[1] || body.glyph !== shown[2]) {
      shown = [body.id, body.side, body.glyph];
      element.className = `body-card ${SIDES[body.side]}`;
      badge.replaceChildren(token("musket", SIDES[body.side], body.glyph, { star: body.veterancy > 0 }));
    }
    setText(name, body.name);
    const officer = body.officer === null ? "" : body.officer ? "has its officer" : "officer lost";
    setText(
      about,
      [DRILLS[body.drill], body.veterancy && `veterancy ${body.veterancy}`, officer].filter(Boolean).join(" · "),
    );
    const ground = groundUnder(body, conditions);
    setText(
      doing,
      body.status === Status.GONE
        ? activity(body)
        : `${activity(body)} · facing ${compassPoint(body.facing)} · ${ground}${ranging(body)}${duties(body)}`,
    );
    for (const { read, bar, words } of gauges) {
      const [share, text] = read(body, time, conditions);
      if (words.textContent !== text) bar.style.setProperty("--share", Math.min(1, Math.max(0, share || 0)));
      setText(words, text);
    }
  }
  return { element, show };
}
