/** The page that offers puzzles. */

import { onActions } from "../common/dom.js";
import "../daily/right_day.js";
import "../site.js";
import { goToNextPuzzle } from "./api.js";

onActions({ next: goToNextPuzzle });
