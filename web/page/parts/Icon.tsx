import type { JSX } from "preact";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  home: "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1",
  info: "M12 11v6M12 7.5v.1M12 2a10 10 0 1 0 .1 0",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .1 0M10 15a2 2 0 1 0 .1 0",
  saves: "M3 6h7l2 3h9v11H3z",
  mods: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  coach: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  chart: "M4 4v16h16M7 14l4-4 3 3 5-7",
  tick: "M5 13l4.5 4.5L19 7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  play: "M8 5l11 7-11 7z",
  sound: "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15 9q2.5 3 0 6m3.5-9q5 6 0 12",
  muted: "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15.5 9l6 6m0-6l-6 6",
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class="art"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.4"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
