/** The page where races are found and made. */

import { find, onActions } from "../common/dom.js";
import { refreshFromServer } from "../rankings/live_results.js";
import "../site.js";
import { enterRace } from "./api.js";

const LIST_REFRESH_MS = 4000;
const form = /** @type {HTMLFormElement} */ (find("#new-race"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  const [variant, minutes] = [fields.get("variant"), Number(fields.get("minutes"))];
  void enterRace("", { variant, minutes, public: fields.has("public") });
});

onActions({
  quick: ({ dataset }) => enterRace("/quick", { variant: dataset.variant }),
  join: ({ dataset }) => enterRace(`/${dataset.race}/join`),
});

setInterval(() => document.hidden || refreshFromServer("open-races"), LIST_REFRESH_MS);
