// One synthesised note. The waves are those of pl_wave, in order.
import type { Tone } from './frame.ts';

interface Voice {
  shape: OscillatorType | 'noise';
  /** Each as a multiple of the pitch, and its loudness. */
  partials: [number, number][];
  attack: number;
  /** The share of the note that is held before it fades. */
  hold: number;
}

const plain = (shape: Voice['shape'], loudness: number, hold: number): Voice => ({
  shape,
  partials: [[1, loudness]],
  attack: 0.006,
  hold,
});

// biome-ignore format: a table
const VOICES: Voice[] = [
  plain('sine', 1, 0.25),
  plain('triangle', 1, 0.25),
  plain('square', 0.4, 0.25),
  plain('sawtooth', 0.45, 0.25),
  plain('noise', 1.4, 0.1),
  { shape: 'triangle', partials: [[1, 0.9], [2, 0.25], [3, 0.1]], attack: 0.003, hold: 0 },
  { shape: 'sine', partials: [[1, 0.8], [2.76, 0.22], [5.4, 0.08]], attack: 0.002, hold: 0 },
  { shape: 'sine', partials: [[1, 0.85], [2, 0.14], [3, 0.04]], attack: 0.06, hold: 0.65 },
];

let noise: AudioBuffer | undefined;

function noiseSource(context: AudioContext) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(filter);
  return { source, output: filter, pitch: filter.frequency };
}

function waveSource(context: AudioContext, type: OscillatorType) {
  const source = new OscillatorNode(context, { type });
  return { source, output: source, pitch: source.frequency };
}

/** `origin` is when the tone's sound begins, by the context's clock. */
export function playTone(context: AudioContext, out: AudioNode, tone: Tone, origin: number) {
  const [wave, start, seconds, hertz, toHertz, gain] = tone;
  if (!(gain > 0 && seconds > 0)) return;
  const { shape, partials, attack, hold } = VOICES[wave] ?? VOICES[0];
  const begin = Math.max(context.currentTime, origin + start);
  const risen = begin + Math.min(attack, seconds / 3);
  const audible = (frequency: number) => Math.min(18_000, Math.max(20, frequency));
  for (const [multiple, loudness] of partials) {
    const { source, output, pitch } =
      shape === 'noise' ? noiseSource(context) : waveSource(context, shape);
    const end = begin + seconds;
    pitch.setValueAtTime(audible((hertz || 1000) * multiple), begin);
    if (toHertz > 0) pitch.exponentialRampToValueAtTime(audible(toHertz * multiple), end);
    const envelope = new GainNode(context, { gain: 0 });
    const peak = Math.min(1, gain) * loudness;
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(peak, risen);
    envelope.gain.setValueAtTime(peak, Math.max(risen, begin + seconds * hold));
    envelope.gain.exponentialRampToValueAtTime(peak / 300, end);
    output.connect(envelope).connect(out);
    source.onended = () => envelope.disconnect();
    source.start(begin);
    source.stop(end + 0.01);
  }
}
