// Drives a game in an iframe, which may be on any site. `connect` is ready to copy.

/** Loads the game's page in the frame. Gives a function that calls a member of its element. */
function connect(frame, address, onEvent) {
  const url = new URL(address, location.href);
  url.searchParams.set("allow-origins", location.origin);
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  const calls = new Map();
  let lastId = 0;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== url.origin) return;
    if (data.palm5000 === "event") onEvent(data.type, data.detail);
    calls.get(data.id)?.(data);
    calls.delete(data.id);
  });
  frame.src = url;
  return async (method, ...args) => {
    await loaded;
    const id = ++lastId;
    frame.contentWindow.postMessage({ palm5000: "call", id, method, args }, url.origin);
    const { value, error } = await new Promise((resolve) => calls.set(id, resolve));
    if (error) throw Object.assign(new Error(), error);
    return value;
  };
}

const status = document.getElementById("status");
const call = connect(
  document.querySelector("iframe"),
  "../../dist/site/?players=You,computer",
  (type, detail) => {
    if (type === "roll") status.textContent = `Rolled ${detail.dice.join(" ")}.`;
  },
);

document.getElementById("roll").addEventListener("click", async () => {
  try {
    await call("idle");
    const controls = await call("controls");
    if (controls.some(({ name }) => name === "Roll")) await call("tap", "Roll");
    else status.textContent = "Go back to the dice first.";
  } catch (error) {
    console.error(error);
    status.textContent = "The game cannot roll just now.";
  }
});
