// A square around a word or a name, one for each word of a list, or just any square.

import { action, difficultyMenu, menu, more, row, textArea, tick } from "../forms/fields.js";
import { FormPage } from "../forms/form-page.js";
import { askMaker } from "../maker/ask.js";
import { CLUE_RULES, SIZES, keyOf } from "../maker/square/rules.js";
import { button, html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals } from "../shared/text.js";
import { greetingIn, listIn, looksLikeList } from "./entries.js";
import { outputs } from "./outputs.js";
import { answerOf, headline, remarks, ruleMenu, ruleNamed } from "./square-parts.js";

/**
 * @import { Order } from "../maker/square/around.js"
 * @typedef {Record<"word" | "rule" | "size" | "role" | "difficulty", string> & {
 *   children: boolean,
 * }} SquareValues
 */

const REMEMBERED = 30; // squares that "Another" does not go back to
const USUAL_SIZE = 4;

/** @param {SquareDocument} document */
const hiddenIn = ({ groups }) => keyOf(groups.map(({ hidden }) => hidden));

const uncheckedNotice = async () =>
  (await askMaker("about")).isUnchecked && remarks([message("make-unchecked")], "notice");

/** @param {Server | null} server */
export function squareTab(server) {
  /** @type {FormPage<SquareValues>} */
  const formPage = new FormPage(
    "square",
    make,
    textArea(message("make-square-word"), "word", {
      rows: 2,
      placeholder: message("make-square-word-placeholder"),
    }),
    tick(message("make-children"), "children"),
    more(
      message("form-more"),
      row(
        ruleMenu(CLUE_RULES.filter((rule) => Object.keys(rule).length <= 1)),
        menu(message("make-square-size"), "size", [
          ["", message("make-square-any-size")],
          ...SIZES.map((size) => /** @type {const} */ ([size, `${size} × ${size}`])),
        ]),
      ),
      row(
        menu(
          message("make-square-role"),
          "role",
          ["", "hidden", "clue", "secret"].map((role) => [
            role,
            message("make-square-role-option", { role }),
          ]),
        ),
        difficultyMenu(),
      ),
    ),
    html("div", { class: "buttons" }, action(message("make-square-go"), "make", true)),
  );

  /** @param {SquareValues & { freshSeed: number }} values */
  async function make({ word, rule, size, role, difficulty, children, freshSeed: seed }) {
    const words = greetingIn(word);
    /** @type {string[]} */
    const avoid = formPage.recall("passed") ?? [];
    const order = {
      rule: ruleNamed(rule),
      size: Number(size),
      role,
      difficulty,
      children,
      seed,
      avoid,
    };
    // "Well done, Sam" is a phrase, and "Ann, Ben, Sam" a list.
    const isShort = [...words.join("")].length <= (order.size || USUAL_SIZE) ** 2;
    const isPhrase = role === "secret" || (!role && isShort && !/[,;].*[,;]|\n/.test(word.trim()));
    if (looksLikeList(word) || (words.length > 1 && !isPhrase)) return makeSet(word, order);
    if (words.length) return makeAround(words, order);
    const rules = { ...order.rule, size: order.size || USUAL_SIZE };
    const document = await askMaker("dealSquare", { ...order, rules });
    return show(document);
  }

  /** @param {string[]} words @param {Omit<Order, "word">} order */
  async function makeAround(words, order) {
    const word = words.join(" ");
    const { document, refusal, instead } = await askMaker("squareAround", { ...order, word });
    /** @param {string} label @param {Record<string, unknown>} change */
    const offer = (label, change) => button(label, () => formPage.run("make", change));
    const list = words.map((one, place) => `${place + 1}. ${one}`).join("\n");
    const each = words.length > 1 && offer(message("make-square-each"), { word: list });
    if (document) return show(document, await uncheckedNotice(), each);
    const offers = [instead && offer(message("make-square-instead"), instead), each];
    return {
      summary: refusal,
      kind: "refusal",
      content: html("div", { class: "buttons" }, offers),
    };
  }

  /** @param {string} text @param {Omit<Order, "word">} order */
  async function makeSet(text, order) {
    const asked = formPage.recall("question");
    const { words, refusals, understood } = await listIn(text, (word) =>
      formPage.run("make", { word }),
    );
    const count = words.length + refusals.length;
    /** @type {{ word: string, document: SquareDocument }[]} */
    const made = [];
    for (const [place, word] of words.entries()) {
      if (formPage.recall("question") !== asked) return {}; // edited meanwhile
      const avoid = made.map(({ document }) => hiddenIn(document));
      const own = { ...order, word, avoid, seed: order.seed + place };
      const { document, refusal = "" } = await askMaker("squareAround", own);
      if (document) made.push({ word, document });
      else refusals.push(refusal);
    }
    const documents = made.map(({ document }) => document);
    return {
      summary: message("make-square-set", { made: made.length, count }),
      kind: made.length ? "" : "refusal",
      content: [
        understood,
        remarks(refusals, "notice"),
        made.length && (await uncheckedNotice()),
        made.length && outputs(formPage, documents, server, words),
        made.map(({ word, document }) =>
          more(`${capitals(word)} · ${headline(document)}`, answerOf(document)),
        ),
      ],
    };
  }

  /**
   * @param {SquareDocument} document @param {Element | Absent} [notice]
   * @param {Element | Absent} [offer]
   */
  function show(document, notice, offer) {
    function another() {
      const passed = [...(formPage.recall("passed") ?? []), hiddenIn(document)];
      formPage.remember("passed", passed.slice(-REMEMBERED));
      formPage.run("make");
    }
    return {
      summary: headline(document),
      content: [
        answerOf(document),
        notice,
        html(
          "div",
          { class: "buttons" },
          button(message("make-square-another"), another, { "data-focus": "" }),
          offer,
        ),
        outputs(formPage, [document], server),
      ],
    };
  }

  return formPage;
}
