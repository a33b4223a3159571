// The draw list's solids, each shape in one instanced batch.
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  SphereGeometry,
  type Texture,
} from 'three';
import { type Point, RADIANS, rgb, type Settings } from './parts.ts';
import { material, ORDER } from './shading.ts';
import { FRAGMENT, VERTEX } from './solid-shaders.ts';
import type { Textures } from './textures.ts';

/** In the order of pl_solid_shape. One with an `order` is always see-through. */
const SHAPES: { name: string; make: () => BufferGeometry; order?: number }[] = [
  { name: 'BOX', make: () => new BoxGeometry() },
  { name: 'BALL', make: () => new SphereGeometry(0.5, 12, 9) },
  { name: 'TUBE', make: () => new CylinderGeometry(0.5, 0.5, 1, 12) },
  { name: 'CONE', make: () => new ConeGeometry(0.5, 1, 8) },
  { name: 'BLOB', make: () => new SphereGeometry(0.5, 20, 14), order: ORDER.blob },
  { name: 'GLASS', make: () => new BoxGeometry(), order: ORDER.glass },
  { name: 'STAIN', make: () => new PlaneGeometry().rotateX(-Math.PI / 2), order: ORDER.stain },
  { name: 'GLOW', make: () => new PlaneGeometry(), order: ORDER.glow },
  { name: 'PICTURE', make: () => new PlaneGeometry() },
];

/** The words of a pl_packed_solid. */
const WORD = { key: 0, shape: 1, held: 2, colour: 3, colourToo: 4, marks: 5, pose: 6, look: 15 };
const SOLID_WORDS = 22;
/** A pose is a place, a size, and three angles. */
const POSE_WORDS = 9;
const ATTRIBUTES = ['place', 'extent', 'colour', 'second', 'effects', 'face'];
const INSTANCE_FLOATS = ATTRIBUTES.length * 4;
const LONGEST_GLIDE = 4;

class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private instances = new InstancedInterleavedBuffer(new Float32Array(0), INSTANCE_FLOATS);
  private count = 0;

  constructor(shape: number, held: boolean, faded: boolean, picture?: Texture) {
    const { name, make, order } = SHAPES[shape];
    const source = make();
    const geometry = new InstancedBufferGeometry().setIndex(source.index);
    geometry.setAttribute('position', source.attributes.position);
    geometry.setAttribute('normal', source.attributes.normal);
    const transparent = faded || order !== undefined;
    const defines = { [name]: true, HELD: held };
    const depthWrite = !transparent || name === 'BLOB';
    this.mesh = new Mesh(
      geometry,
      material(VERTEX, FRAGMENT, {
        defines,
        transparent,
        depthWrite,
        uniforms: { picture: { value: picture ?? null } },
      }),
    );
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = transparent ? (order ?? ORDER.glass) + (held ? ORDER.held : 0) : 0;
  }

  add(values: number[]) {
    if (this.count === this.instances.count) this.grow();
    this.instances.set(values, this.count++ * INSTANCE_FLOATS);
  }

  finish() {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.instances.needsUpdate = true;
    this.count = 0;
  }

  private grow() {
    const floats = new Float32Array(Math.max(this.count * 2, 32) * INSTANCE_FLOATS);
    floats.set(this.instances.array);
    this.instances = new InstancedInterleavedBuffer(floats, INSTANCE_FLOATS);
    this.instances.setUsage(DynamicDrawUsage);
    // Disposing makes three.js forget the old buffer, and with it the old limit on instances.
    this.mesh.geometry.dispose();
    for (const [index, name] of ATTRIBUTES.entries()) {
      const attribute = new InterleavedBufferAttribute(this.instances, 4, index * 4);
      this.mesh.geometry.setAttribute(name, attribute);
    }
  }
}

/** Moves `shown` that share of the way to `wanted`, turning the short way round. */
function glide(shown: Float32Array, wanted: Float32Array, share: number) {
  const far = Math.hypot(wanted[0] - shown[0], wanted[1] - shown[1], wanted[2] - shown[2]);
  for (let i = 0; i < POSE_WORDS; i++) {
    let gap = wanted[i] - shown[i];
    if (i >= 6) gap -= Math.round(gap / 360) * 360;
    shown[i] += gap * (far > LONGEST_GLIDE ? 1 : share);
  }
  return shown;
}

export class Solids extends Group {
  private readonly batches = new Map<number | string, Batch>();
  private poses = new Map<number, Float32Array>();

  constructor(private readonly textures: Textures) {
    super();
  }

  follow(buffer: ArrayBuffer, { colours, pictures, eye }: Settings, share: number) {
    const [words, floats] = [new Uint32Array(buffer), new Float32Array(buffer)];
    const palette = colours.map(rgb);
    const poses = new Map<number, Float32Array>();
    for (const at of this.drawingOrder(words, floats, eye)) {
      const key = words[at + WORD.key];
      const wanted = floats.subarray(at + WORD.pose, at + WORD.pose + POSE_WORDS);
      const before = this.poses.get(key);
      const pose = before ? glide(before, wanted, share) : wanted;
      if (key) poses.set(key, before ?? wanted.slice());
      const [x, y, z, width, height, depth, yaw, pitch, roll] = pose;
      const [fade, glow, wobble, ...face] = floats.subarray(at + WORD.look, at + SOLID_WORDS);
      const [colour, second] = [
        palette[words[at + WORD.colour]],
        palette[words[at + WORD.colourToo]],
      ];
      const shape = words[at + WORD.shape];
      const picture =
        SHAPES[shape].name === 'PICTURE' ? pictures[words[at + WORD.marks]] : undefined;
      // biome-ignore format: a row for each attribute
      this.batch(shape, words[at + WORD.held], fade > 0, picture).add([
        x, y, z, yaw * RADIANS,
        width, height, depth, pitch * RADIANS,
        colour[0], colour[1], colour[2], 1 - fade,
        second[0], second[1], second[2], words[at + WORD.marks],
        roll * RADIANS, glow, wobble, key % 61,
        face[0], face[1], face[2], face[3],
      ]);
    }
    this.poses = poses;
    for (const batch of this.batches.values()) batch.finish();
  }

  /** Blobs show each other through, so they come last and from far to near. */
  private drawingOrder(words: Uint32Array, floats: Float32Array, [x, , z]: Point) {
    const [plain, blobs]: number[][] = [[], []];
    for (let at = 0; at < words.length; at += SOLID_WORDS) {
      (SHAPES[words[at + WORD.shape]].name === 'BLOB' ? blobs : plain).push(at);
    }
    const distance = (at: number) =>
      Math.hypot(floats[at + WORD.pose] - x, floats[at + WORD.pose + 2] - z);
    return plain.concat(blobs.sort((a, b) => distance(b) - distance(a)));
  }

  private batch(shape: number, held: number, faded: boolean, picture?: string) {
    const apart = faded && SHAPES[shape].order === undefined;
    const key = picture ? `${held} ${picture}` : shape * 4 + held * 2 + Number(apart);
    let batch = this.batches.get(key);
    if (!batch) {
      batch = new Batch(
        shape,
        held > 0,
        apart,
        picture ? this.textures.standing(picture) : undefined,
      );
      this.batches.set(key, batch);
      this.add(batch.mesh);
    }
    return batch;
  }
}
