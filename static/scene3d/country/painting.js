// The ground's colours, painted in paces on one canvas: the patchwork, meadows, greens, roads and the shade of things.
import { between, boxAround, grown, overlap } from "../../maps/geometry.js";
import { CELL, linesOf } from "../../maps/land.js";
import { pick } from "../../maps/sheet/pen.js";
import * as THREE from "../three.js";

export class Painting {
  #patches = []; // painted, and not yet sent to the graphics card

  constructor(relief, colours, { textureSize, anisotropy }) {
    Object.assign(this, { relief, colours });
    this.scale = textureSize / Math.max(relief.width, relief.height);
    const [width, height] = [relief.width, relief.height].map((paces) => Math.round(paces * this.scale));
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.pen = this.canvas.getContext("2d", { willReadFrequently: true });
    this.texture = Object.assign(new THREE.CanvasTexture(this.canvas), {
      colorSpace: THREE.SRGBColorSpace,
      wrapS: THREE.MirroredRepeatWrapping,
      wrapT: THREE.MirroredRepeatWrapping,
      flipY: false,
      anisotropy,
    });
  }

  /** `scene` is the survey sheet's, and `shades` are {x, y, radius} under trees and houses. */
  paint(box, scene, shades) {
    const { pen, scale, canvas } = this;
    // On whole pixels, or the edge would show as a seam.
    const [left, top] = [box.left, box.top].map((edge) => Math.max(0, Math.floor(edge * scale)));
    const width = Math.min(canvas.width, Math.ceil(box.right * scale)) - left;
    const height = Math.min(canvas.height, Math.ceil(box.bottom * scale)) - top;
    if (width <= 0 || height <= 0) return;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.fillStyle = this.colours.grass;
    pen.fillRect(left, top, width, height);
    pen.scale(scale, scale);
    pen.lineJoin = pen.lineCap = "round";
    const near = (points, reach) => overlap(box, boxAround(points, reach));
    const lines = (...kinds) => linesOf(scene.map, ...kinds).filter(({ points }) => near(points, 60));
    if (scene.map.farmed) this.#fields(scene, near);
    this.#wilds(box, scene.map, lines("river"));
    this.#ways(lines);
    for (const { x, y, radius } of shades) {
      if (near([[x, y]], radius + 2)) this.#blot(x, y, radius, this.colours.shade, "50");
    }
    pen.restore();
    if (width * height > (canvas.width * canvas.height) / 3) this.texture.needsUpdate = true;
    else this.#patches.push([left, top, width, height]);
  }

  /** Sends only what was repainted, since the whole may be 50 MB. */
  send(renderer) {
    for (const [left, top, width, height] of this.#patches.splice(0)) {
      const { data } = this.pen.getImageData(left, top, width, height);
      const patch = new THREE.DataTexture(new Uint8Array(data.buffer), width, height);
      renderer.copyTextureToTexture(patch, this.texture, null, new THREE.Vector2(left, top));
    }
  }

  #fields(scene, near) {
    const { pen, colours } = this;
    const fields = scene.map.fields.filter(({ points }) => near(points, 4));
    for (const { crop, points } of fields) {
      this.#trace(points);
      pen.fillStyle = pick(colours[crop], scene.chance(...between(points[0], points[2], 0.5)));
      pen.fill();
    }
    for (const { points } of fields) {
      this.#stroke([...points, points[0]], `${colours.verge}44`, 3.2);
      this.#stroke([...points, points[0]], `${colours.verge}88`, 1);
    }
  }

  #wilds(box, map, rivers) {
    const { pen, colours, relief } = this;
    for (const { points, width } of rivers) {
      this.#stroke(points, `${colours.meadow}77`, width + 44);
      this.#stroke(points, colours.meadow, width + 32);
      this.#stroke(points, `${colours.verge}55`, width + 13);
    }
    for (const { x, y, radius } of map.greens ?? map.villages) {
      if (!overlap(box, boxAround([[x, y]], radius + 12))) continue;
      this.#blot(x, y, radius + 10, colours.grass, "ff", 0.8);
      this.#blot(x, y, radius * 0.6, colours.road, "bb");
    }
    for (const [cells, radius, colour] of [
      [relief.ponds, 17, colours.meadow],
      [relief.wood, 10, colours.woodFloor],
    ]) {
      pen.fillStyle = colour;
      cells.each(grown(box, 2 * CELL), (x, y, at) => {
        if (!cells.values[at]) return;
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
      });
    }
  }

  #ways(lines) {
    const { verge, meadow, road, shade } = this.colours;
    for (const { points } of lines("hedge", "wall")) this.#stroke(points, `${shade}38`, 6.5);
    for (const { points } of lines("road", "lane")) this.#stroke(points, `${meadow}dd`, 17);
    for (const { points } of lines("lane")) this.#stroke(points, verge, 16);
    for (const { points } of lines("road", "lane")) this.#stroke(points, `${road}bb`, 10);
  }

  #trace(points) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
  }

  #stroke(points, strokeStyle, lineWidth) {
    this.#trace(points);
    Object.assign(this.pen, { strokeStyle, lineWidth }).stroke();
  }

  #blot(x, y, radius, colour, opacity, hard = 0.35) {
    const fade = this.pen.createRadialGradient(x, y, radius * hard, x, y, radius);
    fade.addColorStop(0, colour + opacity);
    fade.addColorStop(1, `${colour}00`);
    this.pen.fillStyle = fade;
    this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
