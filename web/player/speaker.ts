// Plays sounds and loops music. Browsers allow neither before the first touch or key.
import type { Assets } from './assets.ts';
import type { Music, Sound } from './frame.ts';
import type { Preferences } from './preferences.ts';
import { playTone } from './synth.ts';

const LOOK_AHEAD_SECONDS = 0.8;
const MAX_SOUNDS_AT_ONCE = 6;

interface Output {
  context: AudioContext;
  sounds: GainNode;
  music: GainNode;
  muffler: BiquadFilterNode;
}

export class Speaker {
  private output?: Output;
  private readonly recordings = new Map<string, Promise<AudioBuffer | undefined>>();
  private wanted?: Music;
  private loop?: { key?: string; stop(): void };
  private settings = '';
  private wasTouched = false;
  private burst = { at: -1, count: 0 };

  constructor(
    private readonly assets: Assets,
    private readonly preferences: Preferences,
  ) {
    for (const gesture of ['pointerup', 'touchend', 'keydown']) {
      addEventListener(gesture, () => this.wake(), true);
    }
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.output?.context.suspend();
      else if (this.output) this.open();
    });
  }

  play(sound: Sound) {
    const output = this.preferences.isOn('sound') && !document.hidden && this.open();
    if (!output) return;
    const { context, sounds } = output;
    const at = context.currentTime;
    this.burst = { at, count: at === this.burst.at ? this.burst.count + 1 : 1 };
    if (this.burst.count > MAX_SOUNDS_AT_ONCE) return;
    if (sound.recording) this.playRecording(context, sounds, sound.recording, false);
    else for (const tone of sound.tones) playTone(context, sounds, tone, at + 0.005);
  }

  /** Takes a frame's music. */
  follow(wanted?: Music) {
    this.wanted = wanted;
    const music = this.preferences.isOn('music') ? wanted : undefined;
    const output = music ? this.open() : this.output;
    if (!output) return;
    this.adjust(output);
    if (music && this.loop && music.key === this.loop.key) return;
    this.loop?.stop();
    this.loop = music && { key: music.key, stop: this.startLoop(output, music) };
  }

  private wake() {
    this.wasTouched = true;
    if (this.output) this.open();
    this.follow(this.wanted);
  }

  private open() {
    if (!(navigator.userActivation?.hasBeenActive ?? this.wasTouched)) return undefined;
    if (!this.output) {
      const buffer = Math.min(500, Number(this.preferences.values['sound-buffer']));
      const context = new AudioContext(buffer > 0 ? { latencyHint: buffer / 1000 } : {});
      const limiter = new DynamicsCompressorNode(context, { threshold: -12 });
      const sounds = new GainNode(context);
      const music = new GainNode(context, { gain: 0 });
      const muffler = new BiquadFilterNode(context, { frequency: 18_000 });
      sounds.connect(limiter).connect(context.destination);
      muffler.connect(music).connect(limiter);
      this.output = { context, sounds, music, muffler };
      this.adjust(this.output);
    }
    // After a call or an alarm, iOS leaves it "interrupted", and may refuse until the next touch.
    const { context } = this.output;
    if (context.state !== 'running' && !document.hidden) context.resume().catch(() => {});
    return this.output;
  }

  private adjust({ context, sounds, music, muffler }: Output) {
    const targets: [AudioParam, number][] = [
      [sounds.gain, (this.preferences.level('volume') / 100) ** 2],
      [music.gain, 0.7 * (this.preferences.level('music-volume') / 100) ** 2],
      [muffler.frequency, this.wanted?.muffled ? 600 : 18_000],
    ];
    const settings = targets.map(([, value]) => value).join();
    if (settings === this.settings) return;
    this.settings = settings;
    for (const [param, value] of targets) param.setTargetAtTime(value, context.currentTime, 0.08);
  }

  /** Gives the function that fades it out. */
  private startLoop({ context, muffler }: Output, { sound, seconds }: Music) {
    const fader = new GainNode(context);
    fader.connect(muffler);
    const recording = sound.recording && this.playRecording(context, fader, sound.recording, true);
    const tones = recording ? [] : sound.tones.toSorted((a, b) => a[1] - b[1]);
    const length = Math.max(0.25, seconds);
    let origin = context.currentTime + 0.1;
    let next = 0;
    const schedule = () => {
      while (tones.length && origin + tones[next][1] < context.currentTime + LOOK_AHEAD_SECONDS) {
        const missed = origin + tones[next][1] < context.currentTime;
        if (!missed) playTone(context, fader, tones[next], origin);
        next = (next + 1) % tones.length;
        if (next === 0) origin += length;
      }
    };
    schedule();
    const timer = setInterval(schedule, 250);
    return () => {
      clearInterval(timer);
      fader.gain.setTargetAtTime(0, context.currentTime, 0.15);
      if (recording) recording.then((source) => source?.stop(context.currentTime + 1));
      setTimeout(() => fader.disconnect(), 1500);
    };
  }

  private async playRecording(context: AudioContext, out: AudioNode, name: string, loop: boolean) {
    if (!this.recordings.has(name)) {
      const bytes = this.assets.bytes(name)?.buffer ?? new ArrayBuffer(0);
      const decoded = context.decodeAudioData(bytes).catch(() => undefined);
      this.recordings.set(name, decoded);
    }
    const buffer = await this.recordings.get(name);
    if (!buffer) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    source.connect(out);
    source.start();
    return source;
  }
}
