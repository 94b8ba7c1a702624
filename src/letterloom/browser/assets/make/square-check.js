// A setter's own groups, checked as they are typed.

import { more, textArea } from "../forms/fields.js";
import { FormPage } from "../forms/form-page.js";
import { readSquare, sameWords } from "../games/square/puzzle.js";
import { spells } from "../games/square/secret.js";
import { variantOf } from "../games/square/variants.js";
import { askMaker } from "../maker/ask.js";
import { CLUE_RULES, strictestRules } from "../maker/square/rules.js";
import { message } from "../shared/messages.js";
import { outputs } from "./outputs.js";
import { answerOf, headline, remarks, ruleMenu, ruleNamed } from "./square-parts.js";

/** @import { Report } from "../maker/square/check.js" */

/** @param {Server | null} server */
export function checkTab(server) {
  /** @type {FormPage<{ text: string, rule: string }>} */
  const formPage = new FormPage(
    "check",
    check,
    textArea(message("check-groups"), "text", {
      rows: 6,
      placeholder: message("check-groups-placeholder"),
      autocapitalize: "off",
    }),
    ruleMenu(CLUE_RULES),
  );
  formPage.liveField = "text";

  /** @param {{ text: string, rule: string }} values */
  async function check({ text, rule }) {
    if (!text.trim()) return {};
    const checked = await askMaker("checkSquares", { text, rule: ruleNamed(rule) });
    const reports = checked.map((one) => ({
      ...one,
      document: one.document && asOpened(one.document),
    }));
    const documents = reports.flatMap(({ document }) => document ?? []);
    const isFit = documents.length === reports.length;
    const [first, ...others] = reports;
    const summary = others.length
      ? message("check-set", { fit: documents.length, count: reports.length })
      : first.document
        ? message("check-fair", { headline: headline(first.document) })
        : message("check-not-ready");
    return {
      summary,
      kind: isFit ? "" : "refusal",
      content: [
        others.length ? reports.map(oneOfSeveral) : findings(first),
        isFit && outputs(formPage, documents, server),
      ],
    };
  }

  /**
   * A file that was opened keeps its layout and its byline until a clue is changed, and its secret
   * while the clues spell it.
   * @param {SquareDocument} document
   */
  function asOpened(document) {
    const { secret, ...opened } = formPage.recall("opened") ?? { layout: [] };
    const kept = secret && spells(document.groups, secret) ? { ...document, secret } : document;
    return sameWords(opened.layout, document.layout) ? { ...kept, ...opened } : kept;
  }

  /**
   * The menu is set only for a rule that is looser than the clues need.
   * @param {Unchecked} file
   */
  function open(file) {
    const { groups, rules, layout, byline, secret } = readSquare(file);
    const text = groups.map(({ hidden, clues }) => `${hidden}: ${clues.join(" ")}`).join("\n");
    const [own, needed] = [rules, strictestRules(groups) ?? rules].map((one) => variantOf(one).id);
    formPage.remember("opened", { layout, byline, secret });
    formPage.run("check", { text, rule: own === needed ? "" : own });
  }

  return Object.assign(formPage, { open });
}

/** @param {Report} report */
const findings = ({ faults, notes, document }) => [
  remarks(faults, "notice"),
  document && answerOf(document),
  remarks(notes),
];

/** @param {Report} report @param {number} place */
function oneOfSeveral(report, place) {
  const part = more(message("check-numbered", { number: place + 1 }), findings(report));
  part.open = !report.document;
  return part;
}
