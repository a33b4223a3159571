// The crackling line from a held point into the world: a bright core, and strands around it.
import { DoubleSide, InstancedBufferGeometry, Mesh, PlaneGeometry, Vector3 } from 'three';
import { rgb, type Settings } from './parts.ts';
import { material, ORDER } from './shading.ts';

const VERTEX = `
uniform vec3 from, to;
uniform float sag, crackle;
varying float across;
flat varying float strand;
float jitter(float along, float salt) {
  float frame = floor(time * 24.0) * 7.0 + salt, at = along * 22.0;
  return mix(hash(vec2(floor(at), frame)), hash(vec2(floor(at) + 1.0, frame)), fract(at)) - 0.5;
}
void main() {
  strand = float(gl_InstanceID);
  across = position.y * 2.0;
  vec3 end = (viewMatrix * vec4(to, 1.0)).xyz;
  float even = position.x + 0.5, along = even * even * 0.8 + even * 0.2, belly = sin(along * 3.1416);
  vec3 at = mix(from, end, along);
  float scale = 0.25 + length(at) * 0.11, coil = even * (15.0 + strand * 5.0) - time * 26.0 + strand * 2.1;
  vec2 sway = vec2(sin(even * 8.0 - time * 15.0), cos(even * 6.0 - time * 11.0)) * 0.1;
  if (strand > 0.0) sway += vec2(sin(coil), cos(coil)) * 0.16;
  sway += vec2(jitter(even, strand), jitter(even, strand + 40.0)) * (strand > 0.0 ? 0.5 : 0.14);
  at.xy += sway * crackle * scale * sqrt(max(belly, 0.0));
  at.y += sag * belly;
  vec2 heading = end.xy / max(-end.z, 0.1) - from.xy / -from.z;
  at.xy += normalize(vec2(-heading.y, heading.x)) * across * scale * (strand > 0.0 ? 0.03 : 0.13);
  gl_Position = projectionMatrix * vec4(at, 1.0);
}`;

const FRAGMENT = `
uniform vec3 colour;
uniform float crackle;
varying float across;
flat varying float strand;
void main() {
  float core = 1.0 - abs(across);
  vec3 edge = strand > 0.0 ? vec3(0.55, 0.9, 1.0) : colour;
  gl_FragColor = vec4(mix(edge, vec3(1.0), smoothstep(0.6, 0.9, core)), min(core * 1.9, 1.0));
  if (crackle == 0.0) gl_FragColor = vec4(colour * (0.55 + core * 0.5), strand > 0.0 ? 1.0 : 0.0);
}`;

export class Bolt {
  readonly mesh: Mesh;
  private readonly uniforms = {
    from: { value: new Vector3() },
    to: { value: new Vector3() },
    colour: { value: new Vector3() },
    sag: { value: 0 },
    crackle: { value: 0 },
  };

  constructor() {
    const strip = new PlaneGeometry(1, 1, 88, 1);
    const geometry = new InstancedBufferGeometry().setIndex(strip.index);
    geometry.setAttribute('position', strip.attributes.position).instanceCount = 3;
    const { uniforms } = this;
    const options = { uniforms, transparent: true, depthWrite: false, side: DoubleSide };
    this.mesh = new Mesh(geometry, material(VERTEX, FRAGMENT, options));
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = ORDER.glow;
  }

  follow({ bolt }: Settings, share: number) {
    const { from, to, colour, sag, crackle } = this.uniforms;
    if (bolt) {
      from.value.set(...bolt.from);
      to.value.lerp(new Vector3(...bolt.to), this.mesh.visible ? share : 1);
      colour.value.set(...rgb(bolt.colour));
      sag.value = bolt.sag;
      crackle.value = bolt.crackle;
    }
    this.mesh.visible = bolt !== undefined;
  }
}
