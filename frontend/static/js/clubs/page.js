/** The pages on which a club is made or changed. */

import { findAll } from "../common/dom.js";
import "../tournaments/forms.js";

for (const field of /** @type {HTMLInputElement[]} */ (findAll("[name=time_zone]"))) {
  field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}
