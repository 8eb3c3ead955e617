// Volleys, shot and smoke. Each is drawn from its age alone, so any moment can be shown.
import { circle, dot, fill, line, placed, stroke } from "./pen.js";
import { WINDS, fallOf, recent, swerveOf } from "./shots.js";
import { INK, Shot, TURN, gapBetween, scatter } from "./terms.js";

const PUFF = puffPicture();

function puffPicture() {
  const picture = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = picture.getContext("2d");
  for (const [x, y, core, rim] of [
    [35, 36, "#4a463c40", "#4a463c00"],
    [30, 29, "#fffefaff", "#faf9f400"],
  ]) {
    const glow = pen.createRadialGradient(x, y, 13, x, y, 28);
    glow.addColorStop(0, core);
    glow.addColorStop(1, rim);
    dot(pen, x, y, 28, glow);
  }
  return picture;
}

export function drawSmoke(pen, shots, time, wind) {
  const [life, drift] = WINDS[wind];
  for (const [shot, age] of recent(shots, time, life)) {
    const bursts =
      shot.kind >= Shot.SHELL && age > 1 ? [0, 1, 2].map((index) => ({ ...fallOf(shot, index), cos: 0, sin: 0 })) : [];
    pen.globalAlpha = 0.85 * (1 - age / life) ** 1.7 * Math.min(1, age * 2);
    [...shot.muzzles, ...bursts].forEach(({ x, y, cos, sin }, index) => {
      const [thrown, blown] = [scatter(shot.seed, index), scatter(shot.seed, index + 20)];
      const out = (3 + 11 * thrown) * (1 - Math.exp(-age / 1.5));
      const radius = 3.2 + (2.5 + 3 * blown) * Math.sqrt(Math.min(age, 24) / 4);
      const south = age * drift * (0.6 + 0.7 * blown);
      pen.drawImage(PUFF, x + cos * out + south / 5 - radius, y + sin * out + south - radius, 2 * radius, 2 * radius);
    });
  }
  pen.globalAlpha = 1;
}

export function drawFire(pen, shots, time, beat, scale) {
  for (const [shot, age] of recent(shots, time, 2.2 * beat)) {
    const progress = age / beat;
    if (progress < 0.8) drawFlashes(pen, shot, progress);
    if (shot.kind <= Shot.CANISTER) {
      if (progress <= 1) drawBalls(pen, shot, progress, scale);
    } else if (progress < 1) drawFlight(pen, shot, progress, scale);
    if (progress >= 0.9 && (shot.kind > Shot.CANISTER || !shot.from))
      drawStrikes(pen, shot, (progress - 0.9) / 1.3, scale);
  }
}

function drawFlashes(pen, { muzzles, kind }, progress) {
  const reach = (kind === Shot.BALL ? 5 : 8) * (1 - progress / 2);
  pen.beginPath();
  for (const { x, y, cos, sin } of muzzles) {
    pen.moveTo(x - sin * 1.2, y + cos * 1.2);
    pen.lineTo(x + cos * reach, y + sin * reach);
    pen.lineTo(x + sin * 1.2, y - cos * 1.2);
  }
  fill(pen, "#ffb52e");
}

function drawBalls(pen, shot, progress, scale) {
  pen.beginPath();
  shot.muzzles.forEach((from, index) => {
    for (let ball = 0; ball < (shot.kind === Shot.CANISTER ? 4 : 2); ball++) {
      const to = fallOf(shot, index * 4 + ball);
      const [tail, head] = [Math.max(0, progress - 0.2), progress].map((share) => along(from, to, share));
      pen.moveTo(...tail);
      pen.lineTo(...head);
    }
  });
  stroke(pen, "#5b473988", 0.8 / scale);
}

const along = (from, to, share) => [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];

function drawFlight(pen, shot, progress, scale) {
  shot.muzzles.forEach((from, index) => {
    const to = fallOf(shot, index);
    const bow = shot.kind === Shot.SHELL ? -0.12 : swerveOf(shot, index);
    const at = (share) => {
      const [x, y] = along(from, to, Math.max(0, share));
      return [x, y + bow * gapBetween(from, to) * Math.sin(Math.PI * Math.max(0, share))];
    };
    const rocket = shot.kind === Shot.ROCKET;
    line(
      pen,
      [0.24, 0.16, 0.08, 0].map((back) => at(progress - back)),
      rocket ? "#e2851acc" : "#22251f44",
      (rocket ? 1.6 : 1) / scale,
    );
    dot(pen, ...at(progress), 1.7 / scale, rocket ? "#ffb52e" : INK);
  });
}

function drawStrikes(pen, shot, progress, scale) {
  const size = (2 + 4 * progress) * Math.max(1, 0.9 / scale);
  pen.globalAlpha = Math.max(0, 1 - progress);
  for (let index = 0; index < Math.min(4, shot.muzzles.length || 3); index++) {
    const fall = fallOf(shot, index);
    dot(pen, fall.x, fall.y, size / 2.5, shot.kind >= Shot.SHELL ? "#f59a23" : INK);
    pen.beginPath();
    for (let ray = 0; ray < TURN; ray += TURN / 7) {
      pen.moveTo(fall.x + Math.cos(ray) * size * 0.6, fall.y + Math.sin(ray) * size * 0.6);
      pen.lineTo(fall.x + Math.cos(ray) * size, fall.y + Math.sin(ray) * size);
    }
    stroke(pen, "#5b4739", 1 / scale);
  }
  pen.globalAlpha = 1;
}

/** Steel flashing along the front of a body in mêlée. */
export function drawMelee(pen, body, time) {
  placed(pen, body, () => {
    pen.beginPath();
    for (let spark = 0; spark < 6; spark++) {
      const [ahead, across] = [0, 9].map((draw) => scatter(Math.floor(time * 2) + body.id * 17, spark + draw) - 0.5);
      circle(pen, 4 + ahead * 5, across * 26, 0.9);
    }
    fill(pen, "#ffe08a");
    stroke(pen, INK, 0.3);
  });
}
