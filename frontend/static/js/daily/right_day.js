/** A first visit is drawn for the UTC day. This loads the page again if it is another day here. */

import { find } from "../common/dom.js";
import { ownDay, sendTimeZone } from "./own_day.js";

const { now, today } = find("[data-today]").dataset;
if (sendTimeZone(Number(now)) && ownDay(Number(now)) !== today) location.reload();
