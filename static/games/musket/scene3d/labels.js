// The map's labels over the 3-D field. Each stands on a stalk over its body, and the far ones are smaller.
import { COUNT, FAR, FULL, LabelPictures, TINY, isCrowd, styleFor } from "../labels.js";
import { stroke } from "../pen.js";
import { INK, radians } from "../terms.js";
import { Taken } from "./taken.js";

const ABOVE = 10; // paces, which clears the colours
const [FULL_FROM, FAR_FROM] = [1.75, 0.8]; // pixels a pace
const EDGE = 2;
const FEW = 4; // selected, that keep their names in a crowd
// Places to try, in label widths and heights.
const spotsUp = (heights) => heights.flatMap((up) => [0, -0.45, 0.45].map((across) => [across, up]));
const LOW = spotsUp([0, 0.5]);
const ANYWHERE = [...LOW, ...spotsUp([1, 1.5, 2, 3, 4, 5])];

/** Takes the box on the screen round the middle of a body's figures, which labels leave clear if they can. */
function takeFootprint(taken, camera, { x, y, facing }, { back, front, half }) {
  const cos = Math.cos(radians(facing));
  const sin = Math.sin(radians(facing));
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let corner = 0; corner < 4; corner++) {
    const ahead = corner === 0 ? back : corner === 1 ? front : 0;
    const along = corner < 2 ? 0 : (corner - 2.5) * half;
    const point = camera.toScreen({ x: x + ahead * cos - along * sin, y: y + ahead * sin + along * cos }, 2);
    if (!point.scale) continue;
    box.left = Math.min(box.left, point.x);
    box.right = Math.max(box.right, point.x);
    box.top = Math.min(box.top, point.y);
    box.bottom = Math.max(box.bottom, point.y);
  }
  taken.add(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

export class StandingLabels {
  placed = []; // { id, left, top, width, height }
  #pictures = new LabelPictures();
  #taken = new Taken();
  #troops = new Taken();
  #spots = new Map(); // a label stays where it was for as long as that is free

  forgetPlaces() {
    this.#spots.clear();
  }

  /** The selected have the first choice, and then the nearest. `reserved` are boxes that other things cover. */
  place(camera, bodies, { selected, reserved, density, ranksOf }) {
    const shown = bodies.filter((body) => camera.shows(body, 10));
    const [crowd, largest] = [isCrowd(camera, shown), styleFor(camera, shown)];
    const wanted = shown.map((body) => ({ body, chosen: selected.has(body.id), foot: camera.toScreen(body, ABOVE) }));
    this.#taken.clear();
    this.#troops.clear();
    for (const { left, top, width, height } of reserved) this.#taken.add(left, top, width, height);
    for (const body of shown) takeFootprint(this.#troops, camera, body, ranksOf(body).box);
    wanted.sort((a, b) => b.chosen - a.chosen || b.foot.scale - a.foot.scale);
    this.placed = [];
    for (const { body, chosen, foot } of wanted) {
      const named = chosen && selected.size <= FEW;
      const small = named ? FULL : crowd ? COUNT : largest === TINY || foot.scale < FAR_FROM ? TINY : FAR;
      const large = !crowd && largest === FULL && foot.scale >= FULL_FROM ? FULL : small;
      const fits = (style, spots, sparesTroops) =>
        this.#put(camera, body.id, foot, this.#pictures.of(body, chosen, style, density), density, spots, sparesTroops);
      // It shrinks before it strays from its body, and strays before it covers another.
      if (fits(large, LOW, true) || (!crowd && fits(small, ANYWHERE, true))) continue;
      fits(small === FAR ? TINY : small, ANYWHERE, false);
    }
  }

  draw(pen) {
    pen.beginPath();
    for (const { left, top, width, height, foot } of this.placed) {
      pen.moveTo(Math.min(left + width - 4, Math.max(left + 4, foot.x)), top + height - 1);
      pen.lineTo(foot.x, foot.y + 2);
    }
    stroke(pen, `${INK}aa`, 1);
    for (const { picture, left, top, width, height } of this.placed) pen.drawImage(picture, left, top, width, height);
  }

  /** Places a label at the first free one of the `spots`, if there is one. Where it last was comes second. */
  #put(camera, id, foot, picture, density, spots, sparesTroops) {
    const width = picture.width / density;
    const height = picture.height / density;
    const kept = this.#spots.get(id);
    for (const spot of kept !== spots[0] && spots.includes(kept) ? [spots[0], kept].concat(spots) : spots) {
      const left = Math.round(Math.min(camera.width - width - EDGE, Math.max(EDGE, foot.x + (spot[0] - 0.5) * width)));
      const top = Math.round(Math.max(EDGE, foot.y - 4 - height - spot[1] * (height + 3)));
      if (this.#taken.meets(left, top, width, height)) continue;
      if (sparesTroops && this.#troops.meets(left, top, width, height)) continue;
      this.#spots.set(id, spot);
      this.#taken.add(left, top, width, height);
      this.placed.push({ id, left, top, width, height, foot, picture });
      return true;
    }
    return false;
  }
}
