// A box from the setter's words as they are typed, one for each word of a list, or just any box.

import { action, difficultyMenu, lengthField, menu, more, row } from "../forms/fields.js";
import { textArea, textField, tick, wordsIn } from "../forms/fields.js";
import { FormPage } from "../forms/form-page.js";
import { chainItems, picture } from "../games/box/answer.js";
import { readBox } from "../games/box/puzzle.js";
import { explain } from "../forms/remedies.js";
import { askMaker } from "../maker/ask.js";
import { CUBE, MOST_SPOTS } from "../maker/box/shape.js";
import { Problem } from "../shared/checks.js";
import { button, html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals, difficultyName, joined } from "../shared/text.js";
import { greetingIn, listIn, looksLikeList } from "./entries.js";
import { openedBox } from "./open.js";
import { outputs } from "./outputs.js";
import { remarks } from "./square-parts.js";

/**
 * @import { BoxOrder, Design, Offer } from "../maker/box/make.js"
 * @typedef {Record<"words" | "sides" | "size" | "allow" | "min_length" | "difficulty", string> &
 *   Record<"repeats" | "children" | "each", boolean> & { shape?: string }} BoxValues
 */

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

/** @param {Server | null} server */
export function boxTab(server) {
  /** @param {number[]} counts */
  const options = (counts) => counts.map((n) => /** @type {const} */ ([n, String(n)]));
  /** @type {FormPage<BoxValues>} */
  const formPage = new FormPage(
    "box",
    respond,
    textArea(message("make-words"), "words", {
      rows: 1,
      placeholder: message("make-words-placeholder"),
    }),
    tick(message("make-children"), "children"),
    more(
      message("make-box-options"),
      row(
        menu(message("make-sides"), "sides", [...options(SIDES), [CUBE, message("make-cube")]], 4),
        menu(message("make-size"), "size", options(SIZES), 3),
      ),
      server?.shapeField(message("make-other-shape")),
      tick(message("make-repeats"), "repeats"),
      tick(message("make-each"), "each"),
      row(textField(message("solve-allow"), "allow"), lengthField()),
      row(difficultyMenu(), action(message("make-any-box"), "any")),
    ),
  );
  formPage.liveField = "words";

  /** @param {BoxValues & { freshSeed: number }} values @param {string} wanted */
  async function respond(values, wanted) {
    const { sides, size, repeats, children, each, difficulty, freshSeed: seed } = values;
    const [words, allow] = [[...new Set(greetingIn(values.words))], wordsIn(values.allow)];
    if (wanted === "opened") return show(await openedBox(formPage.recall("opened"), server), words);
    const shape = values.shape?.trim() || (sides === CUBE ? CUBE : `${sides}x${size}`);
    const order = {
      words,
      shape,
      repeats,
      children,
      allow,
      minLength: Number(values.min_length),
      seed,
    };
    const engine = (values.shape?.trim() || Number(sides) * Number(size) > MOST_SPOTS) && server;
    if (wanted === "any") {
      const asked = { shape, children, seed, difficulty: difficulty || undefined };
      const document = engine
        ? (await engine.ask("box/generate", asked)).puzzle
        : await askMaker("dealBox", asked);
      return open(document);
    }
    if (!values.words.trim()) return {};
    if (each || looksLikeList(values.words)) return showSet(values.words, order, engine || null);
    if (!words.length) return {};
    const made = engine ? await madeBy(engine, order) : await askMaker("makeBox", order);
    if ("document" in made) return show(made, words);
    const offers = made.offers.map((offer) => offerButton(offer, order));
    const forEach = () => formPage.run("make", { each: true });
    if (words.length > 1) offers.push(button(message("make-each"), forEach));
    return {
      summary: made.reason,
      kind: "refusal",
      content: html("div", { class: "buttons" }, offers),
    };
  }

  /** @param {Offer} offer @param {BoxOrder} order */
  function offerButton({ words, shape, repeats }, order) {
    const [sides, size] = shape.split("x").map(Number);
    /** @param {string} label @param {Record<string, unknown>} changes */
    const offering = (label, changes) => button(label, () => formPage.run("make", changes));
    if (words.length < order.words.length) {
      return offering(message("offer-fewer", { words: words.map(capitals) }), {
        words: words.join(" "),
      });
    }
    if (shape === order.shape) return offering(message("offer-repeats"), { repeats });
    const id = repeats === order.repeats ? "offer-shape" : "offer-shape-and-repeats";
    return offering(message(id, { sides, size }), { sides, size, repeats });
  }

  /** @param {Design} design @param {string[]} words */
  function show({ document, added, partners, isUnchecked, shortcuts }, words) {
    const puzzle = readBox(document);
    const { par = 0, difficulty, solution } = puzzle;
    /** @param {string[]} others */
    const partnerButton = (others) =>
      button(others.map(capitals).join(" + "), () =>
        formPage.run("make", { words: [...words, ...others].join(" ") }),
      );
    return {
      summary:
        joined(
          " · ",
          difficulty && difficultyName(difficulty),
          par && message("box-par", { par }),
        ) || document.board,
      content: [
        picture(puzzle, solution),
        html(
          "ol",
          { class: "chain", "aria-label": message("make-solution") },
          chainItems(solution),
        ),
        !solution.length && html("p", { class: "notice" }, message("make-no-solution")),
        isUnchecked && remarks([message("make-unchecked")], "notice"),
        shortcuts && shortcutsPart(shortcuts, solution.length),
        partners.length &&
          more(
            message("make-partners", { added: added.map(capitals) }),
            html("div", { class: "buttons small" }, partners.map(partnerButton)),
          ),
        outputs(formPage, [document], server),
      ],
    };
  }

  /** @param {string} text @param {BoxOrder} given @param {Server | null} engine */
  async function showSet(text, given, engine) {
    const { words, refusals, understood } = await listIn(text, (words) =>
      formPage.run("make", { words }),
    );
    const [order, count] = [{ ...given, words }, words.length + refusals.length];
    const { documents, left, isUnchecked } = await (engine
      ? eachMadeBy(engine, order)
      : askMaker("makeBoxes", order));
    /** @param {{ word: string, reason: string }} one */
    const leftOut = ({ word, reason }) =>
      message("make-left-out", { word: capitals(word), reason });
    return {
      summary: message("make-box-set", { made: documents.length, count }),
      content: [
        understood,
        remarks([...refusals, ...left.map(leftOut)], "notice"),
        isUnchecked && remarks([message("make-unchecked")], "notice"),
        documents.length && outputs(formPage, documents, server, words),
      ],
    };
  }

  /**
   * Show a box as it is, with fields that would make another like it.
   * @param {Unchecked} file
   */
  function open(file) {
    const { board, shape, solution, extra_words, repeats = false, min_length = 3 } = file;
    const sizes = String(board)
      .split("-")
      .map(({ length }) => length);
    const isListed =
      !shape &&
      SIDES.includes(sizes.length) &&
      sizes.every((n) => n === sizes[0] && SIZES.includes(n));
    const own = [solution ?? []].flat();
    formPage.remember("opened", file);
    formPage.run("opened", {
      ...formPage.blank,
      ...(shape === CUBE
        ? { sides: CUBE }
        : isListed
          ? { sides: sizes.length, size: sizes[0] }
          : { shape: shape ?? sizes.join("+") }),
      words: own.join(" "),
      allow: [extra_words ?? []]
        .flat()
        .filter((word) => !own.includes(word))
        .join(" "),
      difficulty: formPage.values.difficulty,
      children: formPage.values.children,
      repeats,
      min_length,
    });
    return {};
  }

  return Object.assign(formPage, { open });
}

