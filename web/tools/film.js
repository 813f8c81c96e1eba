// Plays the built page and writes docs/film.webp: a fight, and then an evolution.
// The page's clock is moved on frame by frame, so a slow machine makes the same film.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { withPlayer } from "./sitting.js";

const FILM = fileURLToPath(new URL("../../docs/film.webp", import.meta.url));
const MOST_BYTES = 1_500_000;
const FRAME_MS = 70;
const SIZE = { viewport: { width: 1024, height: 640 }, deviceScaleFactor: 0.75 };

const FIGHT = `
policy = "sly"
bag = { pie = 1, snare = 2 }
team = [
  { type = "kettlehob", name = "Pip", level = 10, traits = ["sooty"] },
  { type = "sumpuddock", level = 10 },
  { type = "glinthart", level = 10 },
]
foes = [{ type = "hoveldod", level = 9, health = 230 }]
`;
const CLIMB = "#climb&mountain=5";

/** Runs in the page. */
function advanceAnimations(ms) {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "finished") continue;
    const time = (animation.playState === "paused" ? animation.currentTime : 0) + ms;
    animation.pause();
    if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
    else animation.finish();
  }
}

class Camera {
  frames = [];

  constructor(player, folder) {
    Object.assign(this, { player, page: player.page, folder });
  }

  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
  }

  async roll(ms) {
    for (let shot = 0; shot < ms; shot += FRAME_MS) {
      await this.page.evaluate(advanceAnimations, FRAME_MS);
      this.frames.push(join(this.folder, `${this.frames.length}.png`));
      await this.page.screenshot({ path: this.frames.at(-1) });
      await this.page.clock.runFor(FRAME_MS);
    }
  }

  async rollWhile(selector) {
    await this.player.$(selector).waitFor();
    while (await this.player.$(selector).count()) await this.roll(FRAME_MS);
  }
}

/** The move with the biggest number, or outside a fight the first option. */
function boldest(player) {
  return player.$("[data-option]:not([aria-disabled=true])").evaluateAll((options) => {
    const damage = (option) => Number(option.querySelector("strong")?.textContent) || 0;
    return options.sort((one, other) => damage(other) - damage(one))[0].dataset.option;
  });
}

async function filmFight(camera, player) {
  await player.visit();
  await player.give("open", "play", "fight.toml", FIGHT);
  await camera.stopClock();
  await camera.roll(400);
  while ((await player.$(".verdict").count()) === 0) {
    const move = player.$(`[data-option="${await boldest(player)}"]`);
    await move.dispatchEvent("pointermove", { pointerType: "mouse" });
    await camera.roll(900);
    await move.dispatchEvent("click");
    await camera.rollWhile(".fight.playing");
  }
  await camera.page.clock.resume();
}

async function filmEvolution(camera, player) {
  await player.home();
  await player.visit(CLIMB);
  // It is played at its own speed until a change of shape begins.
  const isChanging = async () => (await player.$(".metamorphosis").count()) > 0;
  while (!(await isChanging())) {
    await camera.stopClock();
    const turn = await player.$("html").getAttribute("data-turn");
    if (await player.$("[data-go-on]").count())
      await player.$("[data-go-on]").dispatchEvent("click");
    else {
      await player
        .$(`[data-option="${await boldest(player)}"]`)
        .first()
        .dispatchEvent("click");
      await player.loaded();
      const isTaken = (await player.$("html").getAttribute("data-turn")) !== turn;
      if (!isTaken) await player.$("[data-confirm]:enabled").last().dispatchEvent("click");
    }
    await player.loaded();
  }
  await camera.rollWhile(".metamorphosis");
  await camera.roll(850);
}

const folder = mkdtempSync(join(tmpdir(), "grimling-film-"));
try {
  await withPlayer(SIZE, async (player) => {
    await player.page.clock.install();
    const camera = new Camera(player, folder);
    await filmFight(camera, player);
    await filmEvolution(camera, player);
    const options = ["-lossy", "-q", "52", "-m", "4", "-d", String(FRAME_MS)];
    execFileSync("img2webp", [...options, ...camera.frames, "-o", FILM]);
  });
} finally {
  rmSync(folder, { recursive: true });
}
const { size } = statSync(FILM);
console.log(`${FILM}: ${size} bytes`);
if (size > MOST_BYTES) throw new Error(`The film is over ${MOST_BYTES} bytes.`);
