// Moving the selected line, and moving, adding and removing its points. A river carries its bridges and fords along.
import { along, distance, holds, nearestOnLines } from "../maps/geometry.js";
import { extent, linesOf, nearestRiver } from "../maps/land.js";
import { pointOf } from "./armies.js";
import { NotAllowed } from "./document.js";
import * as lines from "./lines.js";
import { objectionToItem } from "./selection.js";

const ROOM_TO_ADD = 64; // pixels between two handles, for a third to be offered
const ON_A_ROAD = 10; // paces
const FOLLOWS_ROAD = 150; // the furthest that a crossing slides along the river to stay on its road
const SHORTEST = 5;

/** The selected line's shape, or null. Its handles last for as long as it is selected and only they change it. */
export function selectedShape({ selection, selected }) {
  if (selection?.list !== "lines" || !selected) return null;
  if (selection.shaped !== String(selected.points))
    Object.assign(selection, { shaped: String(selected.points), handles: lines.handlesOf(selected), handle: null });
  return { points: selected.points, handles: selection.handles };
}

/** What can be dragged on the selected line, each as {point, handle, chosen}, or {point, after} for one to add. */
export function gripsOf(doc, camera) {
  const shape = selectedShape(doc);
  if (!shape) return [];
  const grips = shape.handles.map((at, handle) => ({
    point: shape.points[at],
    handle,
    chosen: handle === doc.selection.handle,
  }));
  const roomy = grips.filter(
    ({ point }, at) => grips[at + 1] && camera.pixelsBetween(point, grips[at + 1].point) >= ROOM_TO_ADD,
  );
  return [...grips, ...roomy.map(({ handle }) => ({ point: lines.middleAfter(shape, handle).point, after: handle }))];
}

export function chooseHandle(doc, handle) {
  doc.select({ ...doc.selection, handle });
}

/** Chooses the next handle or the one before, and gives its point. */
export function stepHandle(doc, step) {
  const shape = selectedShape(doc);
  if (!shape) return null;
  const count = shape.handles.length;
  chooseHandle(doc, ((doc.selection.handle ?? (step > 0 ? -1 : 0)) + step + count) % count);
  return shape.points[shape.handles[doc.selection.handle]];
}

/** Adds a handle after another, or after the chosen one, without committing it. Gives its point. */
export function addHandle({ doc, limits }, after) {
  const shape = selectedShape(doc);
  if (!shape) return null;
  after ??= Math.min(doc.selection.handle ?? 0, shape.handles.length - 2);
  const added = lines.withHandleAfter(shape, after);
  if (added.points.length > limits.points) throw new NotAllowed(`A line has at most ${limits.points} points.`);
  setShape(doc, added, after + 1);
  chooseHandle(doc, after + 1);
  return doc.selected.points[added.handles[after + 1]];
}

export function removeHandle({ doc, limits }) {
  const shape = selectedShape(doc);
  if (!shape || doc.selection.handle === null) return;
  const { kind } = doc.selected;
  if (shape.handles.length === 2) throw new NotAllowed(`A ${kind} needs two points. Delete it, or add one first.`);
  const crossings = crossingsOn(doc);
  setShape(doc, lines.withoutHandle(shape, doc.selection.handle, lines.CURVED.includes(kind), limits.points), null);
  settle(doc, carry(doc, crossings, pointOf));
  chooseHandle(doc, null);
}

