import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { host, type Outcome, useHost } from "../host";
import "../motion/creatures.css";
import { unsettle } from "../parts/calm";
import { Home } from "../scenes/Home";
import { MuteButton } from "../sound/MuteButton";
import { Desk, DeskButtons, type DeskPage } from "./Desk";
import { Game } from "./Game";
import { GuestShelf, Offer } from "./Guest";
import { Failure, Loading, Notices } from "./Notices";
import { type Attempt, OutcomeSheet } from "./Outcome";

/** Left to itself, a browser would leave the page for a file that is dropped on it. */
function takeDrops(onFile: (file: File) => void): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) onFile(file);
  };
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
}

export function App(): JSX.Element {
  const { sitting, home, loading, isOpening, notices, guest, offer } = useHost();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [page, setPage] = useState<DeskPage | null>(null);
  const [fault, forget] = useErrorBoundary((error) => reportError(error));
  const hasPlayed = useRef(false);

  const attempt: Attempt = (doing) => doing.then(setOutcome);

  useLayoutEffect(() => takeDrops((file) => attempt(host.playFile(file))), []);
  useLayoutEffect(() => setPage(null), [guest]);
  useLayoutEffect(() => {
    if (sitting) setPage(null);
    if (!sitting && hasPlayed.current) {
      unsettle();
      document.querySelector("h1")?.focus();
    }
    hasPlayed.current ||= sitting !== null;
    const game = sitting?.showing.heading.game;
    document.title = game ? `${game} · Grimling` : "Grimling";
  }, [sitting?.id]);

  if (fault) {
    return (
      <Failure action="Go home" onAction={() => host.leave().then(forget)}>
        This screen could not be drawn. Your game is as it was last saved.
      </Failure>
    );
  }
  return (
    <>
      {sitting ? (
        <Game key={sitting.id} sitting={sitting} />
      ) : (
        <Home
          home={home}
          corner={<MuteButton />}
          guest={guest && <GuestShelf mod={guest} attempt={attempt} />}
        >
          <DeskButtons onOpen={setPage} />
        </Home>
      )}
      {page && <Desk page={page} attempt={attempt} onClose={() => setPage(null)} />}
      {offer && <Offer mod={offer} attempt={attempt} />}
      {outcome?.text && <OutcomeSheet outcome={outcome} onClose={() => setOutcome(null)} />}
      <Loading loading={loading} isOpening={isOpening} />
      <Notices notices={notices} />
    </>
  );
}
