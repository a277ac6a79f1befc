/** Synthesised sounds: filtered noise for cards, and a few notes. */

import { settings } from "../common/settings.js";

/** @type {{context: AudioContext, noise: AudioBuffer} | undefined} */
let audio;

function audioIfAllowed() {
  // Browsers let a page make sound only after its first tap or key.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    audio = { context, noise };
  }
  // After a phone call, iOS leaves it "interrupted", and refuses to resume until the call ends.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
  return audio;
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The end of the source's chain.
 * @param {{volume: number, seconds: number, delay: number}} shape
 */
function playWithEnvelope(source, output, { volume, seconds, delay }) {
  const { context } = source;
  const start = context.currentTime + delay;
  const { gain } = /** @type {GainNode} */ (output.connect(connectedGain(context)));
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(volume, start + 0.006);
  gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {BaseAudioContext} context */
function connectedGain(context) {
  const node = new GainNode(context, { gain: 0 });
  node.connect(context.destination);
  return node;
}

/**
 * @param {number} frequency
 * @param {number} seconds
 */
function playNoise(frequency, seconds) {
  const { context, noise } = audioIfAllowed() ?? {};
  if (!context) return;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const varied = frequency * (0.9 + Math.random() * 0.2);
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: varied, Q: 0.8 });
  playWithEnvelope(source, source.connect(filter), { volume: 0.16, seconds, delay: 0 });
}

/**
 * @param {number} frequency
 * @param {number} seconds
 */
function playNote(frequency, seconds, delay = 0, volume = 0.035) {
  const { context } = audioIfAllowed() ?? {};
  if (!context) return;
  const source = new OscillatorNode(context, { frequency });
  playWithEnvelope(source, source, { volume, seconds, delay });
}

export const sounds = {
  draw: () => playNoise(2600, 0.1),
  move: () => playNoise(1200, 0.08),
  undo: () => playNoise(750, 0.12),
  score() {
    playNoise(1200, 0.08);
    playNote(880, 0.25, 0.03, 0.02);
  },
  refuse: () => playNote(165, 0.16, 0, 0.07),
  win: () => [523, 659, 784, 1047].forEach((pitch, beat) => playNote(pitch, 0.7, beat * 0.11)),
};
