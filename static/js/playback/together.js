// Watching together: the count of viewers, and the bar that says who is leading.
const byId = (id) => document.getElementById(id);

export function showRoom({ watching, led, role }) {
  byId("watching").hidden = watching < 2 && !led;
  byId("watching-count").textContent = watching;
  const state = role === "alone" && led ? "apart" : role;
  const bar = byId("together");
  if (state === bar.dataset.state) return;
  const focused = document.activeElement.matches("[data-together]");
  bar.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
  // The button that was pressed has gone, so the one that undoes it takes the focus.
  if (focused) (bar.querySelector("[data-together]:not([hidden])") ?? byId("play")).focus({ preventScroll: true });
}

/** `choose` is given "lead", "follow" or "alone". */
export function onTogether(choose) {
  for (const button of document.querySelectorAll("[data-together]")) {
    button.addEventListener("click", () => choose(button.dataset.together));
  }
}
