// The page's one audio output. Nothing sounds before a tap or a key, or in a hidden tab.

import { host } from "../host";
import type { Picture } from "../stage";
import { cryOf } from "./cries";
import { SOUNDS, type SoundName } from "./score";
import { perform, type Sound } from "./synth";

let context: AudioContext | undefined;
/** What is sounding goes through this, so that it can be cut off. */
let output: GainNode | undefined;

function wake(): void {
  if (host.state.settings.isMuted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

// Browsers allow sound to start only inside a gesture.
addEventListener("click", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  hush();
  void context?.suspend();
});

function sound(notes: Sound): void {
  const { isMuted, volume } = host.state.settings;
  if (!context || isMuted || document.hidden) return;
  if (!output) {
    output = new GainNode(context);
    output.connect(context.destination);
  }
  output.gain.value = volume;
  perform(notes, output);
}

export function play(name: SoundName): void {
  sound(SOUNDS[name]);
}

export function cry(picture: Pick<Picture, "art" | "theme" | "voice">): void {
  sound(cryOf(picture));
}

/** Cuts off whatever is sounding. */
export function hush(): void {
  output?.disconnect();
  output = undefined;
}

/** To be called inside a gesture. */
export function answerUnmuting(): void {
  wake();
  play("coin");
}
