// Pans and zooms a drawing, by dragging, pinching, the wheel or a call.
import { distance, middleOfBox, minus, plus, times } from "./geometry.js";

/** In pixels a tile. */
const SCALES = { least: 1, most: 240, mostFitted: 64 };
/** Pixels kept clear around what is shown, and moved before a click becomes a drag. */
const PADDING = 44;
const SLACK = 4;

export class Camera {
  /**
   * @param {SVGSVGElement} frame
   * @param {SVGGElement} drawing
   * @param {(scale: number) => void} onZoom
   */
  constructor(frame, drawing, onZoom) {
    this.frame = frame;
    this.drawing = drawing;
    this.onZoom = onZoom;
    /** @type {Point} */
    this.centre = [0, 0];
    this.scale = 1;
    /** Whether the last press moved the map, and so was no click. */
    this.dragged = false;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();

    frame.addEventListener("pointerdown", (event) => {
      this.fingers.set(event.pointerId, this.offsetOf(event));
      this.dragged = false;
    });
    frame.addEventListener("pointermove", (event) => this.follow(event));
    const lift = (/** @type {PointerEvent} */ event) => this.fingers.delete(event.pointerId);
    frame.addEventListener("pointerup", lift);
    frame.addEventListener("pointerleave", lift);
    frame.addEventListener("pointercancel", lift);
    frame.addEventListener(
      "touchmove",
      (event) => {
        if (event.touches.length > 1) event.preventDefault();
      },
      { passive: false },
    );
    frame.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const pixels =
          event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
        this.zoom(Math.exp(-pixels / 400), this.offsetOf(event));
      },
      { passive: false },
    );
    new ResizeObserver(() => this.moveTo(this.centre, this.scale)).observe(frame);
  }

  /** @returns {Point} */
  halfSize() {
    return [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
  }

  /**
   * In pixels from the middle of the frame.
   * @param {MouseEvent} event
   */
  offsetOf(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return minus([event.clientX - left, event.clientY - top], this.halfSize());
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const [before, now] = [this.fingers.get(event.pointerId), this.offsetOf(event)];
    if (!before || (!this.dragged && distance(before, now) < SLACK)) return;
    // One finger scrolls the page, and two move the map.
    if (event.pointerType === "touch" && this.fingers.size < 2) return;
    this.dragged = true;
    this.frame.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, now);
    const other = [...this.fingers.values()].find((finger) => finger !== now);
    if (other) this.zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    this.pan(times(minus(before, now), other ? 0.5 : 1));
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.moveTo(plus(this.centre, times(pixels, 1 / this.scale)), this.scale);
  }

  /**
   * @param {number} factor
   * @param {Point} about The offset that stays where it is.
   */
  zoom(factor, about = [0, 0]) {
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, this.scale * factor));
    this.moveTo(plus(this.centre, times(about, 1 / this.scale - 1 / scale)), scale);
  }

  /** @param {Box} box */
  fit(box) {
    const [width, height] = times(minus(this.halfSize(), [PADDING, PADDING]), 2);
    const scale = Math.min(
      SCALES.mostFitted,
      width / (box.right - box.left),
      height / (box.bottom - box.top),
    );
    this.moveTo(middleOfBox(box), Math.max(SCALES.least, scale));
  }

  /**
   * Moves only if the point is out of sight.
   * @param {Point} point
   */
  keepInView(point) {
    const [x, y] = times(minus(point, this.centre), this.scale);
    const [width, height] = minus(this.halfSize(), [PADDING - 1, PADDING - 1]);
    if (Math.abs(x) > width || Math.abs(y) > height) this.moveTo(point, this.scale);
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  moveTo(centre, scale) {
    if (scale !== this.scale) this.onZoom(scale);
    this.centre = centre;
    this.scale = scale;
    this.drawing.setAttribute(
      "transform",
      `translate(${minus(this.halfSize(), times(centre, scale))}) scale(${scale})`,
    );
  }
}
