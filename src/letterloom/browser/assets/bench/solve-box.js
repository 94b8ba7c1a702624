// Help with a box: hints first, and answers only on request.

import { chainItems, measure, picture } from "../games/box/answer.js";
import { readBox } from "../games/box/puzzle.js";
import { Problem } from "../shared/checks.js";
import { button, fill, html } from "../shared/dom.js";
import { capitals, listed, normalize } from "../shared/text.js";
import { ask } from "../../studio/api.js";
import { Bench } from "./bench.js";
import { BoxSource } from "./box-source.js";
import { boxOutputs, lengthField, shapeField } from "../../studio/boxes.js";
import { action, fileField, menu, more, row, textField, tick, wordsIn } from "./forms.js";

const ORDERS = {
  familiar: {
    name: "Most familiar",
    rule: "fewest words, then familiar ones, then fewest letters",
  },
  words: { name: "Fewest words", rule: "fewest words, then fewest letters" },
  letters: { name: "Fewest letters", rule: "fewest letters, then fewest words" },
};
const ANSWERS = 8;

export function solveBox() {
  let hinted = { question: null, count: 0 };
  const listNote = html("p", { class: "quiet small-print minor" });
  const orders = Object.entries(ORDERS).map(([value, { name }]) => [value, name]);
  const bench = new Bench(
    "solve",
    respond,
    textField("Letters, side by side", "board", { placeholder: "AIE-RTK-MUL-BOH", required: true }),
    fileField("Or a puzzle file, NYT’s JSON or its saved page", (name, read) =>
      bench.runAfter(async () => source.load(name, await read()), "draw"),
    ),
    listNote,
    textField("Words played", "played"),
    textField("Words that were refused", "ban"),
    more(
      "More options",
      row(menu("Order of answers", "best", orders), textField("Words to allow", "allow")),
      row(shapeField("As written"), lengthField()),
      tick("Repeats: each copy of a letter is a spot", "repeats"),
      tick("Joined: a letter written twice is one spot", "joined"),
    ),
    html(
      "div",
      { class: "buttons" },
      action("Hint", "hint", true),
      action("Check", "check"),
      action("Show answers", "answers"),
    ),
  );
  const source = new BoxSource(bench, listNote);

  async function respond(values, wanted) {
    const { file, warnings } = await source.read(values);
    const wordsOf = (name) => wordsIn(normalize(values[name]));
    const position = {
      puzzle: file,
      played: wordsOf("played"),
      ban: wordsOf("ban"),
      allow: wordsOf("allow"),
    };
    if (wanted === "hint" || wanted === "answers") warnings.push(...(await doubtsAbout(position)));
    const outcome = await { draw, check, hint, answers }[wanted](position, values.best);
    const notices = warnings.map((warning) => html("p", { class: "notice" }, warning));
    return { ...outcome, content: [notices, outcome.content] };
  }

  function draw({ puzzle }) {
    return {
      summary: `Loaded ${puzzle.board}.`,
      content: [picture(readBox(puzzle), []), sharing(puzzle, puzzle.solution ?? [])],
    };
  }

  async function check(position) {
    const { message, fault } = await ask("box/check", position);
    return { summary: message, kind: fault ? "refusal" : "", content: drawn(position) };
  }

  async function hint(position, best) {
    const question = JSON.stringify([position, best]);
    const { hints } = await ask("box/hints", { ...position, best });
    if (!hints.length) throw new Problem(noWay(position));
    // The last hint is the answer, which has a button of its own.
    const steps = hints.length > 1 ? hints.slice(0, -1) : hints;
    const count = Math.min(steps.length, question === hinted.question ? hinted.count + 1 : 1);
    hinted = { question, count };
    const earlier = steps.slice(0, count - 1).map(({ text }) => html("li", {}, text));
    return {
      summary: `Hint ${count} of ${steps.length}: ${steps[count - 1].text}`,
      content: [
        earlier.length && html("ol", { class: "quiet centred" }, earlier.reverse()),
        drawn(position),
      ],
    };
  }

  async function answers(position, best) {
    const { puzzle, played } = position;
    const search = { ...position, best, top: ANSWERS };
    const { solutions, proven, unreachable } = await ask("box/solve", search);
    if (!solutions.length) {
      const why = unreachable && ` No word can use ${listed([...capitals(unreachable)])}.`;
      throw new Problem(proven ? noWay(position) + why : "No solution was found in time.");
    }
    const [figure, files] = [html("div"), html("div")];
    const items = solutions.map(({ words }) => answerItem(words, played.length, choose));

    function choose(words) {
      const wasOpen = files.firstChild?.open;
      fill(figure, picture(readBox(puzzle), words.map(normalize)));
      fill(files, sharing(puzzle, words)).firstChild.open = wasOpen;
      for (const [place, item] of items.entries()) {
        item.querySelector(".draw").setAttribute("aria-pressed", solutions[place].words === words);
      }
    }

    const [{ words: first }] = solutions;
    choose(first);
    return {
      summary: `${ORDERS[best].name}${proven ? "" : " of those found in time"}: ${measure(first)}.`,
      content: [
        figure,
        html("p", { class: "quiet small-print" }, `In order of ${ORDERS[best].rule}.`),
        html("ol", { class: "solutions" }, items),
        files,
      ],
    };
  }

  /** A puzzle that came with its setter's answer keeps it. Any other gets the `chain`. */
  function sharing(puzzle, chain) {
    const solution = puzzle.solution ?? chain;
    const whose = puzzle.solution ? "keeps its setter’s answer" : "gets the answer that is drawn";
    return more(
      "Share or download",
      solution.length && html("p", { class: "quiet small-print" }, `The puzzle ${whose}.`),
      boxOutputs(bench, { ...puzzle, solution }, chain),
    );
  }

  function answerItem(words, played, choose) {
    const chain = chainItems(words);
    for (const [place, word] of [...words.entries()].slice(played)) {
      const label = `Strike out ${capitals(word)}`;
      chain[place].append(button("×", () => strike(word), { "aria-label": label, title: label }));
    }
    const draw = button(measure(words), () => choose(words), { class: "draw", "data-focus": true });
    return html("li", {}, html("ol", { class: "chain" }, chain), draw);
  }

  function strike(word) {
    bench.set({ ban: [...wordsIn(bench.values.ban), word].join(" ") });
    bench.run("answers");
  }

  return bench;
}

/** The solver takes played words on trust, since another game's list may have them. */
async function doubtsAbout(position) {
  const { played, ban, allow } = position;
  const refused = played.find((word) => ban.includes(word));
  if (refused) {
    throw new Problem(`${capitals(refused)} is both played and refused; take it out of one field`);
  }
  const unknown = [];
  while (unknown.length < played.length) {
    const question = { ...position, allow: [...allow, ...unknown], time_limit: 0.01 };
    const { fault } = await ask("box/check", question);
    if (fault?.rule !== "not-a-word") break;
    unknown.push(played[fault.word]);
  }
  const doubt = (word) =>
    `${capitals(word)} is not in the word list. If it is a slip, mend it: what follows builds on it.`;
  return unknown.map(doubt);
}

const drawn = ({ puzzle, played }) => picture(readBox(puzzle), played);

const noWay = ({ played }) =>
  played.length ? "There is no way to finish from those words." : "This box has no solution.";
