// Wires the builder's form to htmx: live odds, refining, history and the small controls.
import { Refused } from "../base/feedback.js";
import { rememberSetup, showMod } from "../base/last-setup.js";
import { stepBox } from "../base/whole-boxes.js";
import { openFolds, reopenFolds, reveal } from "./folds.js";
import { endTyping, remember } from "./history.js";
import "./picker.js";
import { abandonRefining, refineAfter, stopRefining } from "./refining.js";
import "./shortcut.js";
import { applyState, readState, showSwatch } from "./state.js";
import { forgetUnanswered, keepUnanswered, unansweredFields } from "./unanswered.js";
import { changeUnit, putHiddenAside } from "./unit-change.js";
import { dropChanges, offerChanges } from "./what-if.js";

const WARMING_MS = 300;
const NO_EDIT = { edited: false, recast: null, typedInto: null }; // `recast` is a stack with a new unit

const opening = location.search ? null : readState().address; // the example that a bare address shows

const form = () => document.getElementById("builder");
const redrawing = () => document.getElementById("controls").disabled;
const isReload = ({ requestConfig }) => requestConfig.elt.id === "main";

let unsent = NO_EDIT; // since the last request for odds
let sent = unsent;
let folds = new Set(); // open before a redraw
let reloading; // a timer, after a reload that failed
let awaitedLink = null; // clicked while the address lacked the last edit

function cancelRequests() {
  stopRefining();
  dropChanges();
}

function showState(how) {
  const state = readState();
  applyState(form(), state);
  remember(state.address, how);
  showMod(state.mod);
  rememberSetup(state.address);
  (unsent.edited ? keepUnanswered : forgetUnanswered)(form());
  form().classList.toggle("stale", unsent.edited);
  form().classList.toggle("example", state.address === opening);
  offerChanges(state, unsent.edited);
  if (awaitedLink && !unsent.edited) {
    awaitedLink.click();
    awaitedLink = null;
  }
  if (!unsent.edited && (state.refining || state.warming)) refineAfter(state.warming ? WARMING_MS : 0);
  return state;
}

// In the capturing phase, so as to run before htmx reads the form.
document.addEventListener(
  "input",
  ({ target }) => {
    if (target.form !== form()) return;
    // The title wraps, but is one line.
    if (target.value.includes("\n")) target.value = target.value.replaceAll("\n", " ");
    const newUnit = target.name.endsWith(".unit");
    if (newUnit) changeUnit(target);
    target.closest(".stepper")?.classList.toggle("single", target.value.trim() === "1");
    showSwatch(target);
    unsent = {
      edited: true,
      recast: newUnit ? target.closest(".stack") : unsent.recast,
      typedInto: !newUnit && ["text", "textarea", "hidden"].includes(target.type) ? target : null,
    };
    form().classList.add("stale");
    cancelRequests();
  },
  true,
);

document.addEventListener("input", ({ target }) => target.form === form() && keepUnanswered(form()));

document.addEventListener("htmx:configRequest", (event) => {
  const { detail } = event;
  if (detail.target.id === "builder") cancelRequests();
  if (detail.elt.id !== "builder") return;
  // An edit that was queued is already in the request that redraws the form.
  if (detail.elt !== form() || redrawing()) return event.preventDefault();
  [sent, unsent] = [unsent, NO_EDIT];
  if (sent.recast) detail.parameters.recast = 1;
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "odds" && (!detail.target.isConnected || redrawing())) detail.shouldSwap = false;
  if (detail.target !== form()) return;
  folds = openFolds(form());
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id === "odds") {
    const { edited, recast, typedInto } = sent;
    sent = NO_EDIT;
    showState({ typedInto, replace: !edited });
    if (recast && !unsent.edited && putHiddenAside(recast)) refineAfter(0);
  }
  if (target.id !== "builder") return;
  sent = unsent = NO_EDIT;
  reopenFolds(form(), folds);
  const { focus } = showState({ replace: isReload(detail) });
  const wanted = document.getElementById(focus);
  if (wanted) reveal(wanted);
  wanted?.focus();
  if (wanted?.type === "text") wanted.select();
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail }) => {
    const { wait } = Refused.by(detail.xhr);
    if (!wait || !["odds", "builder"].includes(detail.target.id)) return;
    if (isReload(detail)) reloading = setTimeout(reload, wait);
    else refineAfter(wait);
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#builder button");
  if (button?.id === "undo") history.back();
  if (button?.matches("[data-step]")) stepBox(button.parentElement.querySelector("input"), Number(button.dataset.step));
});

// Remove takes the place of One fewer, and the next stack or wave that of the last: none is for a run of clicks.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("#builder :is(.remove, .once)") && event.stopPropagation(),
  true,
);

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-apply]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { pathname, search } = new URL(link.getAttribute("href"), location); // a plot's links are SVG, with neither
  remember(pathname + search);
  await reload();
  document.getElementById("undo").focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-carry]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !form().matches(".stale")) return;
  event.preventDefault();
  awaitedLink = link;
});

document.addEventListener("keydown", (event) => {
  // Enter in a box would press Fight.
  if (event.key === "Enter" && event.target.matches("#builder :is(input, textarea)")) event.preventDefault();
});
document.addEventListener("focusout", endTyping);

document.addEventListener("submit", () => {
  cancelRequests();
  abandonRefining();
  document.getElementById("fight").disabled = true;
});
addEventListener("pageshow", ({ persisted }) => persisted && reload());
addEventListener("popstate", reload);

function reload() {
  clearTimeout(reloading);
  document.getElementById("controls").disabled = true;
  const redraw = { source: "#main", target: "#builder", swap: "outerHTML" };
  const values = unansweredFields(form());
  if (values) return htmx.ajax("POST", form().dataset.edit, { ...redraw, values });
  return htmx.ajax("GET", location.pathname + location.search, redraw);
}

if (unansweredFields(form())) reload();
else showState({ replace: true });
