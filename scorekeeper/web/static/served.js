// The standings and Me are worked out on the laptop. Its pages are fetched and shown here, and never gone to.

import { h, notice } from "./dom.js";
import { announce, base, eventTag, link } from "./laptop.js";

const WAITING = {
  standings: ["Standings", "The standings need the laptop."],
  me: ["Me", "Your places and totals need the laptop."],
};
let shown = { address: null, page: null };

// "#standings&game=golf" is the page "standings?game=golf".
function addressOf(wanted) {
  const [[name], ...query] = wanted;
  return `${base}${name}?${new URLSearchParams(query)}`;
}

function routeOf(address) {
  const { pathname, search, hash } = new URL(address, location.href);
  return hash || `#${pathname.slice(base.length) || "home"}${search.replace("?", "&")}`;
}

async function pageAt(address, options) {
  const text = await fetch(address, options)
    .then((response) => response.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.body.dataset.event !== eventTag) return null;
  for (const each of page.querySelectorAll("a[href]")) each.setAttribute("href", routeOf(each.getAttribute("href")));
  return page;
}

export async function fetchServed(wanted) {
  const address = addressOf(wanted);
  const page = await pageAt(address);
  if (address === addressOf(new URLSearchParams(location.hash.slice(1) || "home"))) shown = { address, page };
  announce();
}

export function servedScreen(wanted) {
  const page = shown.address === addressOf(wanted) && !link.trouble && shown.page;
  if (page) {
    const part = (id) => [...document.importNode(page.getElementById(id), true).childNodes];
    return { head: part("head"), body: part("body") };
  }
  const [title, words] = WAITING[[...wanted.keys()][0]];
  const unheard = link.trouble || shown.address === addressOf(wanted);
  return {
    head: h("h1", title),
    body: unheard
      ? notice("warn", `${words} They appear here when it is in reach. Keeping a score works anywhere.`)
      : h("p.note", "Asking the laptop…"),
  };
}

// What was fetched may since have become secret.
addEventListener("hashchange", () => (shown = { address: null, page: null }));

addEventListener("submit", async (submit) => {
  submit.preventDefault();
  const { action, method } = submit.target;
  const fields = new URLSearchParams(new FormData(submit.target));
  if (method === "get") return location.assign(routeOf(`${action}?${fields}`));
  fields.append(submit.submitter.name, submit.submitter.value);
  await pageAt(action, { method, body: fields });
  location.replace(routeOf(action));
  dispatchEvent(new Event("hashchange")); // the address may be the same as before
});
