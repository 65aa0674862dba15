// Sounds are synthesized, so there is nothing to download or license.

export type Sound = "move" | "capture" | "check" | "cast" | "draft" | "lowTime" | "end";

let context: AudioContext | undefined;

/** Browsers start audio only from a gesture. */
export function unlockAudio(): void {
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

/** A sine that starts sharply and dies away. */
function strike(audio: AudioContext, hertz: number, volume: number, seconds: number, delay: number): void {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.001);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Wood rings at unrelated pitches, and the high ones fade first. */
function knock(audio: AudioContext, hertz: number, volume: number, delay = 0): void {
  [1, 2.3, 4.1, 6.9].forEach((ratio, index) => {
    strike(audio, hertz * ratio, volume / (1 + index * 0.7), 0.11 / (1 + index * 0.8), delay);
  });
}

const SOUNDS: Record<Sound, (audio: AudioContext) => void> = {
  move: (audio) => knock(audio, 260, 0.28),
  capture(audio) {
    knock(audio, 430, 0.24);
    knock(audio, 240, 0.3, 0.045);
  },
  check(audio) {
    knock(audio, 260, 0.28);
    strike(audio, 988, 0.1, 0.35, 0.04);
  },
  cast: (audio) =>
    [659, 880, 1175, 1568].forEach((hertz, index) => strike(audio, hertz, 0.08, 0.5, index * 0.055)),
  draft: (audio) => [0, 0.07].forEach((delay) => knock(audio, 720, 0.08, delay)),
  lowTime: (audio) => [0, 0.16].forEach((delay) => strike(audio, 1319, 0.12, 0.14, delay)),
  end: (audio) =>
    [392, 523, 659].forEach((hertz, index) => strike(audio, hertz, 0.14, 0.9, 0.2 + index * 0.11)),
};

export function playSound(sound: Sound): void {
  if (context?.state === "running") SOUNDS[sound](context);
}
