// Draws the bodies figure by figure, and those who have fallen.
import { circle, dot, fill, line, placed, stroke, trace } from "./pen.js";
import { FILE, gunSpacing, menAFigure } from "./ranks.js";
import {
  Arm,
  BRASS,
  CLOTHS,
  COATS,
  Form,
  INK,
  PAPER,
  PIPINGS,
  SHADES,
  Status,
  TURN,
  radians,
  scatter,
} from "./terms.js";

const DETAIL = 1.3; // pixels a pace at which single men can be made out

const pathsFor = new WeakMap(); // by the ranks' box, which is made anew whenever a figure moves

export function drawBody(pen, body, { box, figures }, scale, selected) {
  if (!pathsFor.has(box)) pathsFor.set(box, pathsOf(body, figures));
  const paths = pathsFor.get(box);
  placed(pen, body, () => {
    if (selected) drawSelection(pen, box, scale);
    if (body.status === Status.CAMPED) drawTents(pen, body);
    if (body.arm === Arm.GUNS && body.status !== Status.BROKEN) drawGuns(pen, body);
    if (body.arm === Arm.TRAIN) return drawWagon(pen, body);
    const layers = [
      [PIPINGS[body.side], paths.edge],
      [CLOTHS[body.side], paths.coats],
      [SHADES[body.side], paths.arms],
    ];
    if (scale > DETAIL) layers.push([PIPINGS[body.side] === PAPER ? "#fff1e2" : INK, paths.heads]);
    for (const [colour, path] of layers) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
  });
}

function pathsOf(body, figures) {
  const paths = { edge: new Path2D(), coats: new Path2D(), arms: new Path2D(), heads: new Path2D() };
  const formed = body.status === Status.READY && body.arm === Arm.FOOT && body.form !== Form.OPEN_ORDER;
  const add = body.arm === Arm.HORSE ? addRider : formed ? addFileMan : addLooseMan;
  for (const figure of figures) add(paths, figure, body);
  if (formed && body.form === Form.SQUARE) {
    circle(paths.edge, 0, 0, 2.2);
    circle(paths.coats, 0, 0, 1.6);
  } else if (formed) {
    for (const [x, y] of [
      [4.4, -2],
      [7.4, 0],
      [4.4, 2],
    ])
      paths.arms[y < 0 ? "moveTo" : "lineTo"](x, y);
  }
  return paths;
}

const square = (path, x, y, side) => path.rect(x - side / 2, y - side / 2, side, side);

function addFileMan({ edge, coats, arms, heads }, { x, y, place }, { side, form }) {
  square(edge, x, y, FILE + 1.1);
  square(coats, x, y, FILE + 0.05);
  if (side) heads.rect(x - 0.2, y - 0.65, 0.4, 1.3);
  else circle(heads, x, y, 0.48);
  if (form !== Form.SQUARE || place.rank) return;
  const [outX, outY] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ][place.file % 4];
  const [long, wide] = [0.4 + 2.2 * Math.abs(outX), 0.4 + 2.2 * Math.abs(outY)];
  arms.rect(x + 2.4 * outX - long / 2, y + 2.4 * outY - wide / 2, long, wide);
}

function addLooseMan({ edge, coats }, { x, y }) {
  circle(edge, x, y, 1.5);
  circle(coats, x, y, 1.1);
}

function addRider({ edge, coats, arms, heads }, { x, y }, { lances }) {
  for (const [path, more] of [
    [edge, 0.45],
    [coats, 0],
  ]) {
    path.moveTo(x + 2.9 + more, y);
    path.ellipse(x, y, 2.9 + more, 1.1 + more, 0, 0, TURN);
  }
  arms.rect(x + 2.3, y - 0.45, 1.7, 0.9);
  if (lances) arms.rect(x, y + 0.8, 6, 0.25);
  circle(heads, x, y, 0.65);
}

export function gunPlace({ guns, form }, gun) {
  return form === Form.LIMBERED
    ? { x: -4 - Math.floor(gun / 2) * (38 / guns) * 2, y: gun % 2 ? 3.8 : -3.8, facing: 180 }
    : { x: 0, y: (gun - (guns - 1) / 2) * gunSpacing(guns) };
}

