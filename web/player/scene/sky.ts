// The sky: a sun and drifting clouds, and perhaps a picture around the horizon.
import { Mesh, PlaneGeometry, type ShaderMaterial } from 'three';
import type { Settings } from './parts.ts';
import { material, ORDER } from './shading.ts';
import type { Textures } from './textures.ts';

const VERTEX = `
varying vec3 ray;
void main() {
  vec2 slope = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  ray = vec3(slope, -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 0.99999, 1.0);
}`;

const FRAGMENT = `
varying vec3 ray;
uniform sampler2D panorama;
uniform float groundLine, daylight;
// The picture goes round four times, mirrored so that its ends meet, and fades into sky and fog.
vec3 behindPanorama(vec3 colour, vec3 way) {
  float across = abs(fract(atan(way.x, -way.z) / 3.14159 + 0.25) * 2.0 - 1.0);
  float rise = way.y / max(length(way.xz), 0.01), up = groundLine + rise * 1.5;
  vec4 texel = textureLod(panorama, vec2(across, up), 0.0);
  float share = smoothstep(1.0, 0.8, up) * smoothstep(-0.01, 0.07, rise);
  return colour * (1.0 - texel.a * share) + texel.rgb * share;
}
float cloud(vec3 way, float height) {
  vec2 at = floor((cameraPosition.xz + way.xz * height / way.y + vec2(time * 0.9, 0.0)) / 16.0);
  return step(1.18, hash(at) * 0.6 + hash(floor(at / vec2(3.0, 2.0)) + 17.0));
}
void main() {
  vec3 way = normalize(ray);
  vec3 colour = mix(horizon, sky, smoothstep(0.04, 0.6, way.y));
  float sun = dot(way, SUN);
  colour += daylight * vec3(1.0, 0.9, 0.6) * (smoothstep(0.85, 1.0, sun) * 0.2 + smoothstep(0.995, 0.997, sun));
  if (way.y > 0.06 && daylight > 0.0) {
    float under = cloud(way, 60.0), over = cloud(way, 63.0);
    vec3 white = mix(vec3(1.0), mix(vec3(1.0), horizon, 0.45), under);
    colour = mix(colour, white, max(under, over) * smoothstep(0.06, 0.3, way.y) * 0.9);
  }
  if (groundLine >= 0.0) colour = behindPanorama(colour, way);
  gl_FragColor = vec4(colour, 1.0);
}`;

export class Sky extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor(private readonly textures: Textures) {
    const uniforms = {
      panorama: { value: null },
      groundLine: { value: -1 },
      daylight: { value: 1 },
    };
    super(new PlaneGeometry(2, 2), material(VERTEX, FRAGMENT, { depthWrite: false, uniforms }));
    this.frustumCulled = false;
    this.renderOrder = ORDER.sky;
  }

  follow({ panorama, panoramaHorizon, sunless }: Settings) {
    const { uniforms } = this.material;
    if (panorama) uniforms.panorama.value ??= this.textures.wide(panorama);
    uniforms.groundLine.value = panorama ? panoramaHorizon : -1;
    uniforms.daylight.value = sunless ? 0 : 1;
  }
}
