// A mouse, a pen or one finger, as cells.

const BUTTONS = new Map([
  [1, "LEFT"],
  [2, "RIGHT"],
  [4, "MIDDLE"],
]);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./screen.js").Screen} screen
 * @param {import("./keyboard.js").Send} send
 */
export function listenToPointer(canvas, screen, send) {
  let held = 0;
  /** A second finger calls off what the first had begun. */
  let isPinching = false;
  /** @type {number[] | undefined} */
  let at;

  /** A second button comes as a move, so every event is compared with the last. @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") isPinching = !event.isPrimary;
    const isFinger = event.pointerType === "touch";
    const isOver = event.type === "pointerleave" || event.type === "pointercancel" || isPinching;
    const cell = isOver ? undefined : screen.cellAt(event);
    if (event.type === "pointerdown" && !isPinching) canvas.setPointerCapture(event.pointerId);
    if (String(cell) !== String(at)) send({ kind: "mouse", action: "MOVE", cell, isFinger });
    const buttons = canvas.hasPointerCapture(event.pointerId) && !isOver ? event.buttons : 0;
    for (const [bit, button] of BUTTONS) {
      const action = buttons & bit ? "PRESS" : "RELEASE";
      if ((buttons ^ held) & bit) send({ kind: "mouse", action, cell, button, isFinger });
    }
    [held, at] = [buttons, cell];
  }

  canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = follow;
  canvas.onpointercancel = canvas.onpointerleave = follow;
  // This keeps away the menu and the middle button's scrolling, and leaves the focus where it is.
  canvas.oncontextmenu = canvas.onmousedown = (event) => event.preventDefault();
}
