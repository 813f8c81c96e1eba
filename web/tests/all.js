// One process, so that all the tests share one browser.

import "./games.js";
import "./saves.js";
import "./page.js";
import "./program.js";
