// The field as a map, drawn from above on its canvas.
import { Backdrop } from "./backdrop.js";
import { drawBody, drawFallen } from "./bodies.js";
import { Camera } from "./camera.js";
import { paintBreastwork, paintPlanks } from "./features.js";
import { drawFire, drawMelee, drawSmoke } from "./fire.js";
import { Labels } from "./labels.js";
import { drawFlags } from "./map.js";
import { drawOrders } from "./marks.js";
import { placed } from "./pen.js";
import { PICK_PIXELS, bodyOn } from "./picking.js";
import { beatAt } from "./shots.js";
import { drawRain, drawTorches, drawUnseen, tintOf } from "./sky.js";
import { DIGGING_TIME, Task } from "./terms.js";

export class MapView {
  camera = new Camera(() => this.field.redraw());
  labels = new Labels();

  constructor(field) {
    this.field = field;
  }

  load(ground) {
    this.backdrop = new Backdrop(ground, () => this.field.redraw());
    this.labels = new Labels();
  }

  fit(bodies, landmarks) {
    this.camera.fit([...bodies, ...landmarks]);
  }

  bodyAt(point) {
    return bodyOn(this.field, this.camera.toWorld(point), PICK_PIXELS / this.camera.scale);
  }

  draw(pen, moment) {
    const [{ camera, field }, { bodies, phase }] = [this, moment];
    const { density, selected } = field;
    const inPaces = (draw) => {
      pen.save();
      camera.apply(pen);
      draw();
      pen.restore();
    };
    Backdrop.clear(pen);
    inPaces(() => this.backdrop.draw(pen, camera, density, tintOf(field.conditions)));
    inPaces(() => field.scenery(pen, camera.scale));
    if (field.side !== null)
      drawUnseen(pen, camera, [...bodies.filter(({ side }) => side === field.side), ...field.lookouts]);
    inPaces(() => this.#drawBattle(pen, moment));
    drawRain(pen, camera, field.conditions.weather, phase);
    const boxOf = (body) => field.ranksOf(body).box;
    this.labels.draw(pen, camera, bodies, { boxOf, selected, reserved: field.reserved(), density });
  }

  #drawBattle(pen, { bodies, rate, still }) {
    const { camera, field } = this;
    const [{ time, track, selected, conditions }, { scale }] = [field, camera];
    const near = bodies.filter((body) => camera.shows(body, 50 * scale));
    if (conditions.night) drawTorches(pen, near);
    paintPlanks(pen, conditions.crossing, near);
    drawFallen(pen, track.fallen, time);
    for (const [tick, x, y, facing] of track.works)
      if (tick <= time) placed(pen, { x, y, facing }, () => paintBreastwork(pen));
    for (const body of near.filter(({ task, dug }) => task === Task.DIG && dug)) {
      pen.globalAlpha = 0.15 + (0.7 * body.dug) / DIGGING_TIME;
      placed(pen, body, () => paintBreastwork(pen));
      pen.globalAlpha = 1;
    }
    drawOrders(pen, field, bodies, scale);
    for (const body of near) drawBody(pen, body, field.ranksOf(body), scale, selected.has(body.id));
    drawFlags(pen, conditions.villages ?? [], track.heldAt(time), scale);
    drawSmoke(pen, track.shots, time, conditions.wind);
    if (!still) {
      drawFire(pen, track.shots, time, beatAt(rate), scale);
      for (const body of near) if (body.engaged) drawMelee(pen, body, time);
    }
    field.drawOverlay(pen, scale);
  }
}
