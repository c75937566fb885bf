// A minimal virtual DOM. Views build virtual nodes (vnodes) with h(), and render() patches only the
// differences, which preserves focus, partial input and the screen reader's position. Strings
// always become text nodes and are never parsed as HTML.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const renderedVnodes = new WeakMap();

/**
 * Create a vnode, hyperscript style: `h("li.card.wide", { key, onclick }, ...children)`.
 * `selector` is a tag with optional classes. The attributes object is optional.
 */
export function h(selector, ...args) {
  const [tag, ...classes] = selector.split(".");
  const attributes = args[0]?.constructor === Object && !args[0].tag ? args.shift() : {};
  const { key, ...props } = attributes;
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  return { tag, key, props, children: args };
}

/**
 * Patch the child nodes of `parent` to match `children`: vnodes, text or nested arrays.
 * Falsy children other than 0 are skipped.
 */
export function render(parent, ...children) {
  const existingNodes = new Map(
    [...parent.childNodes].map((node) => [renderedVnodes.get(node)?.identity, node]),
  );
  const vnodes = normalizeChildren(children);
  const identities = new Set(vnodes.map((vnode) => vnode.identity));
  for (const [identity, node] of existingNodes) if (!identities.has(identity)) removeNode(node);
  vnodes.forEach((vnode, index) => {
    const node = existingNodes.get(vnode.identity) ?? createNode(parent, vnode);
    if (parent.childNodes[index] !== node) insertNode(node, parent, index);
    patchNode(node, vnode);
  });
}

/**
 * Flatten `children` into vnodes, each with an `identity` that is stable between renders: its key,
 * or else its argument index, counting skipped children.
 */
function normalizeChildren(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return normalizeChildren(child, `${path}${index}.`);
    if (!child && child !== 0) return [];
    const vnode = child.tag ? child : { text: String(child) };
    return { ...vnode, identity: `${vnode.tag}:${path}${vnode.key ?? index}` };
  });
}

function createNode(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG_NAMESPACE;
  return isSvg ? document.createElementNS(SVG_NAMESPACE, tag) : document.createElement(tag);
}

function patchNode(node, vnode) {
  const previous = renderedVnodes.get(node) ?? {};
  renderedVnodes.set(node, vnode);
  if (!vnode.tag) {
    if (previous.text !== vnode.text) node.data = vnode.text;
    return;
  }
  for (const name of Object.keys({ ...previous.props, ...vnode.props })) {
    if (previous.props?.[name] !== vnode.props[name]) setProp(node, name, vnode.props[name]);
  }
  render(node, ...vnode.children);
}

function setProp(node, name, value) {
  if (name === "disabled" && value) moveFocusToRegion(node);
  if (name.startsWith("on") || name === "checked") node[name] = value;
  else if (name === "style") node.style.cssText = value;
  else if (value == null || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** Insert `node` at `index` of `parent`, and restore the focus that moving a node loses. */
function insertNode(node, parent, index) {
  const focusedElement = document.activeElement;
  parent.insertBefore(node, parent.childNodes[index] ?? null);
  if (node.contains(focusedElement)) focusedElement.focus({ preventScroll: true });
}

function removeNode(node) {
  moveFocusToRegion(node);
  node.remove();
}

/** If `node` has the focus, focus its enclosing region, so that it does not fall to the body. */
function moveFocusToRegion(node) {
  if (!node.contains(document.activeElement)) return;
  node.parentElement.closest("[tabindex]")?.focus({ preventScroll: true });
}
