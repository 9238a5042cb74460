// Mouse, finger and stylus, as the handheld's pen.
import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";
import { within } from "../../machine/find-control.js";
import type { Control } from "../../machine/types.js";
import { create } from "../element/dom.js";
import type { Send } from "../element/runner.js";
import { rectangleScale } from "../output/zoom.js";
import { aimedAt, reachFor } from "./reach.js";
import type { Point } from "./strokes.js";

const SVG = "http://www.w3.org/2000/svg";
/** A click this soon after the pen lifted is the browser's echo of the same tap. */
const ECHO_MS = 1000;
/** More than any stroke of Graffiti has. */
const MAX_TRAIL_POINTS = 500;

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Turns places in the viewport into units of a square that is SCREEN_SIZE across. It finds three of the
 * square's corners, which stays right under zoom, scrolling and any flat transform.
 */
function rulerFor(square: HTMLElement): (event: MouseEvent) => Point {
  const mark = (kind: string): Element => square.appendChild(create("i", { class: `corner ${kind}` }));
  const [origin, right, bottom, zoomed] = [mark(""), mark("right"), mark("bottom"), mark("zoomed")];
  return ({ clientX, clientY }) => {
    const [x, y] = middleOf(origin);
    const axis = (corner: Element): Point => {
      const [endX, endY] = middleOf(corner);
      return [endX - x, endY - y];
    };
    const scale = rectangleScale(origin, zoomed);
    const toViewport = new DOMMatrix([...axis(right), ...axis(bottom), x, y]);
    const point = toViewport.inverse().transformPoint({ x: clientX / scale, y: clientY / scale });
    return [point.x * SCREEN_SIZE, point.y * SCREEN_SIZE];
  };
}

function clamp([x, y]: Point, height: number): Point {
  return [within(x, 0, SCREEN_SIZE), within(y, 0, height)];
}

export class Pen {
  /** The ink that a stroke leaves on the silkscreen. */
  readonly trail = document.createElementNS(SVG, "svg");
  /** What is on screen, for a finger to reach. */
  controls: Control[] = [];
  readonly #line = this.trail.appendChild(document.createElementNS(SVG, "polyline"));
  readonly #send: Send;
  #gesture?: { pointer: number; ruler: (event: MouseEvent) => Point; last: Point; trail?: Point[] };
  #liftedAt = -Infinity;

  /** `lcd` lies in the middle of `pane`, the square that is the top of `surface`. */
  constructor(surface: HTMLElement, pane: HTMLElement, lcd: HTMLElement, send: Send) {
    this.#send = send;
    this.trail.setAttribute("viewBox", `0 0 ${SCREEN_SIZE} ${DIGITIZER_HEIGHT}`);
    this.trail.setAttribute("aria-hidden", "true");
    const onPane = rulerFor(pane);
    const onLcd = rulerFor(lcd);

    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || (this.#gesture && !event.isPrimary)) return;
      this.cancel();
      const [x, y] = onPane(event);
      // Some screen readers send pointer events from nowhere. Their click follows, and serves.
      if (!(x > -1 && x < SCREEN_SIZE + 1 && y > -1 && y < DIGITIZER_HEIGHT + 1)) return;
      const onSilkscreen = y >= SCREEN_SIZE && this.trail.isConnected;
      const target =
        event.pointerType === "touch" && aimedAt(this.controls, clamp(onLcd(event), DIGITIZER_HEIGHT));
      const reaching = (at: MouseEvent): Point =>
        target ? reachFor(target, clamp(onLcd(at), DIGITIZER_HEIGHT)) : onLcd(at);
      const ruler = onSilkscreen ? onPane : reaching;
      const last = clamp(ruler(event), onSilkscreen ? DIGITIZER_HEIGHT : SCREEN_SIZE);
      this.#gesture = { pointer: event.pointerId, ruler, last, trail: onSilkscreen ? [last] : undefined };
      // A touch is captured already, and a made-up event cannot be.
      if (event.pointerType !== "touch" && event.isTrusted) surface.setPointerCapture(event.pointerId);
      this.#send("penDown", ...last);
    });
    surface.addEventListener("pointermove", (event) => {
      const coalesced = event.getCoalescedEvents?.() ?? [];
      for (const each of coalesced.length ? coalesced : [event]) this.#move(event.pointerId, each);
    });
    surface.addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.#gesture?.pointer) return;
      this.#move(event.pointerId, event);
      this.#liftedAt = event.timeStamp;
      this.#end("penUp");
    });
    for (const type of ["pointercancel", "lostpointercapture"] as const) {
      surface.addEventListener(type, (event) => {
        if (event.pointerId === this.#gesture?.pointer) this.cancel();
      });
    }
    surface.addEventListener("contextmenu", (event) => {
      if (this.#gesture) event.preventDefault();
    });
  }

  /** Whether a click has already reached the machine as a gesture. Ask once for each. */
  echoes(click: MouseEvent): boolean {
    const echoes = click.isTrusted && click.timeStamp - this.#liftedAt < ECHO_MS;
    this.#liftedAt = -Infinity;
    return echoes;
  }

  cancel(): void {
    if (this.#gesture) this.#end("penCancel");
  }

  #move(pointer: number, event: MouseEvent): void {
    const gesture = this.#gesture;
    if (pointer !== gesture?.pointer) return;
    const point = clamp(gesture.ruler(event), DIGITIZER_HEIGHT);
    if (`${point}` === `${gesture.last}`) return;
    gesture.last = point;
    if (gesture.trail && gesture.trail.push(point) <= MAX_TRAIL_POINTS) {
      this.#line.setAttribute("points", `${gesture.trail}`);
      this.#line.classList.add("wet");
    }
    this.#send("penMove", ...point);
  }

  #end(how: "penUp" | "penCancel"): void {
    this.#gesture = undefined;
    this.#line.classList.remove("wet");
    this.#send(how);
  }
}
