// Talking to the laptop, and what this phone remembers meanwhile.

export const { base, release, event: eventTag } = document.body.dataset;
const WAIT_MS = 6000;

export const link = {
  trouble: "", // why the last request failed
  forgetful: false, // the browser refuses to store anything
  listeners: new Set(),
};

export function announce() {
  for (const listener of link.listeners) listener();
}

// Only a reply that names this event counts: a Wi-Fi login page answers anything with "200 OK".
export async function ask(path, body, waitMs = WAIT_MS) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), waitMs);
  const options = { signal: stop.signal, cache: "no-store", redirect: "manual" };
  if (body instanceof Blob) Object.assign(options, { method: "POST", body });
  else if (body) {
    Object.assign(options, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    });
  }
  let trouble = "The laptop is out of reach.";
  let reply = null;
  try {
    const response = await fetch(base + path, options);
    const answer = await response.json().catch(() => null);
    if (answer?.scorekeeper !== eventTag) trouble = explain(response);
    else if (answer.trouble) trouble = answer.trouble;
    else reply = answer;
  } catch {
    // Out of range, or the laptop is off.
  }
  clearTimeout(timer);
  const before = link.trouble;
  link.trouble = reply ? "" : trouble;
  if (link.trouble !== before) announce();
  return reply;
}

function explain(response) {
  if (response.headers.get("Server") !== "Scorekeeper")
    return "Something other than the laptop answered. Check the Wi-Fi.";
  return response.status === 404 ? "The code has changed. Scan the new one." : "The laptop is busy.";
}

const prefix = `scorekeeper:${eventTag}:`;
const unstored = new Map();

function stored(action, otherwise) {
  try {
    return action(localStorage);
  } catch {
    link.forgetful = true;
    return otherwise;
  }
}

// Read afresh each time, because another tab may have written.
export function recall(name) {
  return JSON.parse(unstored.get(name) ?? stored((store) => store.getItem(prefix + name), null));
}

export function remember(name, value) {
  const text = JSON.stringify(value);
  unstored.delete(name);
  if (stored((store) => store.setItem(prefix + name, text), true)) unstored.set(name, text);
}

export function forget(name) {
  unstored.delete(name);
  stored((store) => store.removeItem(prefix + name));
}

export function remembered(start) {
  const ours = stored(Object.keys, []).filter((key) => key.startsWith(prefix));
  const names = new Set([...ours.map((key) => key.slice(prefix.length)), ...unstored.keys()]);
  return [...names].filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
}

let data = recall("event");

// What the laptop last said of the event: its games, names, tables, rules and lessons.
export const eventData = () => data;

export async function refreshEventData() {
  const reply = await ask(`setup?stamp=${data?.stamp ?? ""}`);
  if (!reply) return false;
  data = { ...data, ...reply };
  remember("event", data);
  announce();
  return true;
}

addEventListener("storage", announce);
