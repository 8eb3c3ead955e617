// The map's labels over the 3-D field. Each stands on a stalk over its body, and the far ones are smaller.
import { COUNT, FULL, LabelPictures, SMALL, TINY, isCrowd, overlap, styleFor } from "../labels.js";
import { line } from "../pen.js";
import { INK } from "../terms.js";

const ABOVE = 10; // paces, which clears the colours
const FULL_FROM = 1.75; // pixels a pace
const EDGE = 2;
const FEW = 4; // selected, that keep their names in a crowd
// Places to try, in label widths and heights.
const SPOTS = [0, 0.6, 1.2, 1.8, 2.4, 3.5, 4.6].flatMap((up) => [0, -0.45, 0.45].map((across) => [across, up]));

export class StandingLabels {
  placed = []; // { id, left, top, width, height }
  #pictures = new LabelPictures();
  #spots = new Map(); // a label stays where it was for as long as that is free

  forgetPlaces() {
    this.#spots.clear();
  }

  /** The selected have the first choice, and then the nearest. `reserved` are boxes that other things cover. */
  place(camera, bodies, { selected, reserved, density }) {
    const shown = bodies.filter((body) => camera.shows(body, 10));
    const [crowd, largest] = [isCrowd(camera, shown), styleFor(camera, shown)];
    const wanted = shown.map((body) => ({ body, chosen: selected.has(body.id), foot: camera.toScreen(body, ABOVE) }));
    this.placed = [];
    for (const { body, chosen, foot } of wanted.sort((a, b) => b.chosen - a.chosen || b.foot.scale - a.foot.scale)) {
      const usual = crowd ? COUNT : largest === FULL && foot.scale < FULL_FROM ? SMALL : largest;
      const styles = chosen && selected.size <= FEW ? [FULL] : usual === COUNT ? [COUNT] : new Set([usual, TINY]);
      for (const style of styles) {
        const picture = this.#pictures.of(body, chosen, style, density);
        const size = { width: picture.width / density, height: picture.height / density };
        const box = this.#freeBox(body, foot, size, camera, [...reserved, ...this.placed]);
        if (box && this.placed.push({ id: body.id, ...box, foot, picture })) break;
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

  #freeBox({ id }, foot, { width, height }, camera, taken) {
    const kept = this.#spots.get(id);
    for (const spot of kept ? [SPOTS[0], kept, ...SPOTS] : SPOTS) {
      const left = Math.round(Math.min(camera.width - width - EDGE, Math.max(EDGE, foot.x + (spot[0] - 0.5) * width)));
      const top = Math.round(Math.max(EDGE, foot.y - 4 - height - spot[1] * (height + 3)));
      const box = { left, top, width, height };
      if (taken.some((other) => overlap(box, other))) continue;
      this.#spots.set(id, spot);
      return box;
    }
    return null;
  }
}
