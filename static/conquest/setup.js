// The set-up page: its picture follows the chosen country, and its marks the chosen colours.
import { fetchJson } from "../base/feedback.js";
import { extent } from "../maps/land.js";
import { Sheet } from "../maps/sheet.js";

const PIXELS_WIDE = 1500;
const TYPING = 250; // milliseconds

const [form, country, picture, caption, another] = ["set-up", "the-country", "picture", "country-name", "another"].map(
  (id) => document.getElementById(id),
);
const { colour, enemy_colour: enemyColour, seed } = form.elements;
let asking, typing;

/** With `afresh`, the server draws the seed. */
async function survey({ afresh = false } = {}) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const query = new URLSearchParams([...country.querySelectorAll("[name]")].map(({ name, value }) => [name, value]));
  if (afresh) query.delete("seed");
  else if (!seed.value) return blank("With no seed, the country is a surprise.");
  picture.ariaBusy = "true";
  try {
    const land = await fetchJson(`${form.dataset.country}?${query}`, { signal });
    if (signal.aborted) return;
    if (afresh) {
      seed.value = land.seed;
      clearError(seed);
    }
    draw(land);
  } catch (refused) {
    if (!signal.aborted) blank(refused.message);
  }
}

function blank(reason) {
  picture.replaceChildren();
  picture.ariaBusy = "false";
  picture.ariaLabel = "No picture";
  caption.textContent = reason;
}

function draw({ map, homes, hamlets, deposits }) {
  const { width, height } = extent(map);
  const placed = (element, { x, y }) => {
    element.style.setProperty("--x", `${(100 * x) / width}%`);
    element.style.setProperty("--y", `${(100 * y) / height}%`);
    return element;
  };
  picture.style.setProperty("--shape", `${width} / ${height}`);
  picture.replaceChildren(
    new Sheet(map, { scale: PIXELS_WIDE / width }).canvas,
    ...deposits.map((deposit) => placed(mark(deposit.kind), deposit)),
    ...hamlets.map((hamlet) => placed(mark("hamlet"), hamlet)),
    ...homes.map((home, side) => placed(flag(side ? "defender" : "attacker"), home)),
  );
  picture.ariaBusy = "false";
  picture.ariaLabel = `${map.name}. Your village is in the west and the enemy’s in the east. Hamlets: ${hamlets.length}. Deposits of iron and coal: ${deposits.length}.`;
  caption.textContent = map.name;
}

const mark = (kind) => Object.assign(document.createElement("i"), { className: `mark ${kind}` });

function flag(side) {
  const icon = form.querySelector(`figcaption .${side} .icon`).cloneNode(true);
  icon.classList.add("home", side);
  return icon;
}

/** A side that takes the other's colour swaps with it. */
function applyColours({ target } = {}) {
  if (colour.value === enemyColour.value) {
    if (target === colour) enemyColour.value = form.dataset.colour;
    if (target === enemyColour) colour.value = form.dataset.enemyColour;
  }
  Object.assign(form.dataset, { colour: colour.value, enemyColour: enemyColour.value });
}

function clearError(field) {
  form.querySelector(`[data-error="${field.name}"]`)?.replaceChildren();
}

form.addEventListener("input", (event) => {
  clearError(event.target);
  applyColours(event);
});
country.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  asking?.abort(); // or a seed that is on its way would replace the one being typed
  typing = setTimeout(survey, target.type === "text" ? TYPING : 0);
});
another.addEventListener("click", () => {
  clearTimeout(typing);
  survey({ afresh: true });
});
// Not sooner, since a browser that comes back to the page refills its form first.
addEventListener("pageshow", () => {
  applyColours();
  survey();
});