function drawGuns(pen, { guns, form, side }) {
  const limbered = form === Form.LIMBERED;
  for (let gun = 0; gun < guns; gun++) {
    placed(pen, gunPlace({ guns, form }, gun), () => {
      pen.fillStyle = COATS[side];
      pen.fillRect(limbered ? -8.5 : -15, -1.8, 3.8, 3.6);
      line(
        pen,
        [
          [-5, 0],
          [0, 0],
        ],
        COATS[side],
        1.2,
      );
      line(
        pen,
        [
          [0, -2.2],
          [0, 2.2],
        ],
        SHADES[side],
        0.8,
      );
      for (const wheel of [-2.2, 2.2])
        line(
          pen,
          [
            [-1.7, wheel],
            [1.7, wheel],
          ],
          COATS[side],
          1.1,
        );
      line(
        pen,
        [
          [-1, 0],
          [limbered ? 3 : 4.6, 0],
        ],
        INK,
        1.5,
      );
    });
  }
}

function drawWagon(pen, { side }) {
  for (const y of [-1.4, 1.4])
    line(
      pen,
      [
        [3, y],
        [7, y],
      ],
      SHADES[side],
      1.8,
    );
  for (const x of [-7, -2])
    line(
      pen,
      [
        [x, -3.6],
        [x, 3.6],
      ],
      INK,
      1.6,
    );
  pen.beginPath();
  pen.roundRect(-9.5, -2.8, 10.5, 5.6, 1.5);
  fill(pen, PAPER);
  stroke(pen, COATS[side], 1.1);
  for (const x of [-6, -2.5])
    line(
      pen,
      [
        [x, -2.6],
        [x, 2.6],
      ],
      COATS[side],
      0.7,
    );
}

/** A camp's tents are a row whose doors are at x = `back`, and which runs `half` either way. */
export function campOf({ company, men }) {
  const [half, back] = company ? [Math.min(18, 4.5 * Math.floor(men / 40)), -10 - Math.sqrt(men) / 2] : [18, -21];
  return { half, back, spacing: 9 };
}

function drawTents(pen, body) {
  const { half, back, spacing } = campOf(body);
  for (let y = -half; y <= half; y += spacing) {
    trace(pen, [
      [back - 6, y - 3],
      [back, y],
      [back - 6, y + 3],
    ]);
    pen.closePath();
    fill(pen, PAPER);
    stroke(pen, INK, 0.5);
  }
  dot(pen, back + 4, 0, 1.4, "#e2851a");
}

function drawSelection(pen, { back, front, half }, scale) {
  const room = 2 + 2 / scale;
  pen.beginPath();
  pen.roundRect(back - room, -half - room, front - back + 2 * room, 2 * (half + room), 5 / scale);
  fill(pen, "#f7e9bdaa");
  stroke(pen, INK, 4 / scale);
  stroke(pen, BRASS, 2.2 / scale);
}

/** A mark for each figure lost, where its body then stood. */
export function drawFallen(pen, fallen, time) {
  for (const side of [0, 1]) {
    pen.beginPath();
    for (const loss of fallen) {
      if (loss.tick > time) break;
      if (loss.body.side !== side) continue;
      for (const [x, y, across, down] of (loss.marks ??= marksOf(loss))) {
        pen.moveTo(x - across, y - down);
        pen.lineTo(x + across, y + down);
      }
    }
    stroke(pen, `${SHADES[side]}55`, 0.8);
  }
}

/** Where each figure of a loss lies, and the cosine and sine of its bearing. */
export function marksOf({ body, left }) {
  const [before, after] = [body.men, left].map((men) => Math.ceil(men / menAFigure(body)));
  const [cos, sin] = [Math.cos(radians(body.facing)), Math.sin(radians(body.facing))];
  const full = body.form === Form.COLUMN || body.form === Form.SQUARE ? 20 : 42;
  const width = body.company ? Math.min(full, 4 + before) : full;
  return Array.from({ length: before - after }, (_, index) => {
    const [ahead, along, lie] = [0, 1, 2].map((draw) => scatter(body.id * 3 + draw, after + index) - 0.5);
    const [x, y] = [ahead * 12 + 1, along * width];
    return [body.x + x * cos - y * sin, body.y + x * sin + y * cos, Math.cos(lie * TURN), Math.sin(lie * TURN)];
  });
}
