// What the sky adds to every lit material: haze, banks of mist, the shade of clouds, and lamplight.
import * as THREE from "../three.js";

/** The sky sets these before each frame. */
export const AIR = {
  airGrain: { value: null },
  airDrift: { value: new THREE.Vector2() }, // paces
  airCloud: { value: 0 }, // how much of the sun a cloud's shade takes
  airMist: { value: new THREE.Vector3() }, // how thick it is, the height that it lies at, and how near it begins
  airLamps: { value: 0 },
  airPools: { value: null }, // the lamps' light in red, and their height in green
  airPoolsArea: { value: new THREE.Vector3(0, 0, 1) }, // left, top and side
};

/** Code for a fragment shader: what is `declared` first, and the rest by the chunk of three's that it follows. */
export const AIR_CHUNKS = {
  declared: `
  uniform sampler2D airGrain, airPools;
  uniform vec2 airDrift;
  uniform vec3 airMist, airPoolsArea;
  uniform float airCloud, airLamps;`,
  aomap_fragment: `
    vec3 inAir = cameraPosition - vViewPosition * mat3(viewMatrix);
    if (airCloud > 0.) {
      float clouded = textureLod(airGrain, (inAir.xz - 3. * airDrift) / 2300., 0.).r;
      reflectedLight.directDiffuse *= 1. - airCloud * smoothstep(.47, .58, clouded);
    }
    if (airLamps > 0.) {
      vec2 pool = textureLod(airPools, (inAir.xz - airPoolsArea.xy) / airPoolsArea.z, 0.).rg;
      float reached = pool.r * pool.r * (1. - smoothstep(2., 13., inAir.y - 255. * pool.g));
      // Less of the surface's own colour than daylight shows, or a flame would light the grass green.
      vec3 warmed = mix(diffuseColor.rgb, vec3(dot(diffuseColor.rgb, vec3(.33))), .5);
      reflectedLight.directDiffuse += min(warmed, .4) * vec3(1.9, .95, .3) * reached * airLamps;
    }`,
  fog_fragment: `
    #ifdef USE_FOG
    if (airMist.x > .01) {
      vec2 blown = inAir.xz - airDrift;
      float bank = textureLod(airGrain, blown / vec2(1100., 700.), 0.).r + .4 * textureLod(airGrain, blown / 520., 0.).b;
      float low = 1. - smoothstep(-6., 34., inAir.y - airMist.y), far = smoothstep(.15, 1., vFogDepth / airMist.z);
      gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, airMist.x * low * far * mix(.1, .62, smoothstep(.5, .9, bank)));
    }
    #endif`,
};

// three's own haze is even from near to far. This comes on sooner and lingers, and is whole before the land ends.
THREE.ShaderChunk.fog_fragment = `
  #ifdef USE_FOG
    float hazeDepth = max(vFogDepth - fogNear, 0.) / (fogFar - fogNear);
    float hazeClear = exp(-2.6 * pow(hazeDepth, 1.35)) * (1. - smoothstep(.9, 1.5, hazeDepth));
    gl_FragColor.rgb = mix(fogColor, gl_FragColor.rgb, hazeClear);
  #endif`;
