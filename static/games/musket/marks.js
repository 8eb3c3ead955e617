// Marks over the field that show orders: arcs of fire, lines of march and points of aim.
import { circle, fill, letter, line, placed, stroke, trace } from "./pen.js";
import {
  ARC_DEGREES,
  Arm,
  COATS,
  Form,
  Gait,
  Lay,
  SHADES,
  Status,
  Task,
  bearingOf,
  gapBetween,
  radians,
} from "./terms.js";

/** The selected bodies' arcs of fire, and the orders that the viewer may know. */
export function drawOrders(pen, { selected, side }, bodies, scale) {
  if (selected.size <= 3) for (const body of bodies) if (selected.has(body.id)) drawArcOfFire(pen, body, scale);
  const byId = new Map(bodies.map((body) => [body.id, body]));
  for (const body of bodies) drawIntent(pen, body, byId, scale, selected.has(body.id) || body.side === side);
}

function drawArcOfFire(pen, body, scale) {
  if (!body.reach || body.status !== Status.READY) return;
  const reach = body.task === Task.BOMBARD || body.lay ? body.range : body.reach;
  const half = radians(body.form === Form.SQUARE ? 180 : ARC_DEGREES[body.form]);
  placed(pen, body, () => {
    pen.beginPath();
    if (body.form !== Form.SQUARE) pen.moveTo(0, 0);
    pen.arc(0, 0, reach, -half, half);
    pen.closePath();
    fill(pen, `${COATS[body.side]}${body.arm === Arm.GUNS ? "14" : "22"}`);
    stroke(pen, COATS[body.side], 1.2 / scale);
    pen.beginPath();
    pen.arc(0, 0, body.canister, -half, half);
    stroke(pen, COATS[body.side], 1 / scale, [2 / scale, 4 / scale]);
  });
  const angle = radians(body.facing) + Math.min(half, radians(60)) * 0.7;
  const place = { x: body.x + Math.cos(angle) * reach, y: body.y + Math.sin(angle) * reach };
  letter(pen, `${reach} paces`, place, scale, SHADES[body.side]);
}

/** A charge is always shown. A body's other orders are shown only if `wanted`. */
function drawIntent(pen, body, byId, scale, wanted) {
  if (body.status !== Status.READY || body.engaged) return;
  if (!wanted && body.gait !== Gait.CHARGE) return;
  const target = byId.get(body.target);
  if (body.gait === Gait.CHARGE && target) return drawArrow(pen, body, target, body.side, scale, 16);
  if (!wanted) return;
  const goal = { x: body.goal_x, y: body.goal_y };
  if (body.task === Task.MOVE || body.task === Task.RETURN) drawArrow(pen, body, goal, body.side, scale, 0);
  else if (body.lay !== Lay.CREWS) drawAim(pen, body, goal, scale);
  else if (target && (body.task === Task.ADVANCE || body.task === Task.CHARGE) && body.gait !== Gait.WHEEL) {
    drawArrow(pen, body, target, body.side, scale, 24);
  }
}

export function drawArrow(pen, from, to, side, scale, shortBy) {
  const length = gapBetween(from, to) - shortBy;
  if (length < 14) return;
  placed(pen, { x: from.x, y: from.y, facing: bearingOf(from, to) }, () => {
    const shaft = [
      [9, 0],
      [length - 6 / scale, 0],
    ];
    pen.lineCap = "butt";
    line(pen, shaft, "#fffaf099", 4.5 / scale);
    line(pen, shaft, COATS[side], 2 / scale, [8 / scale, 4 / scale]);
    trace(
      pen,
      [
        [-11, -5],
        [0, 0],
        [-11, 5],
        [-8, 0],
      ].map(([x, y]) => [length + x / scale, y / scale]),
    );
    fill(pen, COATS[side]);
  });
}

export function drawAim(pen, body, { x, y }, scale) {
  const size = 9 / scale;
  line(
    pen,
    [
      [body.x, body.y],
      [x, y],
    ],
    SHADES[body.side],
    1.2 / scale,
    [1 / scale, 5 / scale],
  );
  trace(pen, [
    [x - 1.5 * size, y],
    [x + 1.5 * size, y],
  ]);
  pen.moveTo(x, y - 1.5 * size);
  pen.lineTo(x, y + 1.5 * size);
  circle(pen, x, y, size);
  stroke(pen, COATS[body.side], 1.5 / scale);
}
