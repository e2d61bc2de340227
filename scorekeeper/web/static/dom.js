// Building pages. Text only ever goes in as text, so nothing that a guest types can become markup.

export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const given = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(given)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name === "class") classes.push(...[value].flat().filter(Boolean));
    else if (name.startsWith("aria-") ? value != null : value) element.setAttribute(name, value);
  }
  if (classes.length) element.className = classes.join(" ");
  element.append(...shown(rest));
  return element;
}

const shown = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function button(selector, words, onclick, more = {}) {
  return h(`button${selector}`, { type: "button", onclick, ...more }, words);
}

const SETTLE_MS = 400;
const THUMB_PX = 40;
let lastTap = null;
let settledAt = 0;

// After a tap that changes what is under the thumb, a second tap in the same place is a slip, and does nothing.
export function settle() {
  settledAt = performance.now() + SETTLE_MS;
}

// A click from the keyboard has no `detail`.
function ignoreSlip(click) {
  const near = click.detail && lastTap?.detail && Math.hypot(click.x - lastTap.x, click.y - lastTap.y) < THUMB_PX;
  lastTap = click;
  if (!near || performance.now() >= settledAt) return;
  click.preventDefault();
  click.stopPropagation();
}

addEventListener("click", ignoreSlip, true);

export function icon(name) {
  return document.getElementById("icons").content.querySelector(`[data-icon=${name}]`).cloneNode(true);
}

export function notice(tone, ...content) {
  return h("div.notice", { class: tone }, content);
}

// Changes only what differs, so that a redraw never takes the focus or swallows a tap.
export function fill(parent, ...children) {
  const fresh = shown(children).map((child) => (child instanceof Node ? child : new Text(child)));
  while (parent.childNodes.length > fresh.length) parent.lastChild.remove();
  fresh.forEach((node, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.id !== node.id) old.replaceWith(node);
    else if (old instanceof Element) update(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
}

function update(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const handler of ["onclick", "oninput", "onkeydown"]) old[handler] = node[handler];
  fill(old, ...node.childNodes);
}

export function listed(words) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words[words.length - 1]}` : words.join("");
}
