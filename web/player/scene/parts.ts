// A scene as C hands it over. src/engine/scene.h is the other side.
import type { Module } from '../module.ts';

export type Point = [number, number, number];

export interface Binding {
  codes: string;
  down: string | null;
  up: string | null;
  touch: string | null;
  style: string | null;
  latches: boolean;
}

export interface Controls {
  move: string;
  look: string;
  release: string | null;
  sensitivity: number;
  inverted: boolean;
  suspended: boolean;
  resets: number;
  bindings: Binding[];
}

export interface Settings {
  eye: Point;
  yaw: number;
  pitch: number;
  tilt: number;
  roll: number;
  shake: number;
  seconds: number;
  fog: number;
  sky: string;
  horizon: string;
  panorama: string | null;
  panoramaHorizon: number;
  sunless: boolean;
  sharp: boolean;
  bolt?: { colour: string; from: Point; to: Point; sag: number; crackle: number };
  controls: Controls;
  colours: string[];
  pictures: string[];
  chunksAcross: number;
  chunks: number[];
}

export const CHUNK = 32;
export const TILE = 16;
export const RADIANS = Math.PI / 180;

const [SETTINGS, SOLIDS, CHUNK_MESH, TILES] = [0, 1, 2, 3];

export class Parts {
  constructor(
    private readonly module: Module,
    private readonly address: number,
  ) {}

  /** Read these before the settings, which list their colours. */
  solids = () => this.copy(SOLIDS);
  settings = () => this.module.json<Settings>('scene_part', [], this.address, SETTINGS, 0);
  chunk = (index: number) => this.copy(CHUNK_MESH, index);
  tiles = () => this.copy(TILES);

  private copy(part: number, index = 0): ArrayBuffer {
    const bytes = this.module.bytes('scene_part', [], this.address, part, index);
    return bytes ? bytes.slice().buffer : new ArrayBuffer(0);
  }
}

const known = new Map<string, Point>();
const painter = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** Any CSS colour as red, green and blue from 0 to 1. */
export function rgb(colour: string): Point {
  let found = known.get(colour);
  if (!found && painter) {
    painter.clearRect(0, 0, 1, 1);
    painter.fillStyle = colour;
    painter.fillRect(0, 0, 1, 1);
    const [red, green, blue] = painter.getImageData(0, 0, 1, 1).data;
    found = [red / 255, green / 255, blue / 255];
    known.set(colour, found);
  }
  return found ?? [1, 1, 1];
}
