// The mouse and the finger, on the full screen.

/** @import { Host } from "./host.js" */
/** @import { Screen } from "./screen.js" */

/** A finger that moves fewer CSS pixels than this has tapped. */
const TAP_SLACK = 12;
/** The pixels of a wheel or a touch pad that make one step. */
const WHEEL_STEP = 40;

/** @type {(screen: Screen, host: Host) => void} */
export function watchPointer(screen, host) {
  const { element } = screen;
  /** @type {{ from: PointerEvent, y: number, hasMoved: boolean } | undefined} */
  let finger;
  let [hovered, wheeled] = ["", 0];

  element.addEventListener("pointerdown", (event) => {
    finger =
      event.pointerType === "mouse"
        ? undefined
        : { from: event, y: event.clientY, hasMoved: !event.isPrimary };
  });

  element.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") return hover(event);
    if (!finger || event.pointerId !== finger.from.pointerId) return;
    const { from } = finger;
    finger.hasMoved ||=
      Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > TAP_SLACK;
    // The text follows the finger, a row at a time.
    const rows = Math.trunc((finger.y - event.clientY) / screen.rowHeight);
    finger.y -= rows * screen.rowHeight;
    scroll(from, rows);
  });

  element.addEventListener("click", (event) => {
    if (!finger?.hasMoved && !host.isHeldUp) void host.send({ click: screen.cellAt(event) });
  });

  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!finger) void host.send({ key: "Escape" });
  });

  element.addEventListener(
    "wheel",
    (event) => {
      // With Ctrl it zooms.
      if (event.ctrlKey) return;
      event.preventDefault();
      wheeled +=
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
      if (Math.abs(wheeled) < WHEEL_STEP) return;
      scroll(event, Math.sign(wheeled));
      wheeled = 0;
    },
    { passive: false },
  );

  /** @type {(at: MouseEvent, rows: number) => void} */
  function scroll(at, rows) {
    for (let row = 0; row < Math.abs(rows); row++)
      void host.send({ wheel: [screen.cellAt(at), Math.sign(rows)] });
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const [column, row] = screen.cellAt(event);
    if (hovered === `${column},${row}` || host.isHeldUp) return;
    hovered = `${column},${row}`;
    const isOnTarget = screen.hasTargetAt(event);
    element.style.cursor = isOnTarget ? "pointer" : "";
    if (isOnTarget) void host.send({ hover: [column, row] });
  }
}
