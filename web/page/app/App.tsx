import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { host, useHost } from "../host";
import "../motion/creatures.css";
import { unsettle } from "../parts/calm";
import { Home } from "../scenes/Home";
import { MuteButton } from "../sound/MuteButton";
import { Desk, DeskButtons, type DeskPage } from "./Desk";
import { Game } from "./Game";
import { Failure, Loading, Notices } from "./Notices";

export function App(): JSX.Element {
  const { sitting, home, loading, isOpening, notices } = useHost();
  const [page, setPage] = useState<DeskPage | null>(null);
  const [fault, forget] = useErrorBoundary((error) => reportError(error));
  const hasPlayed = useRef(false);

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
        <Home home={home} corner={<MuteButton />}>
          <DeskButtons onOpen={setPage} />
        </Home>
      )}
      {page && <Desk page={page} onClose={() => setPage(null)} />}
      <Loading loading={loading} isOpening={isOpening} />
      <Notices notices={notices} />
    </>
  );
}
