import type { JSX } from "preact";
import { host, useHost } from "../host";
import { answerUnmuting } from "../sound/player";
import "./pace-setting.css";

export function PaceSetting(): JSX.Element {
  const { isFast, isMuted, volume } = useHost().settings;
  return (
    <div class="pace-setting">
      <label>
        Faster fights
        <input
          type="checkbox"
          checked={isFast}
          onChange={() => host.changeSettings({ isFast: !isFast })}
        />
      </label>
      <label>
        Volume
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={isMuted ? 0 : volume}
          onChange={(event) => {
            host.changeSettings({ volume: event.currentTarget.valueAsNumber, isMuted: false });
            answerUnmuting();
          }}
        />
      </label>
    </div>
  );
}
