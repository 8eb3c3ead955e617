// A document whose canvases take any drawing and keep none, so that the 3-D country can be built without a browser.
export function stubCanvas() {
  const nothing = () => ({ addColorStop() {} });
  const pen = new Proxy({}, { get: () => nothing });
  globalThis.document = { createElement: () => ({ getContext: () => pen }) };
}
