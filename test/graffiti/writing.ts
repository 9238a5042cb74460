// Draws strokes on the silkscreen, as badly as asked.
import { readFileSync } from "node:fs";

const STRAIGHT = {
  space: "0,5 9,5",
  backspace: "9,5 0,5",
  return: "9,0 0,9",
  shift: "4,9 4,0",
  command: "0,9 9,0",
  backslash: "0,0 9,9",
};

// The first 36 templates are the paths that genuine Palm OS was seen to recognise.
const templates = readFileSync("roms-free-resources/toolkit/graffiti.forms", "utf8").matchAll(
  /^stroke (.) (.*)$/gm,
);
export const CHARACTER_PATHS = Object.fromEntries(
  [...templates].slice(0, 36).map(([, name, path]) => [name, path]),
);
const PATHS = { ...CHARACTER_PATHS, ...STRAIGHT };

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export function draw(palm, points) {
  const [first, ...rest] = points.map(([x, y]) => [clamp(x, 0, 159), clamp(y, 164, 219)]);
  palm.penDown(...first);
  for (const point of rest) palm.penMove(...point);
  palm.penUp();
  palm.settle();
}

/** `wobble` moves the path's corners and `tremor` every point between them, both in pixels. */
export function write(palm, name, style = {}) {
  const { height = 30, aspect = 1, slant = 0, turn = 0, wobble = 0, tremor = 0, steps = 1, random } = style;
  const shake = (size) => (size ? (random() * 2 - 1) * size : 0);
  const corners = PATHS[name].split(" ").map((pair) => {
    const [across, down] = pair.split(",").map((digit) => ((Number(digit) - 4.5) * height) / 9);
    const x = across * aspect - slant * down;
    return [
      x * Math.cos(turn) - down * Math.sin(turn) + shake(wobble),
      x * Math.sin(turn) + down * Math.cos(turn) + shake(wobble),
    ];
  });
  const points = corners.flatMap(([x, y], index) => {
    const [lastX, lastY] = corners[index - 1] ?? [x, y];
    const count = index ? steps : 1;
    return Array.from({ length: count }, (_, step) => [
      lastX + ((x - lastX) * (step + 1)) / count + shake(tremor),
      lastY + ((y - lastY) * (step + 1)) / count + shake(tremor),
    ]);
  });
  // The stroke starts in its own half of the writing area, wherever the rest of it goes.
  const [left, right] = /^\d$/.test(name) ? [91, 131] : [29, 88];
  const shift = clamp((left + right) / 2 + points[0][0], left, right) - points[0][0];
  draw(
    palm,
    points.map(([x, y]) => [x + shift, y + 190]),
  );
}

export const fieldText = (palm) => palm.controls().find(({ role }) => role === "textbox").value;

/** What a stroke types into the emptied name field, or undefined if it did something else. */
export function typedBy(palm, stroke) {
  palm.tap(70, 125);
  palm.settle();
  while (fieldText(palm)) palm.press("backspace");
  stroke();
  return fieldText(palm);
}

const between = (random, least, most) => least + random() * (most - least);

export const SCRIBBLES = {
  tangle: (random) =>
    Array.from({ length: Math.floor(between(random, 10, 30)) }, () => [
      between(random, 35, 85),
      between(random, 166, 204),
    ]),
  zigzag: (random) => {
    const count = Math.floor(between(random, 8, 16));
    return Array.from({ length: count }, (_, index) => [
      35 + (index * 45) / count,
      172 + (index % 2) * 28 + between(random, -3, 3),
    ]);
  },
  crossingOut: (random) => {
    const count = Math.floor(between(random, 7, 14));
    return Array.from({ length: count }, (_, index) => [
      38 + (index % 2) * 40 + between(random, -3, 3),
      170 + (index * 30) / count,
    ]);
  },
  spiral: (random) => {
    const turns = between(random, 2.2, 5) * (random() < 0.5 ? -1 : 1);
    return Array.from({ length: 80 }, (_, index) => {
      const [angle, radius] = [(index / 80) * turns * 2 * Math.PI, 20 - index * 0.15];
      return [58 + radius * Math.cos(angle), 188 + radius * Math.sin(angle)];
    });
  },
};

/** Stands for the machine, with its input passing through one of the browser host's filters. */
export function byHand(machine, filter) {
  const send = filter(
    (method, ...values) => machine[method](...values),
    () => machine,
  );
  const methods = ["penDown", "penMove", "penUp", "type"].map((method) => [
    method,
    (...values) => send(method, ...values.map((value) => (value.length ? value : Math.floor(value)))),
  ]);
  return { ...Object.fromEntries(methods), settle: () => machine.settle() };
}
