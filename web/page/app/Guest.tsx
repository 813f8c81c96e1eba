// A mod that has been sent: the offer to play it, its place on the home screen, and those that are kept.

import type { JSX } from "preact";
import { type Guest, host } from "../host";
import { Name, Prose } from "../parts/Name";
import { DeleteButton, Sheet } from "../parts/Sheet";
import type { ModFile } from "../stage";
import { type Attempt, Details } from "./Outcome";

type ModProps = { mod: ModFile; attempt: Attempt };

function Changes({ mod: { about, summary } }: { mod: ModFile }): JSX.Element {
  return (
    <>
      {[about ?? [], summary].flat().map((line, at) => (
        <p key={at} class={about && at === 0 ? "tone-story" : ""}>
          <Prose>{line}</Prose>
        </p>
      ))}
    </>
  );
}

export function Offer({ mod, attempt }: ModProps): JSX.Element {
  const answer = (isAccepted: boolean) => () => attempt(host.answerOffer(isAccepted));
  const actions = (
    <>
      <button type="button" class="button" onClick={answer(false)}>
        Not now
      </button>
      <button type="button" class="button primary" data-confirm onClick={answer(true)}>
        Play it
      </button>
    </>
  );
  return (
    <Sheet title={<Name>{mod.name}</Name>} onClose={answer(false)} actions={actions}>
      <Changes mod={mod} />
      <p class="tone-note">This mod has saves of its own. Your own games stay as they are.</p>
      <Details lines={mod.details} />
    </Sheet>
  );
}

export function GuestShelf({ mod, attempt }: ModProps): JSX.Element {
  return (
    <section class="guest">
      <h2>
        Playing the mod <Name>{mod.name}</Name>
      </h2>
      <Changes mod={mod} />
      <div class="button-row">
        {mod.has_puzzles && (
          <button
            type="button"
            class="button primary"
            onClick={() => attempt(host.playGuestsPuzzles())}
          >
            Its puzzles
          </button>
        )}
        <button type="button" class="button" onClick={() => attempt(host.visitGuest(null))}>
          Back to my own games
        </button>
      </div>
    </section>
  );
}

export function KeptGuest(props: { guest: Guest; attempt: Attempt }): JSX.Element {
  const { guest, attempt } = props;
  return (
    <div class="kept">
      <b>
        <Name>{guest.name}</Name>
      </b>
      <div class="button-row">
        <button
          type="button"
          class="button small"
          onClick={() => attempt(host.visitGuest(guest.slug))}
        >
          Play
        </button>
        <DeleteButton title="Delete this mod?" onYes={() => attempt(host.deleteGuest(guest.slug))}>
          The games that you have played under it go too. Your own stay as they are.
        </DeleteButton>
      </div>
    </div>
  );
}
