// Help with a box: hints first, and answers only on request.

import { chainItems, measure } from "../assets/games/box/answer.js";
import { readBox } from "../assets/games/box/puzzle.js";
import { Problem } from "../assets/shared/checks.js";
import { button, fill, html } from "../assets/shared/dom.js";
import { capitals, counted, listed, normalize } from "../assets/shared/text.js";
import { Outlet, ask } from "./api.js";
import { boxOutputs, lengthField, picture, shapeField } from "./boxes.js";
import { action, fileField, form, menu, more, row, textField, tick } from "./forms.js";
import { valuesOf, wordsIn } from "./forms.js";

const ORDERS = [
  ["familiar", "Familiar words"],
  ["words", "Fewest words"],
  ["letters", "Fewest letters"],
];
const ANSWERS = 8;

export function solveBox() {
  const outlet = new Outlet();
  let loaded = null; // a file's puzzle stands until other letters are typed
  let hinted = { question: null, count: 0 };

  const fields = form(
    (values, wanted) => outlet.show(() => respond(values, wanted)),
    textField("Letters, side by side", "board", { placeholder: "AIE-RTK-MUL-BOH", required: true }),
    fileField("Or a puzzle file, NYT’s JSON or its saved page", load),
    textField("Words played", "played"),
    textField("Words that were refused", "ban"),
    more(
      "More options",
      row(menu("Best means", "best", ORDERS), textField("Words to allow", "allow")),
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

  function load(read) {
    outlet.show(async () => {
      loaded = (await ask("box/read", { puzzle: await read() })).puzzle;
      fields.elements.board.value = loaded.board;
      const own =
        loaded.dictionary && `, with its own ${counted(loaded.dictionary.length, "word")}`;
      return {
        summary: `Loaded ${loaded.board}${own ?? ""}.`,
        content: picture(readBox(loaded), []),
      };
    });
  }

  async function fileFor({ board, shape, repeats, joined, min_length }) {
    if (loaded?.board === board) return loaded;
    const options = { repeats: Boolean(repeats), joined: Boolean(joined), shape: shape || null };
    return (await ask("box/read", { board, ...options, min_length: Number(min_length) })).puzzle;
  }

  async function respond(values, wanted) {
    const file = await fileFor(values);
    const [played, ban, allow] = [values.played, values.ban, values.allow].map(wordsIn);
    const position = { puzzle: file, played, ban, allow };
    if (wanted === "answers") return answers(file, { ...position, best: values.best });
    const drawn = picture(readBox(file), played.map(normalize));
    if (wanted === "hint") return hint({ ...position, best: values.best }, drawn);
    const { message, fault } = await ask("box/check", position);
    return { summary: message, kind: fault ? "refusal" : "", content: drawn };
  }

  async function hint(search, drawn) {
    const question = JSON.stringify(search);
    const { hints } = await ask("box/hints", search);
    if (!hints.length) throw new Problem(noWay(search));
    // The last hint is the answer, which has a button of its own.
    const steps = hints.length > 1 ? hints.slice(0, -1) : hints;
    const count = Math.min(steps.length, question === hinted.question ? hinted.count + 1 : 1);
    hinted = { question, count };
    const earlier = steps.slice(0, count - 1).map(({ text }) => html("li", {}, text));
    return {
      summary: `Hint ${count} of ${steps.length}: ${steps[count - 1].text}`,
      content: [earlier.length && html("ol", { class: "quiet centred" }, earlier.reverse()), drawn],
    };
  }

  async function answers(file, search) {
    const { solutions, proven, unreachable } = await ask("box/solve", { ...search, top: ANSWERS });
    if (!solutions.length) {
      const why = unreachable && ` No word can use ${listed([...capitals(unreachable)])}.`;
      throw new Problem(proven ? noWay(search) + why : "No solution was found in time.");
    }
    const [figure, files] = [html("div"), html("div")];
    const items = solutions.map(({ words }) => answerItem(words, search.played.length, choose));

    function choose(words) {
      fill(figure, picture(readBox(file), words.map(normalize)));
      fill(files, more("Share or download", boxOutputs({ ...file, solution: words }, words)));
      for (const [place, item] of items.entries()) {
        item.querySelector(".draw").ariaPressed = solutions[place].words === words;
      }
    }

    choose(solutions[0].words);
    return {
      summary: `${proven ? "The best" : "The best found in time"}: ${measure(solutions[0].words)}.`,
      content: [figure, html("ol", { class: "solutions" }, items), files],
    };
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
    fields.elements.ban.value = [...wordsIn(fields.elements.ban.value), word].join(" ");
    outlet.show(() => respond(valuesOf(fields), "answers"));
  }

  return [fields, outlet.element];
}

const noWay = ({ played }) =>
  played.length ? "There is no way to finish from those words." : "This box has no solution.";
