// One process, so that the tests share a browser.

import "./fights.js";
import "./games.js";
import "./gestures.js";
import "./loading.js";
import "./others.js";
import "./page.js";
import "./program.js";
import "./saves.js";
import "./sound.js";
import "./timeline.js";
