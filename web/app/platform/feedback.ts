import type { Move } from "jackdaw-chess";
import { useSettings } from "../settings/store";
import { playSound, unlockAudio } from "./sounds";
import type { Sound } from "./sounds";

const VIBRATIONS: Record<Sound, VibratePattern> = {
  move: 8,
  capture: 18,
  check: [15, 50, 15],
  cast: [10, 30, 10, 30, 25],
  draft: 8,
  lowTime: [30, 80, 30],
  end: [25, 70, 60],
};

/** Safari cannot vibrate. */
export const canVibrate = "vibrate" in navigator;

/** Marks a moment of the game with a sound and a vibration, as far as the settings allow. */
export function cue(sound: Sound): void {
  // In a task of its own, so that the move is drawn first.
  setTimeout(() => {
    const { sounds, haptics } = useSettings.getState();
    if (sounds) playSound(sound);
    if (haptics && canVibrate && navigator.userActivation.hasBeenActive) navigator.vibrate(VIBRATIONS[sound]);
  });
}

export function cueMove({ check, captured }: Move): void {
  cue(check ? "check" : captured ? "capture" : "move");
}

export function prepareFeedback(): void {
  for (const gesture of ["mouseup", "touchend", "keyup"]) {
    addEventListener(gesture, () => {
      if (useSettings.getState().sounds) unlockAudio();
    });
  }
}