/** Takes hold of the chosen handle, or else the whole line. `move(by)` is from where it began, and `drop()` commits. */
export function holdLine({ doc, limits }) {
  const [{ handle }, line, crossings] = [doc.selection, { ...doc.selected }, crossingsOn(doc)];
  const shape = selectedShape(doc);
  const plus = (point, by, share = 1) => point.map((paces, axis) => paces + share * by[axis]);
  let lost;

  function moveWhole(by) {
    const points = lines.shifted(doc.map, line, by, limits.points);
    doc.selected.points = points.map((point) => lines.withinReach(doc.map, point));
    lost = carry(doc, crossings, (crossing) => plus(pointOf(crossing), by));
  }

  function moveHandle(by) {
    const from = lines.CURVED.includes(line.kind) ? lines.pliable(shape, handle, limits.points) : shape;
    const pull = lines.pullOf(from, handle);
    setShape(doc, { ...from, points: from.points.map((point, at) => plus(point, by, pull[at])) }, handle);
    lost = carry(doc, crossings, (crossing) => {
      const place = pointOf(crossing);
      const { index } = nearestOnLines(segmentsOf(from.points), place).line;
      const [behind, ahead] = [index, index + 1].map((at) => distance(from.points[at], place));
      return plus(place, by, (pull[index] * ahead + pull[index + 1] * behind) / (behind + ahead || 1));
    });
  }

  return { move: handle === null ? moveWhole : moveHandle, drop: () => settle(doc, lost) };
}

const segmentsOf = (points) => points.slice(1).map((point, index) => ({ points: [points[index], point], index }));

function setShape(doc, { points, handles }, handle) {
  doc.selected.points = points.map((point) => lines.withinReach(doc.map, point));
  Object.assign(doc.selection, { shaped: String(doc.selected.points), handles, handle });
}

/** The selected river's crossings as they stand, each with its index and the roads that lead over it. */
function crossingsOn({ map, selected }) {
  const roads = linesOf(map, "road", "lane");
  return map.crossings
    .map((crossing, index) => ({ ...crossing, index }))
    .filter((crossing) => nearestRiver(map, pointOf(crossing)).line === selected)
    .map((crossing) => ({
      ...crossing,
      roads: roads.filter((road) => nearestOnLines([road], pointOf(crossing)).away <= ON_A_ROAD),
    }));
}

/** Puts each crossing back on the river near where it `wants` to be, and on its road. Gives any that has no room. */
function carry({ map, selected: river }, crossings, wants) {
  const { width, height } = extent(map);
  const sheet = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  const midstream = crossings.length ? [...along(river.points, 2)].map(pointOf) : [];
  const settled = map.crossings.filter((_, index) => crossings.every((crossing) => crossing.index !== index));
  const isClear = (kind, [x, y]) => !objectionToItem({ crossings: settled }, "crossings", { kind, x, y });
  let lost;
  for (const crossing of crossings) {
    const [{ kind, index, roads }, was, wanted] = [crossing, pointOf(crossing), wants(crossing)];
    const stays = distance(was, wanted) < 0.5 && nearestOnLines([river], was).away <= river.width / 4;
    const spots = (stays && isClear(kind, was) ? [was] : midstream.map((spot) => spot.map(Math.round)))
      .filter((spot) => spot === was || (holds(sheet, ...spot) && isClear(kind, spot)))
      .sort((a, b) => distance(a, wanted) - distance(b, wanted));
    const onRoad = (spot) => distance(spot, wanted) <= FOLLOWS_ROAD && nearestOnLines(roads, spot)?.away <= 2;
    const [x, y] = spots.find(onRoad) ?? spots[0] ?? was;
    if (!spots.length) lost = kind;
    settled.push(Object.assign(map.crossings[index], { x, y }));
  }
  return lost;
}

/** Commits the line as it now is, or puts it back and says why. */
function settle(doc, lostCrossing) {
  const [{ kind, points }, { width, height }] = [doc.selected, extent(doc.map)];
  const sheet = { left: 0, top: 0, right: width, bottom: height };
  const objection =
    (points.every((point) => distance(point, points[0]) < SHORTEST) && `That would leave the ${kind} no length.`) ||
    (![...along(points, SHORTEST)].some(({ x, y }) => holds(sheet, x, y)) && `A ${kind} must lie on the map.`) ||
    (lostCrossing && `That would leave no room on the river for its ${lostCrossing}.`);
  if (!objection) return doc.commit();
  doc.abandon();
  doc.select({ ...doc.selection });
  throw new NotAllowed(objection);
}
