// The command page: joins the socket to the game's field, the dispatches and the controls.
import { SIDES, asset, el, icon } from "../dom.js";
import { Line } from "./line.js";

const REFUSAL_MS = 6000;
const OPENING = { label: "0:00", text: "Your troops await your orders. Give them now, or press Play to start the clock." };

const byId = (id) => document.getElementById(id);
const { system, socket } = JSON.parse(byId("setting").textContent);
const { default: mountCommand } = await import(asset(`games/${system}/command.js`));
const line = new Line(socket, { onMessage, onDown: () => (byId("transport").disabled = true) });
let showField;
let playing = false;
let refusalTimer;
let following = true; // the dispatches keep to the latest until the player scrolls back
let scrolledTo = 0;
let pointed = false; // the focus was last moved by pointing, so Space is not meant for what has it

function onMessage(message, trouble) {
  if (message.setting) {
    const places = { stage: byId("stage"), orders: byId("orders"), help: byId("help-text") };
    showField ??= mountCommand(places, message.setting, { give, refuse });
    byId("log").replaceChildren();
    showDispatches([OPENING]);
  }
  if (trouble) showPlaying(false);
  if (trouble || message.trouble === "") byId("transport").disabled = Boolean(trouble) || !showField;
  if (message.view) showReport(message, Boolean(trouble));
  if (message.refusals) refuse(message.refusals.join(" "));
  if (message.verdict) showVerdict(message.verdict);
  if (message.url) showResult(message.url);
}

function showPlaying(now) {
  playing = now;
  const [symbol, label] = playing ? ["pause", "Pause"] : ["play", "Play"];
  // Only when it changes: a click that spans a replaced label would be lost.
  if (byId("play").textContent !== label) byId("play").replaceChildren(icon(symbol), el("span", {}, label));
}

function showReport(report, troubled) {
  showField(report);
  showDispatches(report.dispatches);
  showPlaying(report.playing);
  for (const input of byId("speed").querySelectorAll("input")) {
    if (input !== document.activeElement || !playing) input.checked = Number(input.value) === report.speed;
  }
  byId("transport").disabled = report.over || troubled;
  byId("stage").dataset.tick = report.tick;
  byId("result").hidden = !report.over;
  if (report.over) byId("verdict").textContent = report.view.verdict || "Your command is over.";
}

function showDispatches(dispatches) {
  if (!dispatches.length) return;
  for (const { label, text, side } of dispatches) {
    const parts = [el("span", { class: "when" }, label), icon(SIDES[side] ?? "flag"), el("span", { class: "text" }, text)];
    byId("log").append(el("li", { class: SIDES[side] ?? "neither" }, parts));
  }
  follow();
}

function follow() {
  if (following) byId("log-scroll").scrollTop = byId("log-scroll").scrollHeight;
}

/** For a battle whose end the player did not see. */
function showVerdict(text) {
  byId("verdict").textContent = text;
  showDispatches([{ label: "End", text }]);
}

function showResult(url) {
  byId("storing").hidden = true;
  byId("result").hidden = false;
  Object.assign(byId("replay"), { href: url, hidden: false }).focus();
}

function refuse(text) {
  byId("refusal").textContent = text;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (byId("refusal").textContent = ""), REFUSAL_MS);
}

function give(order) {
  if (!line.send({ give: order })) refuse("That order was not sent: the battle is over, or out of reach.");
}

function openDialog(id) {
  line.send({ playing: false });
  byId(id).showModal();
}

function changeSpeed(by) {
  const inputs = [...byId("speed").querySelectorAll("input")];
  inputs[inputs.findIndex((input) => input.checked) + by]?.click();
}

new ResizeObserver(follow).observe(byId("log-scroll"));
byId("log-scroll").addEventListener("scroll", ({ target: { scrollTop, scrollHeight, clientHeight } }) => {
  following = scrollHeight - scrollTop - clientHeight < 40 || (following && scrollTop >= scrolledTo);
  scrolledTo = scrollTop;
});
byId("play").addEventListener("click", () => line.send({ playing: !playing }));
byId("speed").addEventListener("change", ({ target }) => line.send({ speed: Number(target.value) }));
document.addEventListener("click", ({ target }) => {
  const { opens, ends } = target.closest("button")?.dataset ?? {};
  if (opens) openDialog(opens);
  if (ends) give({ kind: ends });
});

document.addEventListener("pointerdown", () => (pointed = true));
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Tab") pointed = false;
  if (target.closest("dialog") || (key !== "?" && target.closest('[type="number"], select'))) return;
  if (key === " " && !pointed && target.closest("button, input")) return;
  if (key === " ") {
    if (target.matches("button, input")) target.blur(); // or the key's release would press it
    line.send({ playing: !playing });
  } else if (key === "?") openDialog("help");
  else if (key === "," || key === ".") changeSpeed(key === "." ? 1 : -1);
  else return;
  event.preventDefault();
});
