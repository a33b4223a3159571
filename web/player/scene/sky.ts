// The sky, with a sun and drifting clouds.
import { Mesh, PlaneGeometry } from 'three';
import { material, ORDER } from './shading.ts';

const VERTEX = `
varying vec3 ray;
void main() {
  vec2 slope = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  ray = vec3(slope, -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 0.99999, 1.0);
}`;

const FRAGMENT = `
varying vec3 ray;
float cloud(vec3 way, float height) {
  vec2 at = floor((cameraPosition.xz + way.xz * height / way.y + vec2(time * 0.9, 0.0)) / 16.0);
  return step(1.18, hash(at) * 0.6 + hash(floor(at / vec2(3.0, 2.0)) + 17.0));
}
void main() {
  vec3 way = normalize(ray);
  vec3 colour = mix(horizon, sky, smoothstep(0.04, 0.6, way.y));
  float sun = dot(way, SUN);
  colour += vec3(1.0, 0.9, 0.6) * (smoothstep(0.85, 1.0, sun) * 0.2 + smoothstep(0.995, 0.997, sun));
  if (way.y > 0.06) {
    float under = cloud(way, 60.0), over = cloud(way, 63.0);
    vec3 white = mix(vec3(1.0), mix(vec3(1.0), horizon, 0.45), under);
    colour = mix(colour, white, max(under, over) * smoothstep(0.06, 0.3, way.y) * 0.9);
  }
  gl_FragColor = vec4(colour, 1.0);
}`;

export function createSky() {
  const sky = new Mesh(new PlaneGeometry(2, 2), material(VERTEX, FRAGMENT, { depthWrite: false }));
  sky.frustumCulled = false;
  sky.renderOrder = ORDER.sky;
  return sky;
}
