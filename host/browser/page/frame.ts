// The page in a frame, where it is only the game.
import { Attributes, SITE_ATTRIBUTES } from "../element/attributes.js";
import { gameOptions, type Options, parseQuery, storageKey } from "./options.js";
import { stage } from "./stage.js";
import { inherit } from "./stored-games.js";

/** Two frames that differ only in their game may be side by side, so each needs a save of its own. */
function keyFor(options: Options, site: Attributes): string {
  const { app, launcher } = gameOptions(options);
  const plain = storageKey(options);
  const key = app === "sam5000" && launcher !== false ? `${plain}#${app}` : plain;
  // Any site can frame this page and name itself, so it must reach no games but those played under it.
  const others = site.origins().filter((origin) => origin !== location.origin);
  if (others.length) return `${key}#for ${[...new Set(others)].sort().join(" ")}`;
  if (key !== plain && site.usesStorage) inherit(key, plain);
  return key;
}

export function startFrame(): void {
  const options = parseQuery(location.search);
  const own = parseQuery(location.search, SITE_ATTRIBUTES);
  // The element itself names any bad value.
  const site = new Attributes("", { getAttribute: (name) => own.get(name) ?? null }, () => {});
  stage(new Map([...options, ...own]), false, keyFor(options, site));
}
