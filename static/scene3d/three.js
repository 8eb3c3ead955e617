// The one place that says where three.js is: `import * as THREE from "../three.js"`.
export * from "../vendor/three/three.module.js";
