// The tools. Each may answer `press`, `drag` and `release` with a point on the map, and `finish` and `cancel`.
import { between, curveThrough, distance } from "../maps/geometry.js";
import { heightAt, obstacleAt, OFF_THE_MAP, TENTHS } from "../maps/land.js";
import { addUnit, bearing, facingFrom, pointOf } from "./armies.js";
import { BRUSHES } from "./brushes.js";
import { NotAllowed } from "./document.js";
import { CURVED, lengthsAlong, STEP, withinReach } from "./lines.js";
import { addHandle, chooseHandle, gripsOf, holdLine, selectedShape } from "./reshaping.js";
import { midstream, moveSelected, objectionToItem, onSheet, placeOf, putDown, itemAt } from "./selection.js";

const SLACK = 12; // pixels within which a point counts as the same
const DAB_MS = 90; // a brush held still goes on working
export const VILLAGE_NAMES = {
  "low-countries": ["Aubrecq", "Saint-Vaast", "Hollebeek", "Marbaix", "Oudenrode", "Wattignel", "Zandhove", "Frasnoy"],
  "eastern-seaboard": [
    "Millbrook",
    "Cobb’s Corner",
    "New Harwich",
    "Ashford",
    "Pell’s Ferry",
    "Stony Run",
    "Fairhaven",
    "Tanner’s Gap",
  ],
};

/** `editor` is {doc, camera, choices, game, limits, askForName}; `choices` reads the bar above the map. */
export function toolNamed(name, editor) {
  if (name in BRUSHES) return brush(BRUSHES[name], editor);
  return ({ select, unit, village, bridge: crossing, ford: crossing }[name] ?? line)(editor, name);
}

function checkRoom({ doc, limits }, list) {
  if (doc.map[list].length >= limits[list])
    throw new NotAllowed(`A map holds at most ${limits[list]} ${list}. Delete one first.`);
}

function add(editor, list, item) {
  checkRoom(editor, list);
  const objection = objectionToItem(editor.doc.map, list, item);
  if (objection) throw new NotAllowed(objection);
  editor.doc.select({ list, index: editor.doc.map[list].push(item) - 1 });
  editor.doc.commit();
}

/** True if one already stands at the point, as after the first click of two. */
function selectAgain({ doc, camera }, list, point) {
  const isHere = (item) => camera.pixelsBetween(pointOf(placeOf(item)), point) < SLACK / 2;
  const index = doc.listOf(list).findIndex(isHere);
  if (index >= 0) doc.select({ list, index });
  return index >= 0;
}

function select(editor) {
  const { doc, camera, readOnly } = editor;
  let held = null;

  /** The nearest of the selected line's handles, if one is under the pointer. */
  function gripAt(point) {
    const away = (grip) => camera.pixelsBetween(grip.point, point);
    return gripsOf(doc, camera)
      .filter((grip) => away(grip) <= SLACK)
      .sort((a, b) => away(a) - away(b))[0];
  }

  function holdItem() {
    const origin = pointOf(placeOf(doc.selected));
    return { move: (by) => moveSelected(doc, [origin[0] + by[0], origin[1] + by[1]]), drop: () => putDown(doc) };
  }

  return {
    get grips() {
      return readOnly ? [] : gripsOf(doc, camera);
    },
    /** True if there is nothing here to drag, so that the drag pans. */
    press(point, unit) {
      const grip = !readOnly && gripAt(point);
      if (!grip) doc.select(unit ?? itemAt(doc, point, SLACK / camera.scaleAt(point)));
      else if ("after" in grip) addHandle(editor, grip.after);
      else chooseHandle(doc, grip.handle);
      if (readOnly || !doc.selection) return true;
      held = { from: point, moved: false, ...(selectedShape(doc) ? holdLine(editor) : holdItem()) };
    },
    drag(point) {
      if (!held || !doc.selection) return;
      held.moved ||= camera.pixelsBetween(held.from, point) > SLACK / 3;
      if (held.moved) held.move([point[0] - held.from[0], point[1] - held.from[1]]);
    },
    release() {
      const dropped = held;
      held = null;
      if (dropped?.moved && doc.selection) dropped.drop();
      else doc.commit(); // a point may have been added
    },
    cancel: () => (held = null),
  };
}

