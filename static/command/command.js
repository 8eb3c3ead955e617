// The command page: joins the socket to the game's field, the dispatches and the controls.
import { asset, byId, el, icon, SIDES } from "../base/dom.js";
import { Controls } from "./controls.js";

const OVER = "The battle is over.";

const { system, socket, opening } = JSON.parse(byId("setting").textContent);
const { default: mountCommand } = await import(asset(`games/${system}/command.js`));
const controls = new Controls(socket, "battle", onMessage);
let showField;
let following = true; // the dispatches keep to the latest until the player scrolls back
let scrolledTo = 0;

function onMessage(message) {
  if (message.setting) {
    const places = { stage: byId("stage"), orders: byId("orders"), help: byId("help-text") };
    showField ??= mountCommand(places, message.setting, controls);
    byId("log").replaceChildren();
    showDispatches([{ label: "0:00", text: opening }]);
  }
  if (message.view) showReport(message);
  if (message.verdict) showVerdict(message.verdict);
  if (message.url) byId("verdict").textContent ||= OVER;
}

function showReport(report) {
  showField(report);
  showDispatches(report.dispatches);
  if (report.over) byId("verdict").textContent = report.view.verdict || (report.seats ? OVER : "Your command is over.");
}

function showDispatches(dispatches) {
  if (!dispatches.length) return;
  for (const { label, text, side } of dispatches) {
    const parts = [
      el("span", { class: "when" }, label),
      icon(SIDES[side] ?? "flag"),
      el("span", { class: "text" }, text),
    ];
    byId("log").append(el("li", { class: SIDES[side] ?? "neither" }, parts));
  }
  scrollToLatest();
}

function scrollToLatest() {
  if (following) byId("log-scroll").scrollTop = byId("log-scroll").scrollHeight;
}

/** For a battle whose end the player did not see. */
function showVerdict(text) {
  if (byId("verdict").textContent === text) return;
  byId("verdict").textContent = text;
  showDispatches([{ label: "End", text }]);
}

new ResizeObserver(scrollToLatest).observe(byId("log-scroll"));
byId("log-scroll").addEventListener("scroll", ({ target: { scrollTop, scrollHeight, clientHeight } }) => {
  following = scrollHeight - scrollTop - clientHeight < 40 || (following && scrollTop >= scrolledTo);
  scrolledTo = scrollTop;
});
