// A screen as src/engine/frame.c writes it.

export type Tone = [
  wave: number,
  start: number,
  seconds: number,
  hertz: number,
  toHertz: number,
  gain: number,
];

export interface Sound {
  recording?: string;
  tones: Tone[];
}

export interface Music {
  key?: string;
  seconds: number;
  muffled?: boolean;
  sound: Sound;
}

export interface GameEvent {
  type: 'sound' | 'toast' | 'announce' | 'float' | 'flash';
  key?: string;
  style?: string;
  picture?: string;
  text?: string;
  sound?: Sound;
}

export interface Burst {
  x: number;
  y: number;
  spread: number;
  count: number;
  colour?: string;
  colourToo?: string;
  text?: string;
}

export interface Step {
  seconds: number;
  first: number;
  count: number;
  bursts: Burst[];
  sounds: Sound[];
}

export interface Confirm {
  question: string;
  loss?: string;
  yes?: string;
}

/** What a button and a hit area have in common. */
export interface Pressable {
  command?: string;
  disabled?: string;
  confirm?: Confirm;
  once?: boolean;
}

export interface Hit extends Pressable {
  key?: string;
  x: number;
  y: number;
  width: number;
  height: number;
  label?: string;
  tooltip?: string;
  swipe?: string;
  selected?: boolean;
}

export interface Stage {
  width: number;
  height: number;
  serial: number;
  done?: string;
  pointer?: string;
  keys?: string;
  backdrop: Step;
  steps: Step[];
  resting: Step;
  hits: Hit[];
  texts: string[];
}

export interface Widget extends Pressable {
  type:
    | 'panel'
    | 'label'
    | 'meter'
    | 'button'
    | 'field'
    | 'tabs'
    | 'grid'
    | 'row'
    | 'chart'
    | 'picture'
    | 'dialog'
    | 'stage'
    | 'scene';
  key?: string;
  style?: string;
  vars?: string;
  text?: string;
  detail?: string;
  label?: string;
  tooltip?: string;
  picture?: string;
  shortcut?: string;
  valueText?: string;
  markedUp?: boolean;
  selected?: boolean;
  live?: boolean;
  level?: number;
  value?: number;
  /** A number field shows nothing. */
  empty?: boolean;
  min?: number;
  max?: number;
  step?: number;
  mode?: 'text' | 'number' | 'slider' | 'switch' | 'choice' | 'password';
  options?: string[];
  stage?: Stage;
  /** The address of a pl_scene. */
  scene?: number;
  chart?: string;
  children?: Widget[];
}

export interface Timer {
  key: string;
  command: string;
  seconds: number;
}

export interface Frame {
  status: 'playing' | 'won' | 'lost';
  revision: number;
  framesPerSecond: number;
  preferences: Record<string, string>;
  timers: Timer[];
  events: GameEvent[];
  music?: Music;
  root: Widget;
}
