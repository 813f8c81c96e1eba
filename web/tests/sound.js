// Renders every sound offline, with the browser's own Web Audio.

import assert from "node:assert/strict";
import { DUEL, inBrowser } from "./setting.js";
import { bundled } from "./source.js";

const THEMES = ["plain", "fire", "air", "earth", "water", "light", "dark", "danger", "kin"];
const decibels = (ratio) => 20 * Math.log10(ratio);

/** Runs in the page. Loudness is the root mean square of the loudest tenth of a second. */
async function measure(notes) {
  const rate = 44100;
  const context = new OfflineAudioContext(1, Math.ceil((sound.lengthOf(notes) + 0.1) * rate), rate);
  sound.perform(notes, context.destination);
  const samples = (await context.startRendering()).getChannelData(0);
  let [peak, energy, most] = [0, 0, 0];
  samples.forEach((sample, at) => {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample ** 2 - (samples[at - rate / 10] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return { peak, loudness: Math.sqrt(most / (rate / 10)), seconds: sound.lengthOf(notes) };
}

const cry = (page, theme, line, stage) =>
  page.evaluate((picture) => sound.cryOf(picture), { art: "", theme, voice: { line, stage } });

async function studio(tab) {
  const { page } = await tab();
  const files = ["sound/synth", "sound/score", "sound/cries"];
  await page.addScriptTag({ content: await bundled(files, { globalName: "sound" }) });
  return page;
}

inBrowser(
  "no sound is silent, clips or lingers, and all are within 4 dB of the median",
  async ({ tab }) => {
    const page = await studio(tab);
    const sounds = Object.entries(await page.evaluate(() => sound.SOUNDS));
    for (const theme of THEMES) {
      for (const stage of [1, 2, 3, 4])
        sounds.push([`${theme} cry ${stage}`, await cry(page, theme, theme, stage)]);
    }
    const measured = [];
    for (const [name, notes] of sounds)
      measured.push({ name, ...(await page.evaluate(measure, notes)) });
    const median = measured.map((it) => it.loudness).sort((a, b) => a - b)[measured.length >> 1];
    assert.ok(decibels(median) > -24, `the median is ${decibels(median)} dB`);
    const faults = measured
      .map((it) => ({ ...it, off: decibels(it.loudness / median) }))
      .filter(({ peak, off, seconds }) => !(peak < 0.9 && Math.abs(off) <= 4 && seconds < 2.5));
    assert.deepEqual(faults, []);
  },
);

inBrowser("a line has a cry of its own, which deepens at each stage", async ({ tab }) => {
  const page = await studio(tab);
  const pitches = async (line, stage) =>
    (await cry(page, "fire", line, stage)).flatMap((note) => note.pitch);
  assert.notDeepEqual(await pitches("kettlehob", 2), await pitches("singehog", 2));
  for (const stage of [2, 3, 4]) {
    const [younger, older] = [
      await pitches("kettlehob", stage - 1),
      await pitches("kettlehob", stage),
    ];
    assert.ok(older.length === younger.length && older.every((pitch, at) => pitch < younger[at]));
  }
});

inBrowser("sound waits for a tap, and muting is remembered", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  const player = await open(DUEL);
  const notes = () => player.page.evaluate(() => window.notes);
  assert.equal(await notes(), 0);
  await player.choose("normal");
  assert.ok((await notes()) > 0);
  await player.button("Mute");
  await player.reload();
  await player.ready();
  await player.choose("normal");
  assert.equal(await notes(), 0);
});
