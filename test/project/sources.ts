// The source files, and what each imports.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

export const read = (path: string) => readFileSync(path, "utf8");

export function sourcesOf(folder: string) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".ts"));
}

export const isWritten = (path: string) => !path.includes("/generated/");

/** Files by their paths, and packages by their names. An import of types alone counts too. */
export function importsOf(path: string, source = read(path)) {
  const statements = source.matchAll(
    /^\s*(?:import|export)\b[^;]*?\bfrom "([^"]+)"|^import "([^"]+)"|\bimport\("([^"]+)"/gm,
  );
  return [...statements].map((match) => {
    const specifier = match.slice(1).join("");
    if (!specifier.startsWith(".")) return specifier;
    const target = posix.join(posix.dirname(path), specifier);
    return /\.(css|json)$/.test(target) ? target : target.replace(/(\.js)?$/, ".ts");
  });
}

/** Each as the files on it. `graph` gives what a file imports. */
export function circlesIn(graph: Map<string, string[]>) {
  const circles = [];
  const done = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) circles.push(trail.slice(trail.indexOf(path)));
    else if (!done.has(path)) {
      for (const next of graph.get(path) ?? []) visit(next, [...trail, path]);
      done.add(path);
    }
  };
  for (const path of graph.keys()) visit(path, []);
  return circles;
}
