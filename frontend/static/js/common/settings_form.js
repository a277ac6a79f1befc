/** Binds the settings dialog's fields to the settings of the same names, and those to the account. */

import { call, messageOf } from "./api.js";
import { findAll, onActions, pageData } from "./dom.js";
import { changeSettings, settings, watchSettings } from "./settings.js";
import { followAccount } from "./settings_sync.js";
import { toast } from "./toast.js";

if (document.getElementById("account-settings")) followAccount(pageData("account-settings"));

const fields = /** @type {HTMLInputElement[]} */ (findAll("#settings input"));

for (const field of fields) {
  field.addEventListener("change", () => {
    changeSettings({ [field.name]: field.type === "checkbox" ? field.checked : field.value });
  });
}

watchSettings(() => {
  for (const field of fields) {
    const value = settings[/** @type {keyof typeof settings} */ (field.name)];
    field.checked = field.type === "checkbox" ? value === true : value === field.value;
  }
});

onActions({
  language: ({ lang }) =>
    call("/api/language", { language: lang }).then(
      () => location.reload(),
      (error) => toast(`${messageOf(error)}.`),
    ),
});
