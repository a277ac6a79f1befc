/** The page where races are found and made. */

import { find, onActions } from "../common/dom.js";
import "../common/local_times.js";
import { refreshFromServer } from "../rankings/live_results.js";
import "../site.js";
import { enterRace, tryRace } from "./api.js";

const LIST_REFRESH_MS = 4000;
const form = /** @type {HTMLFormElement} */ (find("#new-race"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  const [variant, minutes] = [fields.get("variant"), Number(fields.get("minutes"))];
  void enterRace("", { variant, minutes, public: fields.has("public"), reuse: true });
});

onActions({
  quick: ({ dataset }) => enterRace("/quick", { variant: dataset.variant }),
  join: ({ dataset }) => enterRace(`/${dataset.race}/join`),
  leave: async ({ dataset }) => (await tryRace(`/${dataset.race}/leave`)) && location.reload(),
});

setInterval(() => document.hidden || refreshFromServer("open-races"), LIST_REFRESH_MS);
