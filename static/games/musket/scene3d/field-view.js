// The field in 3-D: the country and the armies behind the field's canvas, and the labels on it.
import { Controls } from "../../../scene3d/controls.js";
import { drawUpright, drawVillageNames } from "../../../scene3d/lettering.js";
import { View } from "../../../scene3d/view.js";
import { drawFlags } from "../map.js";
import { drawOrders } from "../marks.js";
import { circle, fill, placed } from "../pen.js";
import { PICK_PIXELS, bodyOn } from "../picking.js";
import { bearingOf } from "../terms.js";
import { centreOf } from "../orders.js";
import { Armies } from "./armies.js";
import { offerDirector } from "./directing.js";
import { StandingLabels } from "./labels.js";
import { drawRibbon } from "./ribbon.js";
import { torchesOf } from "./torches.js";

const ASLANT = 40; // degrees off the line between the armies, so that neither hides the other
const TILTS = { watching: 18, commanding: 27 }; // orders need a surer view of the ground
const FIGURE_HEIGHTS = [0, 2.5, 5]; // at which a body can be picked
const UNSEEN = "#1c1b1866";

export class FieldView {
  labels = new StandingLabels();
  beforeDraw = () => {}; // may move the camera with `centre`, and is given the moment
  #framed = false;

  static async open(field) {
    const view = new FieldView(field);
    try {
      await view.controls.styled;
      for (const layer of await field.moreLayers(view.scene)) view.scene.add(layer);
    } catch (error) {
      view.dispose();
      throw error;
    }
    return view;
  }

  constructor(field) {
    this.field = field;
    this.scene = new View({ map: field.map, conditions: field.conditions, redraw: () => field.redraw() });
    this.camera = this.scene.camera;
    this.scene.add(new Armies());
    this.scene.sky.sources.add(torchesOf);
    this.controls = new Controls(this.scene, { over: field.canvas, drawNow: () => field.draw(), follow: this.follow });
    if (field.replay) offerDirector(this);
  }

  /** The first time, from behind a flank of the player's army, or of the attacker's. */
  fit(bodies, landmarks) {
    const { side } = this.field;
    const [near, far] = [true, false].map((ours) => bodies.filter((body) => (body.side === (side ?? 0)) === ours));
    const towards = near.length && (far.length ? bearingOf(centreOf(near), centreOf(far)) : near[0].facing);
    const first = { bearing: towards + ASLANT, tilt: side === null ? TILTS.watching : TILTS.commanding };
    // A watcher sees both armies, so needs no landmarks to know where they will meet.
    this.camera.fit(side === null ? bodies : [...bodies, ...landmarks], this.#framed ? {} : first);
    this.#framed ||= this.camera.width > 0;
  }

  bodyAt(point) {
    const [{ camera, field }, ground] = [this, this.camera.toWorld(point)];
    if (!ground) return undefined;
    const level = this.scene.stand(ground.x, ground.y);
    const places = FIGURE_HEIGHTS.map((up) => (up ? camera.onLevel(point, level + up) : ground)).filter(Boolean);
    const first = (slack) => places.map((place) => bodyOn(field, place, slack)).find(Boolean);
    return first(0) ?? first(PICK_PIXELS / (camera.toScreen(ground).scale || camera.scale));
  }

  /** Follows the first selected body from close by, or stops following. */
  follow = () => {
    const { camera, field } = this;
    const body = camera.followed === null && this.#followable();
    camera.set(body ? { followed: body.id, distance: Math.min(camera.distance, 170) } : { followed: null });
    field.redraw();
  };

  draw(pen, moment) {
    try {
      this.#draw(pen, moment);
    } catch (error) {
      this.scene.onFail(error); // so that the player still has the map
      throw error;
    }
  }

  #draw(pen, moment) {
    const [{ camera, field, scene }, { bodies }] = [this, moment];
    const { time, track, selected, side, ranksOf, density } = field;
    const followed = bodies.find(({ id }) => id === camera.followed);
    if (camera.followed !== null) camera.centre(followed ? { x: followed.x, y: followed.y } : { followed: null });
    this.beforeDraw(moment);
    const overlay = (pen, scale) => this.#drawOnGround(pen, bodies, scale);
    scene.draw({ ...moment, time, track, selected, side, ranksOf, overlay });

    pen.clearRect(0, 0, camera.width, camera.height);
    const reserved = field.reserved();
    this.labels.place(camera, bodies, { selected, reserved, density, ranksOf });
    drawVillageNames(pen, scene, [...reserved, ...this.labels.placed]);
    drawUpright(pen, scene);
    this.labels.draw(pen);
    this.controls.update({ canFollow: Boolean(this.#followable()) });
  }

  dispose() {
    this.controls.dispose();
    this.scene.dispose();
  }

  #followable() {
    const { bodies, selected, ranksOf } = this.field;
    return bodies.find((body) => selected.has(body.id) && ranksOf(body));
  }

  #drawOnGround(pen, bodies, scale) {
    const { field } = this;
    if (field.side !== null) this.#shadeUnseen(pen, bodies);
    field.scenery(pen, scale);
    drawOrders(pen, field, bodies, scale);
    for (const body of bodies.filter(({ id }) => field.selected.has(id)))
      placed(pen, body, () => drawRibbon(pen, field.ranksOf(body).box, scale));
    if (!this.scene.layers.some(({ hasFlags }) => hasFlags))
      drawFlags(pen, field.conditions.villages ?? [], field.track.heldAt(field.time), scale);
    field.drawOverlay(pen, scale);
  }

  #shadeUnseen(pen, bodies) {
    const [{ field }, { left, top, right, bottom }] = [this, this.camera.bounds()];
    pen.fillStyle = UNSEEN;
    pen.fillRect(left, top, right - left, bottom - top);
    pen.beginPath();
    for (const { x, y, sight } of [...bodies.filter(({ side }) => side === field.side), ...field.lookouts])
      circle(pen, x, y, sight);
    pen.globalCompositeOperation = "destination-out";
    fill(pen, "#000");
    pen.globalCompositeOperation = "source-over";
  }
}
