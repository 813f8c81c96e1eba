// What the page has to say for itself: that it is loading, or that something is wrong.

import type { ComponentChildren, JSX } from "preact";
import { host, type Notice, type Loading as Progress } from "../host";
import { IconButton } from "../parts/Icon";
import { Picture, pictureOf } from "../parts/Picture";
import "./notices.css";

interface FailureProps {
  action: string;
  onAction: () => void;
  children: ComponentChildren;
}

export function Failure({ action, onAction, children }: FailureProps): JSX.Element {
  return (
    <div class="interlude" role="alert">
      <Picture picture={pictureOf("monsters/neeplet")} class="alive" />
      <h2>That did not work</h2>
      <p>{children}</p>
      <button type="button" class="button primary" onClick={onAction}>
        {action}
      </button>
    </div>
  );
}

export function Loading(props: { loading: Progress; isOpening: boolean }): JSX.Element | null {
  const { loading, isOpening } = props;
  if (loading.kind === "ready") return null;
  if (loading.kind === "failed") {
    return (
      <Failure action="Try again" onAction={() => host.retryLoading()}>
        Grimling could not be loaded: {loading.cause}.
      </Failure>
    );
  }
  const bar = <progress class="loading" aria-label="Loading the game" value={loading.share} />;
  if (!isOpening) return <div class="loading-edge">{bar}</div>;
  return (
    <div class="interlude" role="status">
      <Picture picture={pictureOf("monsters/kettlehob")} class="alive" />
      <h2>Waking the monsters</h2>
      {bar}
    </div>
  );
}

export function Notices({ notices }: { notices: Notice[] }): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.map((notice) => (
        <div key={notice.kind + notice.text} class="notice" data-notice={notice.kind}>
          <p>{notice.text}</p>
          {notice.kind === "update" && (
            <button type="button" class="button small" onClick={() => location.reload()}>
              Reload
            </button>
          )}
          {notice.kind === "unsaved" && (
            <button type="button" class="button small" onClick={() => host.exportSave()}>
              Download
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => host.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
