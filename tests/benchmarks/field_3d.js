// The page's half of field_3d.py. three.js counts what it sends, so WebGL is told to draw none of it.
/* global document, WebGL2RenderingContext */
import { graphicsOf } from "/static/scene3d/graphics.js";

const UNDONE = /^(draw(Arrays|Elements)(Instanced)?|clear|tex(Sub)?Image2D|generateMipmap)$/;
const { prototype: webgl } = WebGL2RenderingContext;
for (const name of Object.keys(webgl).filter((name) => UNDONE.test(name))) webgl[name] = () => {};

// Distances and tilts: among the men, over a wing, the usual view, and all of the field.
const POSES = [
  [70, 10],
  [220, 16],
  [450, 18],
  [1100, 35],
];
const BEARINGS = [20, 140, 260];
const TIMED_FRAMES = 60;

const from = (path) => import(`/static/${path}.js`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

let field;

/** Waits for the 3-D view. From then on only this script draws. */
async function take(opened) {
  field = opened;
  field.redraw = () => {};
  while (field.view === field.views.map || !field.camera.width) {
    const note = document.querySelector(".view-note").textContent;
    if (note.includes("failed")) throw new Error(note);
    await new Promise((done) => setTimeout(done, 50));
  }
}

export async function openFight({ steps, map }) {
  const paths = ["games/musket/field", "games/musket/track", "games/musket/frame", "maps/sheet"];
  const [{ Field }, { Track }, { mountFrame }, { Sheet }] = await Promise.all(paths.map(from));
  const [opened, { field: conditions, columns }] = [new Field(), steps[0].scene];
  opened.load(conditions, new Track(columns), new Sheet(map, { scale: 0.1 }));
  for (const { scene } of steps) opened.track.addScene(scene);
  mountFrame(document.getElementById("stage"), opened, { whole: "battle", logName: "log" });
  await take(opened);
  const { shots } = field.track;
  const round = ({ tick }) => shots.filter((shot) => shot.tick <= tick && shot.tick > tick - 30).length;
  field.jumpTo(shots.reduce((best, shot) => (round(shot) > round(best) ? shot : best)).tick);
}

let screen;
const show = (view) => (screen.show({ view, dispatches: [], interval: 1 }), field.jumpTo(view.tick));

export async function openWar({ setting, views }) {
  const { Screen } = await from("games/musket/conquest/screen");
  screen = new Screen(setting, views[0], { give() {}, refuse() {}, setClock() {} }, {});
  screen.show({ view: views[0], dispatches: [], interval: 1 });
  await take(screen.field);
  views.forEach(show);
}

const usePreset = (preset) => field.view.scene.setGraphics(graphicsOf(preset, { holdFrameRate: false }));

/** The body with the most others round it. */
function thickOfIt() {
  const bodies = field.track.at(field.time);
  const crowd = ({ x, y }) => bodies.filter((other) => Math.hypot(other.x - x, other.y - y) < 250).length;
  const { x, y } = bodies.reduce((best, body) => (crowd(body) > crowd(best) ? body : best));
  return { x, y };
}

/** One frame's calls and triangles, with the shadow pass: in `all`, and by each layer's name. */
function count() {
  const { renderer, layers } = field.view.scene;
  const [{ renderBufferDirect: send }, { render: sent }] = [renderer, renderer.info];
  const counts = {};
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    const before = { ...sent };
    send.call(renderer, camera, scene, geometry, material, object, group);
    while (object.parent.parent) object = object.parent;
    for (const name of ["all", layers.find(({ group }) => group === object).constructor.name]) {
      counts[name] ??= { calls: 0, triangles: 0 };
      for (const what of ["calls", "triangles"]) counts[name][what] += sent[what] - before[what];
    }
  };
  field.draw();
  renderer.renderBufferDirect = send;
  return counts;
}

/** The median frame, without three's own `render`, as the clock runs and the camera turns. */
function scriptTime() {
  const [{ renderer }, end] = [field.view.scene, field.time];
  const { render } = renderer;
  renderer.render = () => {};
  field.jumpTo(end - TIMED_FRAMES / 15);
  const times = Array.from({ length: TIMED_FRAMES }, () => {
    field.time += 1 / 15;
    field.camera.turn(0.2);
    return timed(() => field.draw());
  });
  field.jumpTo(end);
  renderer.render = render;
  return median(times);
}

/** The worst of many views, on a stormy night, when the sky has most to draw. */
export function measureFrames(preset) {
  usePreset(preset);
  field.track.skyAt = () => ({ hour: 23, night: true, weather: "storm", wind: "breeze" });
  const [place, most, times] = [thickOfIt(), {}, []];
  for (const [distance, tilt] of POSES) {
    for (const bearing of BEARINGS) {
      field.camera.set({ ...place, distance, tilt, bearing });
      for (const [name, counts] of Object.entries(count())) {
        most[name] ??= counts;
        for (const what in counts) most[name][what] = Math.max(most[name][what], counts[what]);
      }
    }
    if (!times.length) scriptTime(); // while the browser compiles it
    times.push(scriptTime());
  }
  return { most, script: Math.max(...times), bodies: field.track.at(field.time).length };
}

/** What the renderer holds after each report, as the camera goes between the village and the troops. */
export function playWar(views) {
  return views.map((view, index) => {
    show(view);
    const bodies = field.track.at(field.time);
    const { x, y } = index % 2 && bodies.length ? bodies[index % bodies.length] : screen.war.village;
    const [distance, tilt] = POSES[index % 3];
    field.camera.set({ x, y, distance, tilt, bearing: 47 * index });
    field.draw();
    return { ...field.view.scene.renderer.info.memory };
  });
}

let sculpted;

export async function openMap({ map, preset }) {
  const paths = ["map_editor/brushes", "scene3d/view"];
  const [{ BRUSHES }, { View }] = await Promise.all(paths.map(from));
  localStorage.setItem("sandtable.graphics", JSON.stringify({ preset }));
  sculpted?.view.dispose();
  const view = new View({ map, redraw() {} });
  view.camera.resize(1440, 900);
  view.camera.showConfines();
  view.draw();
  view.renderer.render = () => {};
  sculpted = { view, map, brushes: [BRUSHES.raise, BRUSHES.woods, BRUSHES.pond] };
}

/** Changes the map with one dab of the largest brush, and gives the box that it touched. */
export function dab(at) {
  const [x, y, radius] = [200 + ((at * 437) % 1200), 200 + ((at * 311) % 800), 200];
  sculpted.brushes[at % 3](sculpted.map, { x, y, radius });
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/** With the next frame, since the country leaves some of the work until then. */
export function rebuild(box) {
  const { view, map } = sculpted;
  view.country.rebuild(map, box);
  view.draw();
}