function brush(apply, { doc, choices }) {
  let last, level, timer;
  const dabAt = (point) => {
    last = point;
    apply(doc.map, { x: point[0], y: point[1], radius: choices.brush, level });
    doc.show();
  };
  const stop = () => clearInterval(timer);
  const dwell = () => {
    stop();
    timer = setInterval(() => dabAt(last), DAB_MS);
  };
  return {
    brush: true,
    press(point) {
      level = heightAt(doc.map, ...point) * TENTHS;
      dabAt(point);
      dwell();
    },
    drag(point) {
      const spacing = choices.brush / 4;
      if (distance(last, point) >= spacing) dwell();
      while (distance(last, point) >= spacing) dabAt(between(last, point, spacing / distance(last, point)));
    },
    release() {
      stop();
      doc.commit();
    },
    cancel: stop,
  };
}

function line(editor, kind) {
  const { doc, camera, choices, limits } = editor;
  const within = (point) => withinReach(doc.map, point);
  const tool = {
    points: [],
    /** The line as it would be with `next` added. */
    shape(next) {
      const points = next ? [...tool.points, within(next)] : tool.points;
      const length = lengthsAlong(points).at(-1);
      const step = Math.max(STEP, length / Math.max(1, limits.points - 1 - points.length));
      const shaped = CURVED.includes(kind) && points.length > 2 ? curveThrough(points, step).map(within) : points;
      return { kind, points: shaped, ...(kind === "river" && { width: choices.width }) };
    },
    release(point) {
      if (!tool.points.length) checkRoom(editor, "lines");
      // A double click, or a double tap, is a second point on top of the last.
      if (tool.points.length && camera.pixelsBetween(tool.points.at(-1), within(point)) < SLACK / 2)
        return tool.finish();
      tool.points.push(within(point));
      keep();
      if (tool.points.length >= limits.points / 2) tool.finish();
    },
    finish() {
      if (tool.points.length < 2) return;
      keep();
      [tool.points, kept] = [[], null];
      doc.select({ list: "lines", index: doc.map.lines.length - 1 });
    },
    takeBack() {
      if (!tool.points.pop()) return false;
      keep();
      return true;
    },
    discard() {
      tool.points = [];
      keep();
    },
  };
  let kept = null; // the line under way, as the map has it

  /** The map holds the line from its second point on, so that it is saved before it is finished. */
  function keep() {
    const { lines } = doc.map;
    if (kept && JSON.stringify(lines.at(-1)) === kept) lines.pop();
    kept = tool.points.length > 1 ? JSON.stringify(tool.shape()) : null;
    if (kept) lines.push(JSON.parse(kept));
    doc.commit(tool);
    doc.leaveOut(tool.points.length === 1 ? `a ${kind} needs a second point` : "");
  }

  return tool;
}

function crossing(editor, kind) {
  return {
    release(point) {
      const found = midstream(editor.doc.map, point);
      if (!found || found.fromBank > SLACK / editor.camera.scaleAt(point) + 10)
        throw new NotAllowed(`A ${kind} must stand on a river.`);
      add(editor, "crossings", { kind, ...found.place });
    },
  };
}

function village(editor) {
  return {
    release(point) {
      const { map } = editor.doc;
      if (obstacleAt(map, ...point) === OFF_THE_MAP) throw new NotAllowed("A village must stand on the map.");
      const unused = VILLAGE_NAMES[map.country].find((name) => map.villages.every((other) => other.name !== name));
      const name = unused ?? `Hamlet ${map.villages.length + 1}`;
      if (!selectAgain(editor, "villages", point))
        add(editor, "villages", { name, ...onSheet(map, point), radius: 50 });
      editor.askForName();
    },
  };
}

function unit(editor) {
  const { doc, camera, choices, game } = editor;
  const tool = {
    ghost: null, // the unit being placed: dragging aims it
    press(point) {
      if (selectAgain(editor, choices.side, point)) return;
      if (!choices.unit) throw new NotAllowed("Every unit of this game is retired, so there is none to place.");
      const [x, y] = point.map(Math.round);
      const place = { x, y, facing: facingFrom(doc.battle, choices.side, point) };
      tool.ghost = { side: choices.side, stack: { unit: choices.unit, count: 1, options: choices.options, place } };
    },
    drag(point) {
      if (!tool.ghost) return;
      const { place } = tool.ghost.stack;
      if (camera.pixelsBetween(pointOf(place), point) > SLACK) place.facing = bearing(pointOf(place), point);
    },
    release() {
      if (!tool.ghost) return;
      const { side, stack } = tool.ghost;
      tool.ghost = null;
      doc.select({ list: side, index: addUnit(doc.work, side, stack, game.maxUnits) });
      doc.commit();
    },
    cancel: () => (tool.ghost = null),
  };
  return tool;
}
