// Every drawing, animation and sound, on one page.

import { type JSX, render } from "preact";
import "../parts/base.css";
import { host } from "../host";
import { MuteButton } from "../sound/MuteButton";
import { Drawings } from "./Drawings";
import { Motion } from "./Motion";
import { Sounds } from "./Sounds";
import "./gallery.css";

function Gallery({ drawings }: { drawings: string[] }): JSX.Element {
  return (
    <main class="gallery">
      <header>
        <h1>The gallery</h1>
        <a href="./">Play Grimling</a>
        <MuteButton />
      </header>
      <Motion />
      <Sounds />
      <Drawings names={drawings} />
    </main>
  );
}

void host.allDrawings().then((drawings) => {
  const root = document.getElementById("app");
  if (root) render(<Gallery drawings={drawings} />, root);
});
