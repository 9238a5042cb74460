// Runs in a page of the sizing tests, in any engine.

const pause = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Where the pen comes down for a press on the middle of an LCD pixel. The game does not get it. */
function penAt(palm, x, y) {
  const canvas = palm.shadowRoot.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const session = palm[Symbol.for("palm5000.session")];
  let landed;
  session.send = ([action, ...place]) => {
    if (action === "penDown") landed = place;
  };
  for (const type of ["pointerdown", "pointercancel"]) {
    // Some engines round a made-up event's place.
    const event = Object.defineProperties(new PointerEvent(type, { bubbles: true, isPrimary: true }), {
      clientX: { value: box.x + ((x + 0.5) * box.width) / 160 },
      clientY: { value: box.y + ((y + 0.5) * box.height) / 160 },
    });
    canvas.dispatchEvent(event);
  }
  delete session.send;
  return landed;
}

window.measure = async (probes = []) => {
  const palms = [...document.querySelectorAll("palm-5000:not(.pair > * + *)")];
  await Promise.all(palms.map((palm) => palm.ready));
  for (let frames = 0; frames < 3; frames++) await pause();
  return {
    ratio: devicePixelRatio,
    touch: matchMedia("(pointer:coarse)").matches,
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    cases: palms.map((palm) => {
      const canvas = palm.shadowRoot.querySelector("canvas");
      return {
        box: palm.getBoundingClientRect().toJSON(),
        lcd: canvas.getBoundingClientRect().toJSON(),
        backing: [canvas.width, canvas.height],
        pen: probes.map(([x, y]) => penAt(palm, x, y)),
      };
    }),
    frame: [...palms[0].frame],
  };
};
