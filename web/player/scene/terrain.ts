// The voxels: a mesh for each chunk, fetched again whenever its version changes.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Data3DTexture,
  DataArrayTexture,
  DoubleSide,
  FrontSide,
  Group,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LinearFilter,
  Mesh,
  NearestMipmapLinearFilter,
  RedFormat,
  RepeatWrapping,
  type ShaderMaterial,
  Sphere,
  Vector3,
} from 'three';
import { CHUNK, type Parts, rgb, type Settings, TILE } from './parts.ts';
import { material, ORDER } from './shading.ts';

const LAYERS = ['OPAQUE_LAYER', 'CUT_OUT', 'LIQUID'];
const VERTEX_BYTES = 8;
const MESHING_MILLISECONDS = 10;

const VERTEX = `
attribute vec4 corner, surface;
uniform float lightHeight;
varying vec3 lightAt, away;
varying vec2 tile;
flat varying vec2 look;
flat varying int isPlant;
void main() {
  int face = int(corner.w);
  isPlant = face / 6;
  vec3 at = corner.xyz, outwards = vec3(0.0);
  if (face < 6) outwards[face / 2] = face % 2 == 0 ? -1.0 : 1.0;
  tile = face / 2 == 1 ? at.xz : vec2(face < 2 ? at.z : at.x, -at.y);
  look.x = surface.x * 3.0 + (face == 3 ? 0.0 : face == 2 ? 2.0 : 1.0);
  look.y = face == 6 ? 1.05 : 0.8 + 0.3 * dot(outwards, SUN);
  vec3 lit = at + outwards * 0.5;
  vec4 world = modelMatrix * vec4(at, 1.0);
  #ifdef CUT_OUT
    lit = at + vec3(0.0, 0.4, 0.0);
    if (face == 6 && gl_VertexID % 4 >= 2) world.xz += sin(time * 1.7 + world.x + world.z) * 0.07;
    if (face == 2) world.y += 0.01;
  #endif
  #ifdef LIQUID
    world.y -= 0.12;
  #endif
  lightAt = (lit.yxz + 1.0) / vec3(lightHeight, ${CHUNK + 2}.0, ${CHUNK + 2}.0);
  away = world.xyz - cameraPosition;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

const FRAGMENT = `
uniform highp sampler2DArray tiles;
uniform highp sampler3D light;
varying vec3 lightAt, away;
varying vec2 tile;
flat varying vec2 look;
flat varying int isPlant;
void main() {
  float distance = length(away), open = texture(light, lightAt).r;
  vec3 sunlight = mix(vec3(0.26, 0.30, 0.42), vec3(1.03, 1.01, 0.96), open) * look.y;
  #if defined(LIQUID)
    vec3 one = texture(tiles, vec3(tile + time * vec2(0.12, 0.07), look.x)).rgb;
    vec3 other = texture(tiles, vec3(tile.yx * 0.5 - time * 0.05, look.x)).rgb;
    float glancing = pow(1.0 - abs(away.y) / distance, 4.0);
    vec3 colour = mix((one + other) * 0.5, horizon, glancing * 0.55);
    gl_FragColor = vec4(fogged(colour, distance), 0.68 + glancing * 0.3);
  #else
    vec4 texel = texture(tiles, vec3(tile, look.x));
    #ifdef CUT_OUT
      // Only plants show their backs: the far sides of a fence would hide what is behind it.
      if (texel.a < 0.35 || (!gl_FrontFacing && isPlant == 0)) discard;
    #else
      sunlight = mix(vec3(1.15 + 0.12 * sin(time * 2.5)), sunlight, texel.a);
    #endif
    gl_FragColor = vec4(fogged(texel.rgb * sunlight, distance), 1.0);
  #endif
}`;

/** Tints each tile. Alpha is opacity in a tile with holes, and in any other it falls with glow. */
function paintTiles(buffer: ArrayBuffer) {
  const count = new Uint32Array(buffer, 0, 1)[0];
  const tileBytes = TILE * TILE * 4;
  const texels = new Uint8Array(buffer, 4, count * 3 * tileBytes);
  const names = new TextDecoder().decode(new Uint8Array(buffer, 4 + texels.length));
  const colours = (JSON.parse(names) as string[]).map(rgb);
  for (let index = 0; index < count; index++) {
    const own = texels.subarray(index * 3 * tileBytes, (index + 1) * 3 * tileBytes);
    const hasHoles = own.some((value, at) => at % 4 === 3 && value === 0);
    const [first, second] = colours.slice(index * 2, index * 2 + 2);
    for (let at = 0; at < own.length; at += 4) {
      const [brightness, blend, glow, opacity] = own.subarray(at, at + 4);
      for (let i = 0; i < 3; i++) {
        own[at + i] = brightness * (first[i] + ((second[i] - first[i]) * blend) / 255);
      }
      own[at + 3] = hasHoles ? opacity : 255 - glow;
    }
  }
  const texture = new DataArrayTexture(texels, TILE, TILE, count * 3);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = NearestMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

function quads(bytes: Uint8Array, height: number) {
  const vertices = new InterleavedBuffer(bytes, VERTEX_BYTES);
  const order = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array((vertices.count / 4) * 6);
  for (let i = 0; i < indices.length; i++) indices[i] = Math.floor(i / 6) * 4 + order[i % 6];
  const geometry = new BufferGeometry()
    .setAttribute('corner', new InterleavedBufferAttribute(vertices, 4, 0))
    .setAttribute('surface', new InterleavedBufferAttribute(vertices, 4, 4))
    .setIndex(new BufferAttribute(indices, 1));
  const box = new Box3(new Vector3(), new Vector3(CHUNK, height, CHUNK));
  geometry.boundingSphere = box.getBoundingSphere(new Sphere());
  return geometry;
}

class Chunk extends Group {
  private readonly light: Data3DTexture;

  constructor(
    readonly version: number,
    buffer: ArrayBuffer,
    tiles: DataArrayTexture,
  ) {
    super();
    const head = new Uint32Array(buffer, 0, LAYERS.length + 1);
    const height = head[LAYERS.length];
    const lightBytes = height * (CHUNK + 2) ** 2;
    const light = new Uint8Array(buffer, buffer.byteLength - lightBytes);
    this.light = new Data3DTexture(light, height, CHUNK + 2, CHUNK + 2);
    this.light.format = RedFormat;
    this.light.minFilter = this.light.magFilter = LinearFilter;
    this.light.needsUpdate = true;
    const uniforms = {
      tiles: { value: tiles },
      light: { value: this.light },
      lightHeight: { value: height },
    };
    let offset = head.byteLength;
    for (const [index, layer] of LAYERS.entries()) {
      if (!head[index]) continue;
      const liquid = layer === 'LIQUID';
      const surface = material(VERTEX, FRAGMENT, {
        uniforms,
        defines: { [layer]: true },
        side: index ? DoubleSide : FrontSide,
        transparent: liquid,
        depthWrite: !liquid,
      });
      const mesh = new Mesh(quads(new Uint8Array(buffer, offset, head[index]), height), surface);
      mesh.renderOrder = liquid ? ORDER.liquid : 0;
      this.add(mesh);
      offset += head[index];
    }
  }

  discard() {
    this.removeFromParent();
    this.light.dispose();
    for (const mesh of this.children as Mesh<BufferGeometry, ShaderMaterial>[]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }
}

export class Terrain extends Group {
  private readonly chunks = new Map<number, Chunk>();
  private tiles?: DataArrayTexture;
  private across = 0;

  /** Fetches the nearest chunks that are out of date, as many as there is time for. */
  follow(parts: Parts, { chunks, chunksAcross, eye, fog }: Settings, unhurried: boolean) {
    this.tiles ??= paintTiles(parts.tiles());
    for (const [index, chunk] of this.chunks) {
      if (this.across === chunksAcross && index < chunks.length) continue;
      chunk.discard();
      this.chunks.delete(index);
    }
    this.across = chunksAcross;
    const stale = [];
    for (const [index, version] of chunks.entries()) {
      const [x, z] = [(index % chunksAcross) * CHUNK, Math.floor(index / chunksAcross) * CHUNK];
      const distance = Math.hypot(x + CHUNK / 2 - eye[0], z + CHUNK / 2 - eye[2]);
      const seen = distance < fog + CHUNK / 2;
      const chunk = this.chunks.get(index);
      if (chunk) chunk.visible = seen;
      if (seen && chunk?.version !== version) stale.push({ index, version, x, z, distance });
    }
    const deadline = performance.now() + MESHING_MILLISECONDS;
    for (const { index, version, x, z } of stale.sort((a, b) => a.distance - b.distance)) {
      const chunk = new Chunk(version, parts.chunk(index), this.tiles);
      chunk.position.set(x, 0, z);
      this.chunks.get(index)?.discard();
      this.chunks.set(index, chunk);
      this.add(chunk);
      if (!unhurried && performance.now() > deadline) break;
    }
  }
}
