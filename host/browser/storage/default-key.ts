// The storage key of an element that names none: the page's address, with the element's id or position.

/** The keys of the elements now in the document. */
const claims = new Map<Element, string>();

/** Parameters that tell how a visitor came, not which page this is. */
const TRACKING =
  /^(utm_|mc_|mtm_|pk_|hsa_|gad_|_)|(clid|clkid|braid)$|^(ref|from|source|si|igsh(id)?|srsltid|mkt_tok)$/i;

/** The same for a folder and for its index.html. */
export function pagePath({ pathname } = location): string {
  return pathname.replace(/\/index\.html?$/, "/");
}

function pageName(view: Window): string {
  const { location, parent } = view;
  // A frame with no address of its own is known by its place in its page.
  if (location.protocol === "about:" && view.frameElement)
    return `${pageName(parent)}#frame${Array.from(parent).indexOf(view) + 1}`;
  const telling = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  return pagePath(location) + (telling.length ? `?${new URLSearchParams(telling.sort())}` : "");
}

/** A default key as version 1.0 made it: of the path alone. */
export function plainKey(key: string): string {
  return pagePath() + key.slice(key.lastIndexOf("#"));
}

/**
 * Gives the element a key that no other of its kind in the document has. With `earlier`, the one it had before it
 * was moved, it keeps that if it can.
 */
export function claimDefaultKey(element: Element, earlier?: string): string {
  // An element may hear that it has arrived before the one that it replaces hears that it has gone.
  const taken = new Set(
    [...claims].map(([other, key]) => other.isConnected && other.localName === element.localName && key),
  );
  const page = pageName(window);
  const siblings = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
  let position = siblings.indexOf(element) + 1;
  let key = earlier ?? `${page}#${element.id || position}`;
  // Positions and ids repeat across shadow roots, and when an element is put in ahead of others.
  while (taken.has(key)) key = `${page}#${position++}`;
  claims.set(element, key);
  return key;
}

export function releaseDefaultKey(element: Element): void {
  claims.delete(element);
}
