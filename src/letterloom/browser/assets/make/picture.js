// A puzzle as a picture to send, with nothing of its answer.

import { html } from "../shared/dom.js";
import { capitals } from "../shared/text.js";
import { isBox, titleOf } from "./sheets.js";

/** @import { Made } from "./sheets.js" */

const [SIZE, MARGIN, HEADING] = [1000, 60, 130]; // a drawing's units, which are pixels here
const [PAPER, CARD, WOOD, INK] = ["#f8f2e7", "#fffdf8", "#94805d", "#26233f"];

/** @param {Made} document @returns {Promise<File>} */
export function pictureOf(document) {
  const canvas = html("canvas", { width: SIZE + 2 * MARGIN, height: SIZE + 2 * MARGIN + HEADING });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: WOOD,
    lineCap: "round",
  });
  pen.translate(MARGIN, MARGIN + HEADING);
  write(pen, titleOf(document), [SIZE / 2, -0.6 * HEADING], 72, SIZE, "serif");
  if (isBox(document)) drawBox(pen, document.play);
  else drawSquare(pen, document);
  const name = isBox(document) ? "box.png" : "square.png";
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(new File([blob ?? ""], name, { type: "image/png" }))),
  );
}

/** @param {CanvasRenderingContext2D} pen @param {BoxPlay} play */
function drawBox(pen, { letters, drawing: { faces, frame, outlines, spots, radius, tags } }) {
  /** @param {Point[]} points */
  const path = (points) => new Path2D(`M${points.join("L")}`);
  pen.fillStyle = CARD;
  for (const face of faces) pen.fill(path(face));
  pen.lineWidth = 6;
  for (const line of frame) pen.stroke(path(line));
  pen.lineWidth = 36;
  for (const beam of outlines) if (beam.length === 2) pen.stroke(path(beam));
  for (const [spot, letter] of [...letters].entries()) {
    const [x, y] = spots[spot];
    tile(pen, [x - radius, y - radius], [2 * radius, 2 * radius], radius);
    write(pen, capitals(letter), [x, y - (tags[spot] ? radius / 5 : 0)], radius, 2 * radius);
    if (tags[spot]) write(pen, tags[spot], [x, y + radius / 2], radius / 2.4, 2 * radius);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {SquareDocument} document */
function drawSquare(pen, { layout, groups: { length: size } }) {
  const [cell, gap] = [SIZE / size, 8];
  for (const [place, word] of layout.entries()) {
    const [x, y] = [(place % size) * cell, Math.floor(place / size) * cell];
    tile(pen, [x + gap, y + gap], [cell - 2 * gap, cell - 2 * gap], 24);
    write(pen, capitals(word), [x + cell / 2, y + cell / 2], cell / (size + 0.5), cell - 5 * gap);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Point} corner @param {Point} size @param {number} radius */
function tile(pen, [x, y], [width, height], radius) {
  Object.assign(pen, { fillStyle: CARD, lineWidth: 5 });
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
  pen.stroke();
}

/**
 * Text that is too wide for its `room` is set smaller.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {Point} middle
 * @param {number} size @param {number} room
 */
function write(pen, text, [x, y], size, room, family = "sans-serif") {
  pen.font = ["bold", `${size}px`, family].join(" ");
  pen.font = ["bold", `${size * Math.min(1, room / pen.measureText(text).width)}px`, family].join(
    " ",
  );
  pen.fillStyle = INK;
  pen.fillText(text, x, y);
}
