// The editor's marks in 3-D. Lines and rings lie on the ground, and a line's points face the viewer.
const [INK, PAPER, GOLD] = ["#22251f", "#fffaf0", "#ffd45e"];
const LINES = { "picked-line": `${GOLD}66`, "draft river": "#7fc4d4c0", "draft hedge": "#33501fd0" };
const DRAFT = "#f7e9bdc0";
const RINGS = { brush: PAPER, picked: GOLD, warned: "#ff3b2e" };
const DOTS = { "vertex chosen": GOLD, "vertex spare": `${PAPER}99` };

function circle(pen, x, y, radius, fillStyle) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle }).fill();
}

const stroke = (pen, strokeStyle, lineWidth) => Object.assign(pen, { strokeStyle, lineWidth }).stroke();

/** In paces, at `scale` pixels to one. */
export function drawOnGround(pen, marks, scale) {
  for (const { look, points, width, point, radius } of marks) {
    if (points) {
      pen.beginPath();
      for (const [x, y] of points) pen.lineTo(x, y);
      stroke(pen, LINES[look] ?? DRAFT, Math.max(width, 3 / scale));
    } else if (radius) {
      circle(pen, ...point, radius, `${RINGS[look]}2a`);
      stroke(pen, `${INK}bb`, 4 / scale);
      stroke(pen, RINGS[look], 2 / scale);
    }
  }
}

/** In pixels. */
export function drawPoints(pen, marks, camera) {
  for (const { look, point, pixels } of marks.filter((mark) => mark.pixels)) {
    const { x, y } = camera.toScreen({ x: point[0], y: point[1] });
    circle(pen, x, y, pixels, DOTS[look] ?? PAPER);
    stroke(pen, INK, 1.5);
  }
}
