// The shape of a line, and the handles by which it is changed. A shape is {points, handles}: a handle is an index of a point.
import { between, clamp, curveThrough, distance, nearestOnSegment } from "../maps/geometry.js";
import { extent, OVERHANG } from "../maps/land.js";

export const CURVED = ["river", "road", "lane"];
export const STEP = 10; // paces between the points of a curve
const BEND = 7; // paces that a curve must stray to have a handle there

/** In tenths, since whole paces would make a curve wobble. */
export function withinReach(map, point) {
  const { width, height } = extent(map);
  return [width, height].map((far, axis) => Math.round(10 * clamp(point[axis], -OVERHANG, far + OVERHANG)) / 10);
}

/** How far along the line each point is. */
export function lengthsAlong(points) {
  let sum = 0;
  return points.map((point, at) => (sum += at && distance(points[at - 1], point)));
}

/** Every point of a straight line. A curve has a point every few paces, so only its ends and bends. */
export function handlesOf({ kind, points }) {
  if (!CURVED.includes(kind)) return [...points.keys()];
  function bends(from, to) {
    let [furthest, most] = [null, BEND];
    for (let at = from + 1; at < to; at++) {
      const away = distance(points[at], nearestOnSegment(points[from], points[to], points[at]));
      if (away > most) [furthest, most] = [at, away];
    }
    return furthest ? [...bends(from, furthest), furthest, ...bends(furthest, to)] : [];
  }
  return [0, ...bends(0, points.length - 1), points.length - 1];
}

/** The middle of the stretch after a handle, and the index of the point that it comes before. */
export function middleAfter({ points, handles }, handle) {
  const lengths = lengthsAlong(points.slice(handles[handle], handles[handle + 1] + 1));
  const half = lengths.at(-1) / 2;
  const step = lengths.findIndex((length, at) => at && length >= half);
  const before = handles[handle] + step;
  const share = (half - lengths[step - 1]) / (lengths[step] - lengths[step - 1] || 1);
  return { point: between(points[before - 1], points[before], share), before };
}

/** With a new handle in the middle of the stretch after `handle`. It uses a point that is there already if it can. */
export function withHandleAfter(shape, handle) {
  const { points, handles } = shape;
  const { point, before } = middleAfter(shape, handle);
  const near = [before - 1, before].find((at) => !handles.includes(at) && distance(points[at], point) <= STEP);
  if (near) return { points, handles: handles.toSpliced(handle + 1, 0, near) };
  const later = handles.map((at) => (at >= before ? at + 1 : at));
  return { points: points.toSpliced(before, 0, point), handles: later.toSpliced(handle + 1, 0, before) };
}

/** Without a handle. An end is cut back to the next, and elsewhere the line goes straight or curves past. */
export function withoutHandle({ points, handles }, handle, curved, most) {
  const [from, to] = [handles[handle - 1], handles[handle + 1]];
  const kept = handles.toSpliced(handle, 1);
  if (from === undefined) return { points: points.slice(to), handles: kept.map((at) => at - to) };
  if (to === undefined) return { points: points.slice(0, from + 1), handles: kept };
  let past = [];
  if (curved) {
    const ends = [points[from], points[to]];
    const through = [points[handles[handle - 2] ?? from], ...ends, points[handles[handle + 2] ?? to]];
    const room = most - points.length + to - from;
    const curve = curveThrough(through, Math.max(STEP, distance(...ends) / room));
    const indexOf = (end) => curve.findLastIndex((point) => distance(point, end) < 1e-6);
    past = curve.slice(indexOf(ends[0]) + 1, indexOf(ends[1])).filter((point) => distance(point, ends[1]) > 1e-6);
  }
  const shift = past.length - (to - from - 1);
  return {
    points: points.toSpliced(from + 1, to - from - 1, ...past),
    handles: kept.map((at) => (at >= to ? at + shift : at)),
  };
}

/** The same line, with enough points either side of a handle to bend smoothly, and at most `most` in all. */
export function pliable({ points, handles }, handle, most) {
  if (handles.length === 2) return { points, handles };
  const [from, to] = [handles[handle - 1] ?? 0, handles[handle + 1] ?? points.length - 1];
  const length = lengthsAlong(points.slice(from, to + 1)).at(-1);
  const step = Math.max(STEP, length / Math.max(1e-9, most - points.length));
  const [filled, moved] = [[], []];
  points.forEach((point, at) => {
    const parts = at > from && at <= to ? Math.floor(distance(points[at - 1], point) / step) : 1;
    for (let part = 1; part < parts; part++) filled.push(between(points[at - 1], point, part / parts));
    moved[at] = filled.push(point) - 1;
  });
  return { points: filled, handles: handles.map((at) => moved[at]) };
}

/** The share of a handle's movement that each point follows. It falls to nothing at the next handles, with no kink. */
export function pullOf({ points, handles }, handle) {
  const lengths = lengthsAlong(points);
  const isEnd = (which) => which === 0 || which === handles.length - 1;
  return points.map((_, at) => {
    if (at === handles[handle]) return 1;
    const other = at < handles[handle] ? handle - 1 : handle + 1;
    const share = (lengths[at] - lengths[handles[other]]) / (lengths[handles[handle]] - lengths[handles[other]]);
    if (!(share > 0)) return 0;
    if (isEnd(handle)) return isEnd(other) ? share : share ** 2;
    return isEnd(other) ? Math.sin((share * Math.PI) / 2) : share ** 2 * (3 - 2 * share);
  });
}

/** The points moved as one. A wall stops at the edge of the map, and a river or road that ran off it still does. */
export function shifted(map, { kind, points }, by, most) {
  const { width, height } = extent(map);
  const far = [width, height];
  const curved = CURVED.includes(kind);
  const allowed = by.map((paces, axis) => {
    const all = points.map((point) => point[axis]);
    return curved ? paces : clamp(paces, -OVERHANG - Math.min(...all), far[axis] + OVERHANG - Math.max(...all));
  });
  const moved = points.map((point) => point.map((paces, axis) => paces + allowed[axis]));
  if (!curved) return moved;
  const isOff = (point) => point.some((paces, axis) => paces <= 0 || paces >= far[axis]);
  const runOn = (end) => {
    const [was, now] = [points.at(end), moved.at(end)];
    if (!isOff(was) || isOff(now)) return [];
    return [now.map((paces, axis) => (was[axis] <= 0 || was[axis] >= far[axis] ? was[axis] : paces))];
  };
  const [first, last] = [runOn(0), runOn(-1)];
  const full = moved.length + first.length + last.length > most;
  return [...first, ...(full ? moved.slice(first.length, moved.length - last.length) : moved), ...last];
}
