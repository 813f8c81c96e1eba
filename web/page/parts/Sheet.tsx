import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "../host";
import { unsettle } from "./calm";
import { IconButton } from "./Icon";
import { Scroller } from "./Scroller";
import "./sheet.css";

interface SheetProps {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in sight under it. */
  actions?: ComponentChildren;
  isWide?: boolean;
}

/** Something laid over the screen. Back, Escape, its cross and a tap outside all close it. */
export function Sheet({ title, onClose, children, actions, isWide }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => host.guardBack(() => close.current()), []);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    unsettle();
    return () => {
      element?.close();
      unsettle();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape comes as the cancel event
    <dialog
      ref={dialog}
      class={`sheet ${isWide ? "wide" : ""}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker's cancel bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => {
        event.stopPropagation();
        if (event.target === dialog.current) onClose();
      }}
    >
      <div class="sheet-top">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <Scroller class="sheet-body">{children}</Scroller>
      {actions && <div class="sheet-actions">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** What the button that goes ahead says. */
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Says what will follow, before it does. */
export function Confirm({ title, yes, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const goAhead = (): void => {
    onClose();
    onYes();
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        Not now
      </button>
      <button type="button" class="button primary" data-confirm onClick={goAhead}>
        {yes}
      </button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} actions={actions}>
      <p>{children}</p>
    </Sheet>
  );
}

/** `children` say what would be lost. */
export function DeleteButton(
  props: Pick<ConfirmProps, "title" | "onYes" | "children">,
): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small quiet" onClick={() => setAsking(true)}>
        Delete
      </button>
      {isAsking && <Confirm {...props} yes="Delete it" onClose={() => setAsking(false)} />}
    </>
  );
}
