// Runs in a test's page before anything else, and notes what the element asks of the browser.
(() => {
  const probes = {
    /** Timer and frame callbacks that have fired, and the ids of those yet to. */
    callbacks: 0,
    pending: new Set(),
    fills: 0,
    compiles: 0,
    audioContexts: [],
    /** Every sound started, but for silence. */
    sounds: [],
    events: [],
    /** The name of an export of the core, which traps the next `traps` times that it is called. */
    trapIn: "",
    traps: 0,
  };
  window.probes = probes;

  // The test's own waiting goes round the probes.
  const { setTimeout, requestAnimationFrame } = window;
  probes.sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  probes.frames = async (count) => {
    for (let left = count; left > 0; left--) await new Promise((resolve) => requestAnimationFrame(resolve));
  };
  const fromElement = () => /palm(5000|-prc)\.js/.test(new Error().stack);

  for (const [set, clear] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      if (!fromElement()) return realSet(callback, ...rest);
      const id = realSet(
        (...values) => {
          probes.callbacks++;
          if (set !== "setInterval") probes.pending.delete(set + id);
          callback(...values);
        },
        ...rest,
      );
      probes.pending.add(set + id);
      return id;
    };
    window[clear] = (id) => {
      probes.pending.delete(set + id);
      realClear(id);
    };
  }

  const before = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      note(this, ...values);
      return real.apply(this, values);
    };
  };
  before(CanvasRenderingContext2D.prototype, "putImageData", () => probes.fills++);
  before(WebAssembly, "compile", () => probes.compiles++);
  before(AudioBufferSourceNode.prototype, "start", (source, when, offset) => {
    const { buffer, context } = source;
    const samples = buffer.getChannelData(0);
    if (!samples.some(Boolean)) return;
    const endsAt = when + buffer.duration - offset;
    probes.sounds.push({
      source,
      context,
      samples,
      hz: buffer.sampleRate,
      when,
      offset,
      endsAt,
      stopped: false,
    });
  });
  before(AudioScheduledSourceNode.prototype, "stop", (source) => {
    for (const sound of probes.sounds) sound.stopped ||= sound.source === source;
  });
  probes.sounding = () =>
    probes.sounds.filter(({ stopped, context, endsAt }) => !stopped && context.currentTime < endsAt).length;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probes.audioContexts.push(this);
    }
  };

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    const trapping =
      (name, real) =>
      (...numbers) => {
        if (probes.trapIn === name && probes.traps-- > 0) throw new WebAssembly.RuntimeError("unreachable");
        return real(...numbers);
      };
    const entries = Object.entries(instance.exports);
    return {
      exports: Object.fromEntries(
        entries.map(([name, value]) => [name, typeof value === "function" ? trapping(name, value) : value]),
      ),
    };
  };

  for (const type of ["ready", "roll", "turnend", "gameover", "change", "error"]) {
    const note = ({ target, detail, message }) => {
      if (target.localName?.startsWith("palm-")) probes.events.push({ type, detail, message });
    };
    document.addEventListener(type, note, { capture: true });
  }

  /** Headless browsers never hide a tab. */
  probes.hideTab = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
})();
