// Plays notes through any audio context, live or offline.

export interface Note {
  /** For noise, the pitch is the middle of the band that is let through. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** In seconds from the start of the sound. */
  at: number;
  length: number;
  /** In hertz. It glides through these in equal steps of time. */
  pitch: readonly [number, ...number[]];
  gain: number;
  /** The share of its length that it takes to swell. Without one it is struck. */
  swell?: number;
  /** A vibrato's rate in hertz, and its depth in cents. */
  wobble?: readonly [rate: number, depth: number];
}

export type Sound = readonly Note[];

const STRIKE_SECONDS = 0.006;
/** Takes the edge off square and sawtooth waves, which are harsh on a phone's speaker. */
const BRIGHTEST_HERTZ = 3200;

export function lengthOf(sound: Sound): number {
  return Math.max(...sound.map((note) => note.at + note.length));
}

export function perform(sound: Sound, output: AudioNode): void {
  for (const note of sound) {
    const start = output.context.currentTime + note.at;
    const source = note.wave === "noise" ? hiss : tone;
    source(note, start, output.context).connect(envelope(note, start, output));
  }
}

function envelope(note: Note, start: number, output: AudioNode): AudioNode {
  const node = new GainNode(output.context, { gain: 0 });
  const peak = start + Math.max(STRIKE_SECONDS, note.length * (note.swell ?? 0));
  const end = start + note.length;
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(note.gain, peak);
  node.gain.exponentialRampToValueAtTime(note.gain * 0.25, peak + (end - peak) * 0.7);
  node.gain.linearRampToValueAtTime(0, end);
  node.connect(output);
  return node;
}

function tone(note: Note, start: number, context: BaseAudioContext): AudioNode {
  const oscillator = new OscillatorNode(context, { type: note.wave as OscillatorType });
  glide(oscillator.frequency, note, start);
  run(oscillator, note, start);
  if (note.wobble) {
    const [frequency, gain] = note.wobble;
    const vibrato = new OscillatorNode(context, { frequency });
    vibrato.connect(new GainNode(context, { gain })).connect(oscillator.detune);
    run(vibrato, note, start);
  }
  return oscillator.connect(new BiquadFilterNode(context, { frequency: BRIGHTEST_HERTZ }));
}

function hiss(note: Note, start: number, context: BaseAudioContext): AudioNode {
  const source = new AudioBufferSourceNode(context, { buffer: noise(), loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
  glide(band.frequency, note, start);
  run(source, note, start);
  return source.connect(band);
}

function glide(
  parameter: AudioParam,
  { pitch: [first, ...rest], length }: Note,
  start: number,
): void {
  parameter.setValueAtTime(first, start);
  rest.forEach((pitch, step) => {
    parameter.exponentialRampToValueAtTime(pitch, start + (length * (step + 1)) / rest.length);
  });
}

function run(source: AudioScheduledSourceNode, note: Note, start: number): void {
  source.start(start);
  source.stop(start + note.length);
}

let madeNoise: AudioBuffer | undefined;

/** Half a second of white noise, the same every time so that its loudness can be tested. */
function noise(): AudioBuffer {
  if (!madeNoise) {
    madeNoise = new AudioBuffer({ length: 22050, sampleRate: 44100 });
    const samples = madeNoise.getChannelData(0);
    let state = 1;
    for (let at = 0; at < samples.length; at++) {
      state = (state * 48271) % 2147483647;
      samples[at] = state / 1073741824 - 1;
    }
  }
  return madeNoise;
}
