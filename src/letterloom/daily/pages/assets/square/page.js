// Playing a Levenshtein square.

import { confirmGivingUp } from "../dialog.js";
import { animate, button, fill, html } from "../dom.js";
import * as storage from "../storage.js";
import { capitals, counted, listed } from "../text.js";
import { band } from "./band.js";
import { MISTAKES, closeness, groupOf, hintText, nextToHint, resume, standing } from "./game.js";
import { sameWords } from "./puzzle.js";
import { weave } from "./weave.js";

const TAUGHT = "taught-square";
const SWATCHES = ["🟨", "🟩", "🟦", "🟪", "🟧", "🟥"];
const PRAISE = ["Flawless", "Finely woven", "Well unpicked", "By a thread"];

export function squarePage(table) {
  const { puzzle } = table;
  const tile = (word) => button(capitals(word), () => toggle(word), { class: "tile" });
  const tiles = new Map(puzzle.layout.map((word) => [word, tile(word)]));
  const bands = html("ul", { class: "bands", "aria-label": "Groups" });
  const grid = html("div", { class: "tiles", role: "group", "aria-label": "Words", onkeydown });
  const lives = html("p", { class: "lives" });
  const hints = html("ul", { class: "hints", "aria-label": "Hints" });
  const submitButton = button("Submit", submit, { class: "primary" });
  const controls = html(
    "div",
    { class: "controls" },
    lives,
    html(
      "div",
      { class: "buttons" },
      button("Shuffle", shuffle),
      button("Deselect", deselect),
      submitButton,
    ),
    hints,
    html("div", { class: "buttons minor" }, button("Hint", hint), button("Give up", giveUp)),
  );
  const ending = html("section", { class: "ending card", "aria-label": "Result" });
  const page = table.page(
    html(
      "p",
      { class: "rules" },
      html("strong", {}, `Variant: ${puzzle.variant}. `),
      puzzle.description,
    ),
    html("div", { class: "cloth", style: { "--size": puzzle.size } }, bands, grid),
    table.message,
    controls,
    ending,
  );

  const current = () => resume(puzzle, table.saved.progress);

  /** Apply a move to the saved game, which another tab may have finished meanwhile. */
  function move(change) {
    const before = current();
    if (standing(puzzle, before).result) return render();
    const after = { ...before, ...change(before) };
    const { result } = standing(puzzle, after);
    table.save(after, result);
    render();
    if (result) ending.querySelector("h2").focus();
  }

  function toggle(word) {
    move(({ selected }) => {
      table.say("");
      if (selected.includes(word)) return { selected: selected.filter((one) => one !== word) };
      if (selected.length < puzzle.size) return { selected: [...selected, word] };
      return refuse(`You have ${puzzle.size} already. Deselect one first.`);
    });
  }

  function submit() {
    move((progress) => {
      const { selected: guess, guesses } = progress;
      if (guess.length < puzzle.size) return refuse(`Select ${puzzle.size} words first.`);
      const away = puzzle.size - closeness(puzzle, guess);
      const verdict = away === 1 ? "One away." : "Not a group.";
      if (guesses.some((earlier) => sameWords(earlier, guess))) {
        return refuse(`Already guessed, so it costs nothing. ${verdict}`);
      }
      if (away) {
        const left = MISTAKES - standing(puzzle, progress).mistakes - 1;
        for (const word of guess) animate(tiles.get(word), "shake");
        table.say(verdict, { isRefusal: true, aloud: `${counted(left, "mistake")} left.` });
      } else {
        table.say(
          `They all come from ${capitals(puzzle.groups[groupOf(puzzle, guess[0])].hidden)}.`,
        );
      }
      return { guesses: [...guesses, guess], selected: away ? guess : [] };
    });
  }

  function refuse(reason) {
    table.say(reason, { isRefusal: true });
    return {};
  }

  function shuffle() {
    table.say("", { aloud: "Shuffled." });
    const drawn = puzzle.layout.map((word) => [Math.random(), word]);
    move(() => ({ order: drawn.sort(([a], [b]) => a - b).map(([, word]) => word) }));
  }

  function deselect() {
    table.say("", { aloud: "Nothing is selected." });
    move(() => ({ selected: [] }));
  }

  function hint() {
    move((progress) => {
      const group = nextToHint(puzzle, progress);
      if (group === undefined) return refuse("There are no more hints.");
      const hints = [...progress.hints, group];
      table.say("", { aloud: hintText(puzzle, { hints }, group) });
      return { hints };
    });
  }

  async function giveUp() {
    if (!(await confirmGivingUp())) return;
    table.say("");
    move(() => ({ gaveUp: true }));
  }

  function onkeydown(event) {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -puzzle.size, ArrowDown: puzzle.size };
    if (event.key in steps) {
      const shown = [...grid.children];
      shown[shown.indexOf(event.target) + steps[event.key]]?.focus();
    } else if (event.key === "Enter" && current().selected.length === puzzle.size) {
      submit();
    } else if (event.key === "Escape") {
      deselect();
    } else {
      return;
    }
    event.preventDefault();
  }

  function render() {
    const progress = current();
    const { solved, open, mistakes, result } = standing(puzzle, progress);
    const isOpen = (word) => !result && open.includes(groupOf(puzzle, word));
    renderTiles(progress.order.filter(isOpen), progress.selected);
    renderBands(solved, open, Boolean(result));
    const left = Math.max(0, MISTAKES - mistakes);
    const pips = html("span", { "aria-hidden": "true" }, "●".repeat(left).padEnd(MISTAKES, "○"));
    fill(lives, `${counted(left, "mistake")} left `, pips);
    const texts = open.map((group) => hintText(puzzle, progress, group)).filter(Boolean);
    fill(
      hints,
      texts.map((text) => html("li", {}, text)),
    );
    submitButton.classList.toggle("primary", progress.selected.length === puzzle.size);
    controls.hidden = Boolean(result);
    ending.hidden = !result;
    fill(ending, result && finale(progress, result));
  }

  function renderTiles(words, selected) {
    const wanted = words.map((word) => tiles.get(word));
    const hadFocus = grid.contains(document.activeElement);
    // Putting back a tile that is already in place would take the focus off it.
    if (wanted.length !== grid.children.length || wanted.some((t, i) => grid.children[i] !== t)) {
      fill(grid, wanted);
      if (hadFocus) wanted[0]?.focus();
    }
    for (const word of words) tiles.get(word).ariaPressed = selected.includes(word);
  }

  function renderBands(solved, open, isOver) {
    const before = bands.children.length;
    const shown = isOver ? [...solved, ...open] : solved;
    const options = (group) => ({ isMissed: open.includes(group), showsLenders: isOver });
    fill(
      bands,
      shown.map((group) => band(puzzle, group, options(group))),
    );
    for (const added of [...bands.children].slice(before)) added.classList.add("arriving");
  }

  function finale({ guesses }, { won, score, hints }) {
    const tally = [counted(score, "mistake"), hints && counted(hints, "hint")].filter(Boolean);
    const line = `${won ? "Solved" : "Not solved"}, with ${listed(tally)}.`;
    const rows = guesses.map((guess) => guess.map((w) => SWATCHES[groupOf(puzzle, w)]).join(""));
    return table.ending({
      headline: won ? PRAISE[score] : "Not this time",
      summary: [line, ...rows].join("\n"),
      body: [html("p", {}, line), weave(puzzle)],
    });
  }

  page.addEventListener("shown", async () => {
    if (storage.read(TAUGHT)) return;
    await table.showHelp();
    storage.write(TAUGHT, "1");
  });
  storage.onChange(render, table.signal);
  render();
  return page;
}
