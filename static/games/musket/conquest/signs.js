// What is drawn over the country: names, progress, trouble, fire, and who holds what.
import { dot, fill, line, stroke, trace, upright } from "../pen.js";
import { BRASS, COATS, INK, PAPER, SANS, SERIF, scatter } from "../terms.js";

const NAMES_FROM = 1.45; // pixels a pace
const [ALARM, WARNING] = ["#a5250f", "#f7e9bd"];

function sign(pen, place, scale, draw) {
  upright(pen, place, scale, (pen, scale) =>
    draw(Object.assign(pen, { textAlign: "center", textBaseline: "middle" }), scale),
  );
}

function tag(pen, text, y, paper, ink, size = 10) {
  pen.font = `600 ${size}px ${SANS}`;
  const width = pen.measureText(text).width + size;
  pen.beginPath();
  pen.roundRect(-width / 2, y - size * 0.8, width, size * 1.6, 3);
  fill(pen, paper);
  stroke(pen, ink, 0.8);
  Object.assign(pen, { fillStyle: ink }).fillText(text, 0, y + 0.5);
}

/** Under a building's site, and `across` pixels to its right. */
export function drawTag(pen, text, place, scale, across) {
  sign(pen, place, scale, (pen, scale) => {
    pen.translate(across, 0);
    tag(pen, text, 17 * scale + 16, INK, PAPER, 12);
  });
}

function bar(pen, y, share, colour) {
  line(
    pen,
    [
      [-17, y],
      [17, y],
    ],
    INK,
    6.5,
  );
  line(
    pen,
    [
      [-17, y],
      [17, y],
    ],
    PAPER,
    4.5,
  );
  line(
    pen,
    [
      [-17, y],
      [-17 + 34 * Math.min(1, Math.max(0, share)), y],
    ],
    colour,
    4.5,
  );
}

function drawFlames(pen, { x, y, id }, heat, time) {
  for (let puff = 0; puff < 6; puff++) {
    const age = (time / 7 + puff / 6) % 1;
    dot(
      pen,
      x + 12 * age + 4 * Math.sin(puff * 3),
      y - 6 - 30 * age,
      4 + 7 * age,
      `rgb(50 46 42 / ${0.4 * (1 - age)})`,
    );
  }
  for (let tongue = 0; tongue < 3 + 5 * heat; tongue++) {
    const [left, foot] = [x + 20 * scatter(id, tongue) - 10, y + 16 * scatter(tongue, id) - 5];
    const sway = Math.sin(time * 2.3 + tongue * 2);
    for (const [size, colour] of [
      [1, "#e2541a"],
      [0.6, "#ffd04a"],
    ]) {
      const [wide, tall] = [5 * size, (9 + 4 * heat + 2 * sway) * size];
      trace(pen, [[left + sway, foot - tall]]);
      pen.quadraticCurveTo(left + wide * 1.2, foot, left, foot);
      pen.quadraticCurveTo(left - wide * 1.2, foot, left + sway, foot - tall);
      fill(pen, colour);
    }
  }
}

const hasWork = (war, row) => row.hands || row.pays || row.sells || war.recruitsAt(row.slug).length;

function drawBuildingSigns(pen, war, building, scale, time) {
  const { fire, becoming, rolls, hands, row, name } = building;
  const halted = building.halted && (becoming || hasWork(war, war.table.get(row)));
  const short = row && hands < war.table.get(row).hands;
  const flat = !pen.standUp; // 3-D has flames of its own, and roofs that a sign must clear
  if (fire && flat) drawFlames(pen, building, fire / war.rules.burnsIn, time);
  sign(pen, building, scale, (pen, scale) => {
    const [foot, head] = flat ? [15 * scale + 5, 0] : [3 * scale + 8, -18 * scale - 6];
    if (fire) bar(pen, foot, 1 - fire / war.rules.burnsIn, ALARM);
    else if (becoming) bar(pen, foot, building.progress / war.table.get(becoming).seconds, "#b8862b");
    else if (rolls?.length)
      tag(pen, `${rolls.reduce((count, draft) => count + draft.count, 0)} to train`, foot, PAPER, INK);
    else if (scale >= NAMES_FROM * (flat ? 1 : 2)) {
      Object.assign(pen, {
        font: `italic 11px ${SERIF}`,
        strokeStyle: "#f1e8cddd",
        lineWidth: 3,
        fillStyle: "#3b3526",
      });
      pen.strokeText(name, 0, foot);
      pen.fillText(name, 0, foot);
    }
    if (halted && !fire) tag(pen, scale < 1 ? "!" : "Halted", head, ALARM, PAPER);
    else if (short && !fire)
      tag(pen, scale < 1 ? "!" : `${hands}/${war.table.get(row).hands} hands`, head, WARNING, INK);
  });
}

const hasFallen = ({ ending }, side) => ending?.by === "village" && ending.winner !== side;

function drawHolding(pen, war, place, scale, time) {
  const { x, y, radius, side, contested, fire } = place;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  if (side !== null) stroke(pen, `${COATS[side]}bb`, 1.6 / scale, side === war.side ? [] : [7 / scale, 4 / scale]);
  const flat = !pen.standUp;
  if (fire && flat) drawFlames(pen, place, fire / war.rules.fallsIn, time);
  sign(pen, place, scale, (pen, scale) => {
    if (contested) tag(pen, "Contested", -42, WARNING, INK, 11);
    else if (fire)
      tag(
        pen,
        hasFallen(war, side) ? "Fallen" : `Falls in ${war.rules.fallsIn - fire} s`,
        -radius * scale - 14,
        ALARM,
        PAPER,
        15,
      );
    else if (side === null && flat) {
      line(
        pen,
        [
          [0, 0],
          [0, -26],
        ],
        INK,
        1.5,
      );
      trace(pen, [
        [0, -26],
        [15, -26],
        [11, -21],
        [15, -16],
        [0, -16],
      ]);
      fill(pen, "#f1e8cd88");
      stroke(pen, INK, 1, [2, 2]);
    }
  });
}

/** `chosen` is the place whose card is open, if any. */
export function drawSigns(pen, war, { camera, time }, scale, chosen) {
  if (chosen) {
    pen.beginPath();
    pen.arc(chosen.x, chosen.y, chosen.radius + 4, 0, 2 * Math.PI);
    stroke(pen, INK, 4 / scale);
    stroke(pen, BRASS, 2.2 / scale);
  }
  const inView = (place) => camera.shows(place, place.radius * scale + 40);
  for (const building of [...war.buildings, ...war.sightings].filter(inView))
    drawBuildingSigns(pen, war, building, scale, time);
  for (const place of [...war.hamlets, war.village, war.enemyVillage].filter(inView))
    drawHolding(pen, war, place, scale, time);
}
