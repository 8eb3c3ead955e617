// What lies under the troops and changes as the war goes on: roads, buildings, idlers and the light.
import { el } from "../../../base/dom.js";
import { Scene } from "../../../maps/sheet/scene.js";
import { circle, dot, fill, stroke } from "../pen.js";
import { VEILS, drawVeils } from "../sky.js";
import { PAPER, SHADES, gapBetween } from "../terms.js";
import { spotsOnTheGreen } from "./green.js";
import { drawBuilding, drawBurned } from "./pictures.js";

const LAMP = lampPicture();

function lampPicture() {
  const picture = el("canvas", { width: 64, height: 64 });
  const pen = picture.getContext("2d");
  const glow = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  [
    [0, "#fff6d0"],
    [0.07, "#ffe29af0"],
    [0.14, "#ffcf7a80"],
    [1, "#ffcf7a00"],
  ].forEach((stop) => glow.addColorStop(...stop));
  dot(pen, 32, 32, 32, glow);
  return picture;
}

const drawLamp = (pen, { x, y }, reach) => pen.drawImage(LAMP, x - reach, y - reach, 2 * reach, 2 * reach);
const share = (value) => Math.min(1, Math.max(0, value));

/** How dark it is and how red, each from 0 to 1. */
function lightAt({ hour, minute }, { dawn, dusk }) {
  const time = hour + minute / 60;
  const pastDusk = time > 12 ? time - dusk : dawn - time;
  return { dark: share(pastDusk + 1), red: share(1 - Math.abs(pastDusk + 1) / 1.5) };
}

/** A road stops at the green, and does not cross its roofs. */
function toTheGreen(road, village) {
  const inside = road.findIndex(([x, y]) => gapBetween({ x, y }, village) < village.radius);
  if (inside < 1) return road;
  const [x, y] = road[inside - 1];
  const kept = (village.radius - 3) / gapBetween({ x, y }, village);
  return [...road.slice(0, inside), [village.x + (x - village.x) * kept, village.y + (y - village.y) * kept]];
}

function roadsOf({ buildings, village }) {
  const roads = new Path2D();
  for (const road of buildings.filter(({ road }) => road.length).map(({ road }) => toTheGreen(road, village))) {
    roads.moveTo(...road[0]);
    road
      .slice(1, -1)
      .forEach(([x, y], at) => roads.quadraticCurveTo(x, y, (x + road[at + 2][0]) / 2, (y + road[at + 2][1]) / 2));
    roads.lineTo(...road.at(-1));
  }
  return roads;
}

/** Returns what the field calls to draw it. In 3-D all this is modelled, and only the `ground`'s marks are drawn. */
export function scenery(war, field, ground) {
  const { houses, spans } = new Scene(war.map, null, 1);
  const green = spotsOnTheGreen(war.map.villages[war.side], houses);
  const lamps = [...houses.filter((_, at) => at % 2), ...spans].map(({ x, y }) => ({ x: x + 4, y: y + 5 }));
  let [roads, roadsFor] = [null, null];

  function drawRoads(pen) {
    if (roadsFor !== war.buildings) [roads, roadsFor] = [roadsOf(war), war.buildings];
    for (const [strokeStyle, lineWidth] of [
      ["#8a7448", 3.6],
      ["#f3e7c6", 2.6],
    ])
      Object.assign(pen, { strokeStyle, lineWidth }).stroke(roads);
  }

  function drawIdlers(pen) {
    pen.beginPath();
    green
      .slice(0, war.realm.idlers)
      .forEach(({ x, y }, at) =>
        circle(pen, x + Math.sin(field.time / 9 + at), y + Math.cos(field.time / 13 + 2 * at), 1.15),
      );
    fill(pen, SHADES[war.side]);
    stroke(pen, PAPER, 0.45);
  }

  function drawLight(pen, buildings) {
    const { dark, red } = lightAt(war.sky, war.rules);
    pen.globalAlpha = 0.7; // thinner than a battle's, since the player must build in it
    drawVeils(pen, field.camera.bounds(), [
      VEILS[war.sky.weather],
      red && `rgb(217 119 43 / ${0.15 * red})`,
      dark && `rgb(22 40 112 / ${0.46 * dark})`,
    ]);
    pen.globalAlpha = dark;
    for (const lamp of dark ? lamps.filter((each) => field.camera.shows(each, 40)) : []) drawLamp(pen, lamp, 19);
    for (const building of dark ? buildings.filter(({ row }) => row) : []) drawLamp(pen, building, 36);
    pen.globalAlpha = 1;
  }

  return (pen, scale) => {
    const standing = [...war.buildings, ...war.sightings];
    if (pen.standUp) return ground.drape(pen, field.camera, scale, 1 - lightAt(war.sky, war.rules).dark, standing);
    const inView = (places) => places.filter((place) => field.camera.shows(place, 24 * scale));
    const buildings = inView(standing);
    drawRoads(pen);
    for (const ruin of inView(war.ruins)) drawBurned(pen, ruin);
    drawLight(pen, buildings);
    for (const building of buildings) drawBuilding(pen, war, building);
    drawIdlers(pen);
  };
}
