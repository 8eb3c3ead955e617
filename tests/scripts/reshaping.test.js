// Moving a line in the map editor, and moving, adding and removing its points.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EditorDocument, NotAllowed } from "../../static/map_editor/document.js";
import * as reshaping from "../../static/map_editor/reshaping.js";
import { distance, nearestOnLines } from "../../static/maps/geometry.js";
import { dice } from "../../static/scene3d/noise.js";
import { flatMap, riverMap } from "../support/maps.js";

const { addHandle, chooseHandle, holdLine, removeHandle, selectedShape } = reshaping;
const lineOf = (kind, ...paces) => ({ kind, points: paces.flatMap((x, at) => (at % 2 ? [] : [[x, paces[at + 1]]])) });

function editing(map, points = 400) {
  const doc = new EditorDocument({ map, battle: {} });
  doc.select({ list: "lines", index: 0 });
  return { doc, limits: { points } };
}

function drag(editor, handle, by) {
  selectedShape(editor.doc);
  chooseHandle(editor.doc, handle);
  const held = holdLine(editor);
  held.move(by.map((paces) => -paces)); // on the way
  held.move(by);
  held.drop();
}

test("a wall's corners are moved, added and removed, each as one edit", () => {
  const editor = editing({ ...flatMap(), lines: [lineOf("wall", 100, 100, 200, 100)] });
  const { doc } = editor;
  addHandle(editor);
  drag(editor, 1, [0, 40]);
  assert.deepEqual(doc.selected, lineOf("wall", 100, 100, 150, 140, 200, 100));
  chooseHandle(doc, 0);
  removeHandle(editor);
  assert.deepEqual(doc.selected, lineOf("wall", 150, 140, 200, 100));
  chooseHandle(doc, 0);
  assert.throws(() => removeHandle(editor), /needs two points/);
  assert.throws(() => drag(editor, 0, [50, -40]), /no length/);
  doc.undo();
  doc.undo();
  assert.deepEqual([doc.map.lines, doc.canUndo], [[lineOf("wall", 100, 100, 200, 100)], false]);
});

test("a river that is moved takes its bridge, and still runs off the map", () => {
  const editor = editing(riverMap());
  drag(editor, null, [60, 40]);
  assert.deepEqual(editor.doc.selected.points, lineOf("river", 260, 0, 260, 40, 260, 340).points);
  assert.deepEqual(editor.doc.map.crossings, [{ kind: "bridge", x: 260, y: 190 }]);
});

test("a bridge slides along the river to stay on its road", () => {
  const map = riverMap();
  map.lines.push(lineOf("road", 0, 150, 400, 150));
  const editor = editing(map);
  drag(editor, null, [60, 40]);
  const [{ x, y }] = editor.doc.map.crossings;
  assert.ok(distance([x, y], [260, 150]) <= 2);
});

test("a river bends smoothly, and is not dragged off the map", () => {
  const editor = editing(riverMap());
  addHandle(editor);
  drag(editor, 1, [80, 0]);
  const { points } = editor.doc.selected;
  assert.deepEqual([points[0], points.at(-1)], riverMap().lines[0].points);
  assert.ok(points.slice(1).every((point, at) => distance(points[at], point) < 15));
  assert.deepEqual(editor.doc.map.crossings, [{ kind: "bridge", x: 280, y: 150 }]);
  assert.throws(() => drag(editor, null, [900, 0]), /must lie on the map/);
  assert.deepEqual(editor.doc.selected.points, points);
});

test("any run of edits leaves a river that the map format allows, with its crossings on it and apart", () => {
  for (let seed = 1; seed <= 6; seed++) {
    const [roll, map, most] = [dice(seed), riverMap(), seed % 2 ? 400 : 12];
    map.crossings.push({ kind: "ford", x: 200, y: 60 });
    const editor = editing(map, most);
    const { doc } = editor;
    for (let edit = 0; edit < 25; edit++) {
      const handle = Math.floor(roll() * selectedShape(doc).handles.length);
      const by = [roll() * 300 - 150, roll() * 300 - 150];
      chooseHandle(doc, handle);
      const edits = [addHandle, addHandle, removeHandle, () => drag(editor, handle, by), () => drag(editor, null, by)];
      try {
        edits[Math.floor(roll() * edits.length)](editor);
        doc.commit();
      } catch (error) {
        if (!(error instanceof NotAllowed)) throw error;
      }
      const [{ points }, spots] = [doc.selected, doc.map.crossings.map(({ x, y }) => [x, y])];
      assert.ok(points.length >= 2 && points.length <= most);
      assert.ok(points.every(([x, y]) => x >= -50 && x <= 450 && y >= -50 && y <= 350));
      assert.ok(spots.every(([x, y]) => x >= 0 && x < 400 && y >= 0 && y < 300));
      assert.ok(spots.every((spot) => nearestOnLines([doc.selected], spot).away <= 20));
      assert.ok(distance(...spots) >= 30);
    }
  }
});
