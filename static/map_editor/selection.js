// Selecting, moving, turning and removing an item on the map: a unit, a village, a crossing or a line.
import { SIDES } from "../base/dom.js";
import { clamp, distance, nearestOnLines } from "../maps/geometry.js";
import { CROSSING_WIDTHS, extent, nearestRiver, waterAt } from "../maps/land.js";
import { objectionToPlacing, pointOf } from "./armies.js";
import { NotAllowed } from "./document.js";

const UNIT_REACH = 32; // paces: it takes in the token behind the ranks

export const isUnit = (selection) => SIDES.includes(selection?.list);
export const placeOf = (item) => item.place ?? item;

/** `slack` is how far off, in paces, a finger may be. */
export function itemAt(doc, point, slack) {
  const within = (lists, reachOf) =>
    lists
      .flatMap((list) =>
        doc.listOf(list).map((item, index) => ({
          list,
          index,
          reach: reachOf(item),
          away: distance(pointOf(placeOf(item)), point),
        })),
      )
      .filter(({ away, reach }) => away <= Math.max(reach, slack))
      .sort((a, b) => a.away - b.away)[0];
  const near = nearestOnLines(doc.map.lines, point);
  const line = near &&
    near.away <= Math.max(slack / 2, (near.line.width ?? 8) / 2) && {
      list: "lines",
      index: doc.map.lines.indexOf(near.line),
    };
  const village = within(["villages"], ({ radius }) => radius);
  // Roads meet in a village, so inside one the village comes first.
  const road = line && ["road", "lane"].includes(near.line.kind);
  const found =
    within(SIDES, () => UNIT_REACH) ??
    within(["crossings"], ({ kind }) => CROSSING_WIDTHS[kind]) ??
    (road ? (village ?? line) : line || village);
  return found ? { list: found.list, index: found.index } : null;
}

export function onSheet(map, [x, y]) {
  const { width, height } = extent(map);
  return { x: Math.round(clamp(x, 0, width - 1)), y: Math.round(clamp(y, 0, height - 1)) };
}

/** The nearest point in the middle of a river, if the map has one. */
export function midstream(map, point) {
  const river = nearestRiver(map, point);
  if (!river) return null;
  const place = onSheet(map, river.point);
  return distance(pointOf(place), river.point) < 2 ? { place, fromBank: river.fromBank } : null;
}

/** Moves the selection without committing it. A crossing keeps to the river. Lines are in reshaping.js. */
export function moveSelected({ map, selection, selected }, point) {
  if (selection.list === "crossings") Object.assign(selected, midstream(map, point)?.place);
  else Object.assign(placeOf(selected), onSheet(map, point));
}

/** Why a crossing, a village or a unit cannot be set down where it is, if it cannot. */
export function objectionToItem(map, list, item) {
  if (list === "crossings") {
    const touches = (other) =>
      distance(pointOf(other), pointOf(item)) < (CROSSING_WIDTHS[other.kind] + CROSSING_WIDTHS[item.kind]) / 2;
    const taken = map.crossings.find((other) => other !== item && touches(other));
    return taken ? `There is already a ${taken.kind} here.` : "";
  }
  if (list === "villages") {
    const water = waterAt(map, item.x, item.y);
    return water && `A village cannot stand ${water}.`;
  }
  return SIDES.includes(list) ? objectionToPlacing(map, item.place) : "";
}

export function putDown(doc, group) {
  const objection = doc.selection && objectionToItem(doc.map, doc.selection.list, doc.selected);
  if (!objection) return doc.commit(group);
  doc.abandon();
  throw new NotAllowed(objection);
}

export function turnSelected(doc, degrees) {
  if (!isUnit(doc.selection)) return;
  const { place } = doc.selected;
  place.facing = (place.facing + degrees + 360) % 360;
  doc.commit("turn");
}

export function removeSelected(doc) {
  if (!doc.selection) return;
  const { map, selection, selected } = doc;
  if (selected.kind === "river")
    map.crossings = map.crossings.filter((crossing) => nearestRiver(map, pointOf(crossing)).line !== selected);
  doc.listOf(selection.list).splice(selection.index, 1);
  doc.select(null);
  doc.commit();
}
