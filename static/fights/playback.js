// The playback page: joins the socket to the stage, the chart, the log and the controls.
import { asset, byId, el, icon } from "../base/dom.js";
import { copyText } from "../base/feedback.js";
import { percent } from "../base/format.js";
import { rangeText, withRange } from "../range/line.js";
import { Chart } from "./chart.js";
import { Connection } from "./connection.js";
import { onBranch, showEnding } from "./ending.js";
import { logText, showLog } from "./log.js";
import { onStrip, showStrip } from "./strip.js";
import { lastCharted } from "./swings.js";
import { leadBeforeReload, onTogether, rememberLead, showViewers } from "./together.js";
import { mountWaves } from "./wave-stage.js";

const LEAST_STAGE = 280; // pixels of it in view, for the fight to begin

const setting = JSON.parse(byId("setting").textContent);
const last = setting.length - 1;

const { default: mountStage, load } = await import(asset(`games/${setting.system}/stage.js`));
await load?.(setting);
const showStage = setting.waves ? mountWaves(mountStage, byId("stage"), setting) : mountStage(byId("stage"), setting);
const chart = new Chart(byId("chart"), setting);
const initial = leadBeforeReload() ?? { at: setting.start, playing: !belowTheFold() };
const connection = new Connection(setting, initial, showFrame, showViewers);
const { steps, wanted } = connection;
let shown = null;
let asked = false;
if (!leadBeforeReload() && !initial.playing) playOnceSeen();

function showFrame() {
  showControls();
  rememberLead(wanted);
  const { at, speed } = wanted;
  byId("stage").style.setProperty("--speed", speed);
  showStage.pace?.(wanted);
  if (at === shown) return;
  showStage(steps[at], { previous: shown === at - 1 ? steps[shown] : null, speed, steps });
  if (shown === null) {
    bringStageIntoView();
    askForLateChart();
  }
  shown = at;
  byId("step-text").dataset.text = steps[at].text;
  byId("stage").dataset.step = at;
  byId("stage").toggleAttribute("data-finished", at === last);
  byId("scrubber").ariaValueText = `${steps[at].label}, step ${at + 1} of ${setting.length}`;
  showStrip(at);
  showEnding(at, last);
  showChances(at);
}

function showChances(at) {
  showLog(steps, at, setting);
  showChance(lastCharted(steps, at), at);
  chart.draw(steps, at);
}

/** A heavy fight is charted while it plays. The work fills a small machine, so the stage is drawn first. */
function askForLateChart() {
  const ask = () => byId("charting")?.dispatchEvent(new Event("stage-shown"));
  requestAnimationFrame(() => setTimeout(ask));
}

function takeLateChart() {
  const late = byId("late-chart");
  if (!late) return;
  const { chances, turningPoint } = JSON.parse(late.textContent);
  byId("copy-result").value = late.dataset.line;
  late.remove();
  connection.addChances(chances);
  setting.turningPoint = chart.turningPoint = turningPoint;
  byId("log").replaceChildren();
  if (shown !== null) showChances(shown);
}

/** On a phone the heading alone fills half the screen. A message, or the viewer's own scrolling, comes first. */
function bringStageIntoView() {
  const hasMessage = document.querySelector("main > .notice[role=status]");
  if (!byId("step-text").offsetHeight || scrollY || hasMessage || byId("result").open) return;
  byId("stage").scrollIntoView({ block: "nearest" });
}

function belowTheFold() {
  return byId("result").open && byId("stage").getBoundingClientRect().top > innerHeight - LEAST_STAGE;
}

/** A visitor reads the result first, and the fight waits for them, unless they or a host have moved it. */
function playOnceSeen() {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.at(-1).isIntersecting) return;
      observer.disconnect();
      if (!asked && connection.viewers.role === "alone" && wanted.at === setting.start) ask({ playing: true });
    },
    { rootMargin: `0px 0px -${LEAST_STAGE}px` },
  );
  observer.observe(byId("stage"));
}

function showChance({ chance, margin, index, label }, at) {
  byId("chance").textContent = percent(chance, !margin);
  const method = margin ? [`±${Math.max(1, Math.round(margin * 100))}`] : [icon("check"), "Exact"];
  // A heavy fight is not charted at every step.
  byId("chance-method").replaceChildren(...method, index < at ? ` · as of ${label}` : "");
  byId("chance-method").hidden = false;
}

function showControls() {
  const { at, playing, speed } = wanted;
  for (const choice of byId("speed").querySelectorAll("input")) choice.checked = Number(choice.value) === speed;
  const [symbol, label] = playing ? ["pause", "Pause"] : at === last ? ["undo", "Replay"] : ["play", "Play"];
  // Only when it changes: a click that spans a replaced label would be lost.
  if (byId("play").textContent !== label) byId("play").replaceChildren(icon(symbol), el("span", {}, label));
  byId("scrubber").value = at;
  byId("scrubber").style.setProperty("--done", `${(100 * at) / last}%`);
}

function ask(change) {
  asked = true;
  connection.ask(connection.viewers.role === "following" ? { together: "alone", ...change } : change);
  rememberLead(wanted);
  if (!wanted.playing) showStage.pace?.(wanted);
  showControls();
}

const seek = (at) => ask({ at: Math.min(last, Math.max(0, at)), playing: false });

function togglePlay() {
  if (!wanted.playing && belowTheFold()) byId("stage").scrollIntoView();
  if (wanted.playing) ask({ playing: false });
  else ask({ playing: true, at: wanted.at === last ? 0 : wanted.at + 1 });
}

takeLateChart();
document.addEventListener("htmx:afterSettle", takeLateChart);
onTogether((together) => ask({ together }));
onStrip((at) => ask({ at }));
onBranch(() => seek(shown ?? setting.start));
byId("play").addEventListener("click", togglePlay);
byId("step-back").addEventListener("click", () => seek(wanted.at - 1));
byId("step-forward").addEventListener("click", () => seek(wanted.at + 1));
byId("speed").addEventListener("change", ({ target }) => ask({ speed: Number(target.value) }));
byId("scrubber").addEventListener("input", ({ target }) => seek(Number(target.value)));
byId("chart").addEventListener("click", ({ clientX }) => seek(chart.stepAt(clientX)));
byId("copy-result").addEventListener("click", ({ currentTarget: button }) => copyText(withRange(button.value), button));
byId("copy-log").addEventListener("click", () => copyText(logText(steps.slice(0, shown + 1)), byId("copy-log")));
byId("log").addEventListener("click", ({ target }) => {
  const entry = target.closest("li");
  if (entry && getSelection().isCollapsed) seek(Number(entry.dataset.step));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.closest("input, select, dialog") || (key === " " && target.closest("button, summary"))) return;
  if (key === " ") togglePlay();
  else if (key === "ArrowLeft") seek(wanted.at - 1);
  else if (key === "ArrowRight") seek(wanted.at + 1);
  else return;
  event.preventDefault();
});

const showRange = () => (byId("shut-range").textContent = rangeText());
showRange();
new MutationObserver(showRange).observe(byId("result").querySelector(".result-odds"), {
  childList: true,
  subtree: true,
});

new ResizeObserver(() => shown !== null && chart.draw(steps, shown)).observe(byId("chart").parentElement);
