// Says that a game is running slower than was chosen, because its server cannot keep up.
import { byId } from "../base/dom.js";

/** `report` is null while the game is out of reach. */
export function showSlowed(report) {
  const speed = report?.playing && report.slowed_to;
  const text = speed
    ? `The server is busy: running at ${speed < 2 ? speed : Math.round(speed)}×, not ${report.speed}×`
    : "";
  if (byId("slowed").textContent !== text) byId("slowed").textContent = text;
}
