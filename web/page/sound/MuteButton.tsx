import type { JSX } from "preact";
import { host, useHost } from "../host";
import { Icon } from "../parts/Icon";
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
      <Icon name={isMuted ? "muted" : "sound"} />
    </button>
  );
}
