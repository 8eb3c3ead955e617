// Woods of single trees, the poplars along a road, and orchards.
import { along, beside, distance } from "../geometry.js";
import { blended, groundAt, OPEN, WOOD } from "../land.js";
import { outlineOf } from "./outline.js";
import { disc, fill, pick, stroke, trace } from "./pen.js";

const SPRITE = { pixels: 40, radius: 14 };
const AVENUE = 14; // poplars in a run
const STAND = 34; // paces across
const sprites = new Map();

export function drawWoodFloor(scene) {
  const { map, pen, palette } = scene;
  const floor = outlineOf(scene, (column, row) => map.ground[row][column] === WOOD);
  fill(pen, floor, palette.woodFloor);
  stroke(pen, floor, palette.woodFloor, 5);
}

export function drawTrees(scene) {
  const { map } = scene;
  const wooded = (column, row) => map.ground[row][column] === WOOD;
  for (const [x, y] of poplarsOf(scene)) drawTree(scene, x, y, 2.6);
  for (const [x, y] of scene.scatter(8, 9, 30)) {
    const village = map.villages.find((v) => Math.abs(v.x - x) < v.radius && distance([v.x, v.y], [x, y]) < v.radius);
    const grows = village ? inOrchard(scene, x, y) : blended(map, wooded, x, y) > 0.5;
    if (grows && scene.isClear(x, y, 4)) drawTree(scene, x, y, (village ? 2.7 : 3.9) + 1.9 * scene.chance(x, y, 1));
  }
}

export function inOrchard(scene, x, y) {
  if (scene.chance(x, y, 4) > 0.13 || groundAt(scene.map, x, y) !== OPEN) return false;
  return scene.houses.every((house) => distance([house.x, house.y], [x, y]) > house.length / 2 + 4);
}

export function poplarsOf(scene) {
  return scene.palette.poplars ? scene.linesInView(16, "road").flatMap((road) => [...avenuesOf(scene, road)]) : [];
}

function* avenuesOf(scene, { points }) {
  for (const place of along(points, 15)) {
    if (scene.chance(points[0][0] + Math.floor(place.index / AVENUE), points[0][1], 5) > 0.4) continue;
    if (scene.map.villages.some((v) => distance([v.x, v.y], [place.x, place.y]) < v.radius + 10)) continue;
    for (const [x, y] of [beside(place, -9.5), beside(place, 9.5)]) {
      if (scene.shows(x, y, 5) && groundAt(scene.map, x, y) === OPEN && scene.isClear(x, y, 3)) yield [x, y];
    }
  }
}

function drawTree(scene, x, y, radius) {
  const { pen, palette } = scene;
  const pine = radius > 3.9 && scene.chance(x, y, 2) < palette.pines;
  // Most take the colour of their stand, so that a wood is not confetti.
  const [east, south] = [x, y].map((paces, axis) => Math.floor(paces / STAND + scene.chance(x, y, 6 + axis)));
  const stray = scene.chance(x, y, 8) < 0.2;
  const colour = pine
    ? palette.pine
    : pick(palette.leaves, stray ? scene.chance(x, y, 3) : scene.chance(east, south, 3));
  const size = (radius * SPRITE.pixels) / SPRITE.radius;
  pen.drawImage(spriteOf(palette, colour, pine), x - size / 2, y - size / 2, size, size);
}

function spriteOf(palette, colour, pine) {
  const key = colour + palette.twig;
  if (sprites.has(key)) return sprites.get(key);
  const { pixels, radius } = SPRITE;
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = canvas.getContext("2d");
  const ray = (turn, length) => [Math.cos(turn * 2 * Math.PI) * length, Math.sin(turn * 2 * Math.PI) * length];
  const crown = pine
    ? trace(Array.from({ length: 19 }, (_, i) => ray(i / 18, radius * (i % 2 ? 0.72 : 1.12))))
    : disc(0, 0, radius);
  pen.translate(pixels / 2, pixels / 2);
  pen.lineJoin = "round";
  fill(pen, disc(4, 4.5, radius), "#3f482c48");
  fill(pen, crown, colour);
  stroke(pen, crown, palette.twig, 1.8);
  if (palette.bare && !pine)
    for (let i = 0; i < 7; i++) stroke(pen, trace([[0, 0], ray(i / 7, radius * 0.72)]), palette.twig, 1.2);
  else fill(pen, disc(-3.5, -4, radius * (pine ? 0.25 : 0.42)), "#ffffe448");
  sprites.set(key, canvas);
  return canvas;
}
