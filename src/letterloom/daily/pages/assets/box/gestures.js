// Choosing spots by tapping or dragging, or from the keyboard.

import { shareSide } from "./rules.js";

const PAUSE = 220; // milliseconds
const ECHO = 700; // a click this soon after a pointer was lifted is that same tap

/** Call `choose(spot)` for each spot that the player means. */
export function watchGestures(board, choose) {
  const { element } = board;
  let drag = null;
  let liftedAt = -Infinity;

  element.addEventListener("pointerdown", (event) => {
    const spot = board.spots.indexOf(event.target.closest(".spot"));
    if (spot < 0 || !event.isPrimary || event.button) return;
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    drag = { over: spot, isChosen: true };
    if (spot !== board.current) choose(spot);
  });

  element.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const point = board.pointOf(event);
    const spot = board.spotAt(point);
    if (spot !== drag.over) {
      clearTimeout(drag.timer);
      drag = { over: spot, isChosen: false };
      // On a cube a straight line crosses spots that were not meant, so the finger must rest.
      if (board.hasSharedSpots) drag.timer = setTimeout(() => arrive(spot), PAUSE);
      else arrive(spot);
    }
    board.pullNeedle(point);
  });

  element.addEventListener("pointerup", (event) => {
    if (drag) liftedAt = event.timeStamp;
    if (drag && !drag.isChosen && drag.over >= 0 && drag.over !== board.current) choose(drag.over);
    stop();
  });
  element.addEventListener("pointercancel", stop);

  // Keyboards and screen readers click without a pointer going down first.
  element.addEventListener("click", (event) => {
    const spot = board.spots.indexOf(event.target.closest(".spot"));
    const isEcho = event.detail && event.timeStamp - liftedAt < ECHO;
    if (spot >= 0 && !isEcho) choose(spot);
  });

  /** Brushing past a spot that may not come next is not a mistake. */
  function arrive(spot) {
    drag.isChosen = spot >= 0 && !shareSide(board.box, board.current, spot);
    if (drag.isChosen) choose(spot);
  }

  function stop() {
    clearTimeout(drag?.timer);
    drag = null;
    board.pullNeedle(null);
  }
}
