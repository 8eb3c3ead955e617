// The graphics settings: four presets, the knobs behind them, and what Hold frame rate gives up.
const KEY = "sandtable.graphics";

/** Distances are paces from the camera. `shadows` is the shadow map's side in pixels, and 0 is none. */
export const PRESETS = {
  low: { figureDistance: 380, sceneryDistance: 400, shadows: 0, groundStep: 5, textureSize: 1024 },
  medium: { figureDistance: 550, sceneryDistance: 650, shadows: 2048, groundStep: 5, textureSize: 2048 },
  high: { figureDistance: 720, sceneryDistance: 950, shadows: 4096, groundStep: 10 / 3, textureSize: 4096 },
  ultra: { figureDistance: 1200, sceneryDistance: 1500, shadows: 8192, groundStep: 2.5, textureSize: 4096 },
};
const COMMON = { renderScale: 1, filmic: true, sunlitSky: true, holdFrameRate: true };
export const SHADOWS = [0, 1024, 2048, 4096, 8192];
export const RANGES = { figureDistance: [100, 1500], sceneryDistance: [100, 1500], renderScale: [0.5, 1] };

function allowed(name, value) {
  if (name === "shadows") return SHADOWS.includes(value);
  if (!Object.hasOwn(RANGES, name)) return Object.hasOwn(COMMON, name) && typeof value === "boolean";
  return typeof value === "number" && value >= RANGES[name][0] && value <= RANGES[name][1];
}

/** A preset's settings, with those of `knobs` that are allowed in their place. */
export function graphicsOf(preset, knobs = {}) {
  const turned = Object.entries(knobs).filter(([name, value]) => allowed(name, value));
  return { preset, ...COMMON, ...PRESETS[preset], ...Object.fromEntries(turned) };
}

/** The player's settings, or else the preset `otherwise`. */
export function rememberedGraphics(otherwise) {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY));
    if (Object.hasOwn(PRESETS, kept?.preset)) return graphicsOf(kept.preset, kept);
  } catch {
    // Storage is switched off, or holds something else.
  }
  return graphicsOf(otherwise);
}

export function rememberGraphics(graphics) {
  try {
    localStorage.setItem(KEY, JSON.stringify(graphics));
  } catch {
    // Without storage the settings last as long as the page.
  }
}
