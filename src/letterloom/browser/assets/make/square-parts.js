// What the two square tabs share.

import { menu } from "../forms/fields.js";
import { band } from "../games/square/band.js";
import { secretRow } from "../games/square/secret.js";
import { variantOf } from "../games/square/variants.js";
import { CLUE_RULES, givesAway } from "../maker/square/rules.js";
import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { difficultyName } from "../shared/text.js";

/** @param {Omit<SquareRules, "size">} rule */
const variantWith = (rule) => variantOf({ ...rule, size: 4 });

/** @param {Omit<SquareRules, "size">[]} rules */
export const ruleMenu = (rules) =>
  menu(message("make-square-rule"), "rule", [
    ["", message("make-square-strictest")],
    ...rules.map(variantWith).map(({ id, name }) => /** @type {const} */ ([id, name])),
  ]);

/** @param {string} id As the menu has it. */
export const ruleNamed = (id) => CLUE_RULES.find((rule) => variantWith(rule).id === id);

/** @param {SquareDocument} document */
export const headline = ({ groups, rules, difficulty = "" }) =>
  message("make-square-headline", {
    size: groups.length,
    difficulty: difficultyName(difficulty),
    rule: variantOf(rules).name,
  });

/**
 * A square's answer, and the rule that its players are told.
 * @param {SquareDocument} document
 */
export const answerOf = ({ groups, rules, difficulty, secret }) => [
  secret && secretRow({ groups, secret }, [...groups.keys()]),
  html(
    "div",
    { class: "cloth", style: { "--size": groups.length } },
    html(
      "ul",
      { class: "bands" },
      groups.map((_, group) => band({ groups }, group, { showsLenders: true })),
    ),
  ),
  html("p", { class: "quiet" }, variantOf(rules).rule),
  difficulty !== "easy" && givesAway(groups) && remarks([message("make-square-spoilt")], "notice"),
];

/** @param {string[]} sentences */
export const remarks = (sentences, kind = "") =>
  sentences.length &&
  html(
    "ul",
    { class: `remarks ${kind}` },
    sentences.map((sentence) => html("li", {}, sentence)),
  );
