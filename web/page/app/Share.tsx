import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { host } from "../host";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Sheet } from "../parts/Sheet";

const THANKS_MS = 2500;

export function ShareButton(props: { text: string; class: string }): JSX.Element {
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof host.share>> | null>(null);
  const isCopied = outcome === "copied";
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setOutcome(null), THANKS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <>
      <button
        type="button"
        class={`button ${props.class}`}
        data-share
        onClick={() => host.share(props.text).then(setOutcome)}
      >
        <Icon name={isCopied ? "tick" : "share"} />
        <span aria-live="polite">{isCopied ? "Copied" : "Share"}</span>
      </button>
      {outcome === "failed" && (
        <Sheet title="Copy this" onClose={() => setOutcome(null)}>
          <p>This browser would not copy it for you.</p>
          <p class="paste">{props.text}</p>
        </Sheet>
      )}
    </>
  );
}

/** A result as a friend would get it, less its links. */
export function Result({
  preview,
  children,
}: {
  preview: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="result">
      <p>
        <Prose>{preview}</Prose>
      </p>
      {children}
    </div>
  );
}

export function ShareSheet(props: { text: string; onClose: () => void }): JSX.Element {
  const { text, onClose } = props;
  return (
    <Sheet
      title="Send to a friend"
      onClose={onClose}
      actions={<ShareButton text={text} class="primary" />}
    >
      <p class="paste">{text}</p>
    </Sheet>
  );
}