/** @param {Server} server @param {BoxOrder} order @returns {Promise<Design>} */
async function madeBy(server, { minLength: min_length, allow = [], ...order }) {
  const { puzzle, added_words, shortcuts } = await server.ask("box/make", { ...order, min_length });
  return {
    document: { ...puzzle, extra_words: [...(puzzle.extra_words ?? []), ...allow] },
    added: added_words,
    partners: [],
    isUnchecked: added_words.length > 0 && (await askMaker("about")).isUnchecked,
    shortcuts: shortcuts === null || allow.length ? null : { count: shortcuts, shown: [] },
  };
}

/**
 * A box for each word, all on the order's shape, with repeats where a word needs them.
 * @param {Server} server @param {BoxOrder} order
 */
async function eachMadeBy(server, order) {
  const documents = [];
  const left = [];
  for (const [place, word] of order.words.entries()) {
    const own = { ...order, words: [word], seed: order.seed + place };
    try {
      const made = madeBy(server, own).catch(() => madeBy(server, { ...own, repeats: true }));
      documents.push((await made).document);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      left.push({ word, reason: explain(error) });
    }
  }
  return { documents, left, isUnchecked: (await askMaker("about")).isUnchecked };
}

/** @param {NonNullable<Design["shortcuts"]>} shortcuts @param {number} words */
function shortcutsPart({ count, shown }, words) {
  const summary = message("make-shortcuts", { count, words });
  if (!shown.length) return html("p", { class: "quiet centred small-print" }, summary);
  return more(
    summary,
    shown.map((chain) => html("ol", { class: "chain" }, chainItems(chain))),
    count > shown.length &&
      html(
        "p",
        { class: "quiet centred" },
        message("make-more-shortcuts", { count: count - shown.length }),
      ),
  );
}
