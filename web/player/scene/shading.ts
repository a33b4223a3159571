// What every shader of the scene shares: the clock, the sun and the fog.
import { ShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';

export const atmosphere = {
  time: { value: 0 },
  reach: { value: 100 },
  sky: { value: new Vector3() },
  horizon: { value: new Vector3() },
};

const COMMON = `
uniform float time, reach;
uniform vec3 sky, horizon;
const vec3 SUN = vec3(0.48, 0.78, 0.40);
vec3 fogged(vec3 colour, float distance) {
  return mix(colour, horizon, smoothstep(reach * 0.35, reach, distance));
}
float hash(vec2 at) {
  vec3 p = fract(at.xyx * 0.1031);
  p += dot(p, p.yzx + 33.33);
  return fract((p.x + p.y) * p.z);
}
`;

export function material(vertex: string, fragment: string, options: ShaderMaterialParameters = {}) {
  return new ShaderMaterial({
    forceSinglePass: true,
    ...options,
    vertexShader: COMMON + vertex,
    fragmentShader: COMMON + fragment,
    uniforms: { ...atmosphere, ...options.uniforms },
  });
}

/** The order in which see-through things are drawn. */
export const ORDER = { sky: 1, stain: 2, blob: 3, liquid: 4, glass: 5, glow: 6, held: 7 };
