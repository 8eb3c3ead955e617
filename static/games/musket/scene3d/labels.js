// The map's labels over the 3-D field. Each stands on a stalk over its body, and the far ones are smaller.
import { COUNT, FAR, FULL, LabelPictures, TINY, isCrowd, overlap, styleFor } from "../labels.js";
import { line } from "../pen.js";
import { INK, radians } from "../terms.js";

const ABOVE = 10; // paces, which clears the colours
const [FULL_FROM, FAR_FROM] = [1.75, 0.8]; // pixels a pace
const ROOM = 240; // pixels from its body, within which a label stays
const EDGE = 2;
const FEW = 4; // selected, that keep their names in a crowd
// Places to try, in label widths and heights.
const spotsUp = (heights) => heights.flatMap((up) => [0, -0.45, 0.45].map((across) => [across, up]));
const LOW = spotsUp([0, 0.5]);
const ANYWHERE = [...LOW, ...spotsUp([1, 1.5, 2, 3, 4, 5])];

/** The box on the screen round the middle of a body's figures, which labels leave clear if they can. */
function footprint(camera, body, { back, front, half }) {
  const [cos, sin] = [Math.cos(radians(body.facing)), Math.sin(radians(body.facing))];
  const corner = (ahead, along) =>
    camera.toScreen({ x: body.x + ahead * cos - along * sin, y: body.y + ahead * sin + along * cos }, 2);
  const corners = [corner(back, 0), corner(front, 0), corner(0, -half / 2), corner(0, half / 2)];
  const seen = corners.filter(({ scale }) => scale);
  const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

export class StandingLabels {
  placed = []; // { id, left, top, width, height }
  #pictures = new LabelPictures();
  #spots = new Map(); // a label stays where it was for as long as that is free

  forgetPlaces() {
    this.#spots.clear();
  }

  /** The selected have the first choice, and then the nearest. `reserved` are boxes that other things cover. */
  place(camera, bodies, { selected, reserved, density, ranksOf }) {
    const shown = bodies.filter((body) => camera.shows(body, 10));
    const [crowd, largest] = [isCrowd(camera, shown), styleFor(camera, shown)];
    const wanted = shown.map((body) => ({ body, chosen: selected.has(body.id), foot: camera.toScreen(body, ABOVE) }));
    const footprints = shown.map((body) => footprint(camera, body, ranksOf(body).box));
    wanted.sort((a, b) => b.chosen - a.chosen || b.foot.scale - a.foot.scale);
    this.placed = [];
    for (const { body, chosen, foot } of wanted) {
      const named = chosen && selected.size <= FEW;
      const small = named ? FULL : crowd ? COUNT : largest === TINY || foot.scale < FAR_FROM ? TINY : FAR;
      const large = !crowd && largest === FULL && foot.scale >= FULL_FROM ? FULL : small;
      const room = { left: foot.x - ROOM, top: foot.y - ROOM, width: 2 * ROOM, height: ROOM + 40 };
      const nearby = (boxes) => boxes.filter((box) => overlap(box, room));
      const [taken, troops] = [[...reserved, ...nearby(this.placed)], nearby(footprints)];
      // It shrinks before it strays from its body, and strays before it covers another.
      for (const [style, spots, avoided] of [
        [large, LOW, troops],
        [small, crowd ? LOW : ANYWHERE, troops],
        [small === FAR ? TINY : small, ANYWHERE, []],
      ]) {
        const picture = this.#pictures.of(body, chosen, style, density);
        const size = { width: picture.width / density, height: picture.height / density };
        const box = this.#freeBox(body, foot, size, spots, camera, [taken, avoided]);
        if (!box) continue;
        this.placed.push({ id: body.id, ...box, foot, picture });
        break;
      }
    }
  }

  draw(pen) {
    for (const { left, top, width, height, foot } of this.placed) {
      const from = [Math.min(left + width - 4, Math.max(left + 4, foot.x)), top + height - 1];
      line(pen, [from, [foot.x, foot.y + 2]], `${INK}aa`, 1);
    }
    for (const { picture, left, top, width, height } of this.placed) pen.drawImage(picture, left, top, width, height);
  }

  #freeBox({ id }, foot, { width, height }, spots, camera, taken) {
    const kept = this.#spots.get(id);
    for (const spot of spots.includes(kept) ? [spots[0], kept, ...spots] : spots) {
      const left = Math.round(Math.min(camera.width - width - EDGE, Math.max(EDGE, foot.x + (spot[0] - 0.5) * width)));
      const top = Math.round(Math.max(EDGE, foot.y - 4 - height - spot[1] * (height + 3)));
      const box = { left, top, width, height };
      if (taken.some((boxes) => boxes.some((other) => overlap(box, other)))) continue;
      this.#spots.set(id, spot);
      return box;
    }
    return null;
  }
}
