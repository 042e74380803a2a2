// Turns the server's nodes, which are text or [tag, attributes, ...children], into elements.

export const byId = (id) => document.getElementById(id);

/** Makes an element's children match. They are changed in place, so a button keeps its focus and a click under way. */
export function patch(parent, nodes) {
  const ids = new Set(nodes.map((node) => node[1]?.id));
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  nodes.forEach((node, n) => {
    const old = parent.childNodes[n], isText = typeof node === "string";
    const fits = old?.nodeName === (isText ? "#text" : node[0].toUpperCase());
    let child = old;
    if (!fits || (!isText && old.id !== (node[1].id ?? ""))) {
      child = isText ? new Text() : document.createElement(node[0]);
      if (old && !old.id) old.replaceWith(child);
      else parent.insertBefore(child, old ?? null);
    }
    if (!isText) update(child, node);
    else if (child.data !== node) child.data = node;
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}

function update(element, [tag, attributes, ...children]) {
  for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    // The content security policy forbids setting the style attribute, but not the property.
    if (name === "style") element.style.cssText = value;
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  // A time's words come from the page's clock.
  if (tag !== "time") patch(element, children);
}

let loaded = new Map();

/** Loads the nodes' pictures, so that each replaces the last with no gap. One that fails becomes its alt text. */
export async function withPictures(nodes) {
  const wanted = new Map();
  async function load(node) {
    if (typeof node === "string") return node;
    const [tag, attributes, ...children] = node, { src } = attributes;
    if (tag !== "img") return [tag, attributes, ...await Promise.all(children.map(load))];
    const image = wanted.get(src) ?? loaded.get(src) ?? Object.assign(new Image(), { src });
    wanted.set(src, image);
    if (!image.complete) await new Promise((done) => ["load", "error"].forEach((e) => image.addEventListener(e, done)));
    return image.naturalWidth ? node : attributes.alt;
  }
  const result = await Promise.all(nodes.map(load));
  loaded = wanted;
  return result;
}
