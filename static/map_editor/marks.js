// What either view shows besides the map itself: the units, the selection, the brush and the line being drawn.
import { classes, SIDES } from "../base/dom.js";
import { CROSSING_WIDTHS } from "../maps/land.js";
import { objectionTo, pointOf } from "./armies.js";

/** With the one that is being placed. */
export function unitsOf({ doc }, { tool }) {
  const units = SIDES.flatMap((side) =>
    doc.battle[side].stacks.map((stack, index) => ({
      side,
      index,
      stack,
      selected: stack === doc.selected,
      stranded: !!objectionTo(doc.map, pointOf(stack.place)),
    })),
  );
  return tool.ghost ? [...units, tool.ghost] : units;
}

/** Each has a `look`. A line has `points` and a `width`, a ring a `point` and a `radius`, and a dot its `pixels`. */
export function marksOf(editor, activeTool) {
  return [...selectionMarks(editor.doc), ...toolMarks(editor, activeTool)];
}

function selectionMarks({ selection, selected }) {
  if (!selected || selected.place) return [];
  if (selection.list === "lines")
    return [{ look: "picked-line", points: selected.points, width: (selected.width ?? 8) + 6 }];
  return [
    { look: "picked", point: pointOf(selected), radius: selected.radius ?? CROSSING_WIDTHS[selected.kind] / 2 + 18 },
  ];
}

function toolMarks({ choices }, { tool, point }) {
  if (tool.brush && point) return [{ look: "brush", point, radius: choices.brush }];
  if (tool.grips)
    return tool.grips.map(({ point, chosen, after }) => {
      const spare = after !== undefined;
      return { look: classes("vertex", { chosen, spare }), point, pixels: spare ? 4 : 6 };
    });
  if (!tool.points?.length) return [];
  const { kind, points, width = 5 } = tool.shape(point);
  return [
    { look: `draft ${kind}`, points, width },
    ...tool.points.map((point) => ({ look: "vertex", point, pixels: 4 })),
  ];
}
