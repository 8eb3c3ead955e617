// The builder's small field, which shows how the armies will be drawn up.
import { Field } from "./field.js";
import { Track } from "./track.js";

export default function mount() {
  const field = new Field();

  function show(scene, sheet) {
    field.load(scene.field, new Track(scene.columns), sheet);
    field.track.addScene(scene);
    field.canvas.ariaLabel = scene.description;
    field.jumpTo(0);
    field.fit();
  }
  return { element: field.canvas, show };
}
