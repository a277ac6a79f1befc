/** The inbox. Its notices count as read once they are in sight, and new ones join it live. */

import "../site.js";
import { call, messageOf } from "../common/api.js";
import { find, findAll, onActions, setText } from "../common/dom.js";
import { pgettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { fetchPage } from "../rankings/live_results.js";
import { reactions } from "./reactions.js";

const inbox = find("#inbox");

function addReactions() {
  for (const place of findAll("[data-react-to]")) {
    const { reactTo = "", deal = "", sent } = place.dataset;
    place.replaceWith(reactions(reactTo, deal, sent));
  }
}

async function markRead() {
  const through = Number(inbox.dataset.newest);
  if (document.hidden || !through) return;
  // If this fails, the notices stay unread, which the header goes on showing.
  await call("/api/inbox/read", { through }).catch(() => {});
}

/** The notices on the page stay as they are, so that nobody loses their place. */
async function addNew() {
  const fresh = (await fetchPage())?.getElementById("inbox");
  if (!fresh?.dataset.newest) return;
  const added = findAll("li[id]", fresh).filter(({ id }) => !document.getElementById(id));
  if (added.length) {
    setText("#inbox-news", find("p", added[0]).textContent ?? "");
    find("ul", inbox).prepend(...added);
    inbox.querySelector(".empty")?.remove();
    addReactions();
  }
  inbox.dataset.newest = fresh.dataset.newest;
  await markRead();
}

onActions({
  async "follow-back"(button) {
    try {
      await call(`/api/players/${button.dataset.code}/follow`, { follow: true });
      button.textContent = pgettext("button", "Following");
      button.ariaDisabled = "true";
    } catch (error) {
      toast(`${messageOf(error)}.`);
    }
  },
});

addReactions();
void markRead();
document.addEventListener("visibilitychange", markRead);
if ("newest" in inbox.dataset) document.addEventListener("unread-notices", addNew);
