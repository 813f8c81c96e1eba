// The page's one host, and the hook that follows it.

import { useLayoutEffect, useState } from "preact/hooks";
import "./fonts.css";
import type { Host, State } from "./api";
import { startHost } from "./host";

export type * from "./api";

export const host: Host = startHost();

export function useHost(): State {
  const [, setSeen] = useState(host.state);
  useLayoutEffect(() => {
    setSeen(host.state);
    return host.subscribe(() => setSeen(host.state));
  }, []);
  return host.state;
}
