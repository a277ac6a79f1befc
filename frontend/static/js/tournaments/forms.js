/**
 * Forms and buttons that post to the API path in their `data-post`. Then the browser goes to
 * `data-then`, in which "{code}" stands for the answer's code, or reloads. A refusal leaves the form
 * as it was typed. A button with `data-ask` asks first.
 */

import { call, messageOf } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";
import { find, findAll, onActions } from "../common/dom.js";
import { _ } from "../common/language.js";
import "../common/local_times.js";
import { toast } from "../common/toast.js";
import "../site.js";

// A new visitor has no cookie yet, so the site would take two presses for two people.
let isBusy = false;

/**
 * @param {HTMLElement} control
 * @param {() => object} readBody
 * @param {(message: string) => void} showRefusal
 */
async function post({ dataset }, readBody, showRefusal) {
  if (isBusy) return;
  isBusy = true;
  try {
    const answer = await call(dataset.post ?? "", readBody());
    if (dataset.then) location.assign(dataset.then.replace("{code}", answer.code));
    else location.reload();
  } catch (error) {
    isBusy = false;
    showRefusal(`${messageOf(error)}.`);
  }
}

/** @param {Date} moment As a datetime-local field holds it. */
const fieldText = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {HTMLInputElement} field */
function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number" || "number" in field.dataset) return Number(field.value);
  if (field.type !== "datetime-local") return field.value;
  if (!field.value) return null;
  const moment = new Date(field.value);
  if (fieldText(moment) !== field.value)
    throw new Error(_("The clocks skip that time. Choose another"));
  return moment.getTime() / 1000;
}

for (const form of /** @type {HTMLFormElement[]} */ (findAll("form[data-post]"))) {
  const fields = /** @type {HTMLInputElement[]} */ (findAll("[name]", form));
  const readBody = () => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const error = find(".error", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    error.textContent = "";
    void post(form, readBody, (message) => (error.textContent = message));
  });
}

for (const field of /** @type {HTMLInputElement[]} */ (findAll("[data-hours-ahead]"))) {
  const moment = new Date();
  moment.setHours(moment.getHours() + Number(field.dataset.hoursAhead) + 1, 0);
  field.value ||= fieldText(moment);
}

onActions({
  async post(button) {
    const { ask: title, text = "", yes = "", field, value } = button.dataset;
    if (title && !(await confirmed({ title, text, yes, no: _("Cancel") }))) return;
    await post(button, () => (field ? { [field]: value } : {}), toast);
  },
});
