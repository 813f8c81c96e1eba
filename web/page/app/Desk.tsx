// What is about the page and not about a game: settings, saves, mods, and what a friend has sent.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { host, type SetAside, useHost } from "../host";
import { PaceSetting } from "../motion/PaceSetting";
import { Icon, type IconName } from "../parts/Icon";
import { Name, Prose } from "../parts/Name";
import { DeleteButton, Sheet } from "../parts/Sheet";
import { KeptGuest } from "./Guest";
import type { Attempt } from "./Outcome";
import "./desk.css";

type PageProps = { attempt: Attempt };

interface FileButtonProps {
  onFile: (file: File) => void;
  name: string;
  children: ComponentChildren;
}

function FileButton({ onFile, name, children }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        name={name}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be picked again, once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function EarlierSave({ save, attempt }: PageProps & { save: SetAside }): JSX.Element {
  const when = new Date(save.when).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="kept">
      {save.holds.map((line) => (
        <b key={line}>
          <Prose>{line}</Prose>
        </b>
      ))}
      <p class="tone-note">
        {when}. {save.why}
      </p>
      <div class="button-row">
        <button
          type="button"
          class="button small"
          onClick={() => attempt(host.restoreSetAside(save.id))}
        >
          Bring back
        </button>
        <button
          type="button"
          class="button small quiet"
          onClick={() => attempt(host.exportSetAside(save.id))}
        >
          Download
        </button>
        <DeleteButton title="Delete this save?" onYes={() => attempt(host.deleteSetAside(save.id))}>
          It cannot be brought back afterwards. The games that you are playing now stay as they are.
        </DeleteButton>
      </div>
    </li>
  );
}

function Saves({ attempt }: PageProps): JSX.Element {
  const { hasSave, setAside } = useHost();
  return (
    <>
      <p>
        Every move is saved in this browser. Download a copy to keep it safe, or to carry on
        somewhere else.
      </p>
      <div class="button-row">
        <button
          type="button"
          class="button"
          disabled={!hasSave}
          onClick={() => attempt(host.exportSave())}
        >
          Download a copy
        </button>
        <FileButton name="save" onFile={(file) => attempt(host.importSave(file))}>
          Load a copy
        </FileButton>
      </div>
      <p class="tone-note">Loading a copy sets your present save aside, so nothing is lost.</p>
      {setAside.length > 0 && (
        <>
          <h3>Set aside</h3>
          <ul class="entries">
            {setAside.map((save) => (
              <EarlierSave key={save.id} save={save} attempt={attempt} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Mods({ attempt }: PageProps): JSX.Element {
  const { guest, guests } = useHost();
  return (
    <>
      <p>A mod is a file that changes the rules, or adds monsters. It has saves of its own.</p>
      <FileButton name="guest" onFile={(file) => attempt(host.playFile(file))}>
        Play a mod
      </FileButton>
      {guests.map((kept) => (
        <KeptGuest key={kept.slug} guest={kept} attempt={attempt} />
      ))}
      {!guest && <ModsInForce attempt={attempt} />}
    </>
  );
}

function ModsInForce({ attempt }: PageProps): JSX.Element {
  const { mods } = useHost();
  return (
    <>
      <h3>In your own games</h3>
      <p>A mod that you add here is in force for every new game, until you remove it.</p>
      <FileButton name="mod" onFile={(file) => attempt(host.addMod(file))}>
        Add a mod
      </FileButton>
      {mods.length === 0 && <p class="tone-note">You are playing by the usual rules.</p>}
      {mods.map((name) => (
        <div key={name} class="kept mod">
          <b>
            <Name>{name}</Name>
          </b>
          <button
            type="button"
            class="button small quiet"
            aria-label={`Remove ${name}`}
            onClick={() => attempt(host.removeMod(name))}
          >
            Remove
          </button>
        </div>
      ))}
    </>
  );
}

function Opener({ attempt, onClose }: PageProps & { onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const open = (event: Event): void => {
    event.preventDefault();
    onClose();
    host.open({ kind: "link", text });
  };
  return (
    <>
      <form class="entries" onSubmit={open}>
        <label for="sent">Paste a friend's link, code or whole message.</label>
        <textarea
          id="sent"
          class="field"
          rows={3}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={!text.trim()}>
          Play it
        </button>
      </form>
      <h3>Or from a file</h3>
      <div class="button-row">
        <FileButton name="play" onFile={(file) => attempt(host.playFile(file))}>
          Play a mod, a fight or puzzles
        </FileButton>
        <FileButton name="recording" onFile={(file) => attempt(host.checkRecording(file))}>
          Check a recording
        </FileButton>
      </div>
    </>
  );
}

function Settings(): JSX.Element {
  const { offline } = useHost();
  return (
    <>
      <PaceSetting />
      <p class="tone-note">
        {offline === "ready" && "Grimling works offline on this device. "}
        {offline === "unavailable" && "Here, Grimling needs a connection to start. "}
        <a href="licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </p>
    </>
  );
}

export function SettingsSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title="Settings" onClose={onClose}>
      <Settings />
    </Sheet>
  );
}

const PAGES = {
  open: { title: "Open a link", icon: "link", Body: Opener },
  saves: { title: "Saves", icon: "saves", Body: Saves },
  mods: { title: "Mods", icon: "mods", Body: Mods },
  settings: { title: "Settings", icon: "settings", Body: Settings },
} satisfies Record<string, { title: string; icon: IconName; Body: unknown }>;

export type DeskPage = keyof typeof PAGES;

export function Desk(props: PageProps & { page: DeskPage; onClose: () => void }): JSX.Element {
  const { page, attempt, onClose } = props;
  const { title, Body } = PAGES[page];
  return (
    <Sheet title={title} onClose={onClose}>
      <Body attempt={attempt} onClose={onClose} />
    </Sheet>
  );
}

export function DeskButtons({ onOpen }: { onOpen: (page: DeskPage) => void }): JSX.Element {
  return (
    <nav class="desk-buttons" aria-label="More">
      {Object.entries(PAGES).map(([page, { title, icon }]) => (
        <button
          key={page}
          type="button"
          class="button quiet"
          data-desk={page}
          onClick={() => onOpen(page as DeskPage)}
        >
          <Icon name={icon} /> {title}
        </button>
      ))}
    </nav>
  );
}
