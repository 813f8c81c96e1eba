import type { JSX } from "preact";
import { host, useHost } from "../host";
import { answerUnmuting, hush } from "./player";

export function MuteButton(): JSX.Element {
  const { isMuted } = useHost().settings;
  const toggle = (): void => {
    host.changeSettings({ isMuted: !isMuted });
    if (isMuted) answerUnmuting();
    else hush();
  };
  return (
    <button
      type="button"
      class="icon-button"
      aria-label="Mute"
      aria-pressed={isMuted}
      onClick={toggle}
    >
      <svg
        class="art"
        viewBox="0 0 24 24"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        <path fill="currentColor" d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" />
        <path fill="none" d={isMuted ? "M15.5 9l6 6m0-6l-6 6" : "M15 9q2.5 3 0 6m3-9q5 6 0 12"} />
      </svg>
    </button>
  );
}
