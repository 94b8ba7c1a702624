// Playing a box.

import { Problem } from "../checks.js";
import { confirmGivingUp } from "../dialog.js";
import { animate, button, fill, html } from "../dom.js";
import { loadFullList } from "../site.js";
import { onChange } from "../storage.js";
import { capitals, counted, normalize, sentence } from "../text.js";
import { chainItems, showDayBefore } from "./answer.js";
import { Board } from "./board.js";
import { boxEnding } from "./ending.js";
import { Game } from "./game.js";
import { watchGestures } from "./gestures.js";
import { hintsFor } from "./hints.js";
import { follow, route } from "./rules.js";

export function boxPage(table) {
  const { puzzle, signal } = table;
  const game = new Game(puzzle.box);
  const board = new Board(puzzle, { isPlayable: true });
  const allHints = hintsFor(puzzle.solution);
  let isInFullList = puzzle.needsFullList ? null : () => false;
  let tapped; // which copy of a repeated letter the player chose last

  const input = html("input", {
    "aria-label": "Your word",
    placeholder: "Type, tap or drag",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "enter",
    maxlength: 64,
    // An accent that is still being composed is not yet a letter.
    oninput: (event) => (event.isComposing && !/^\p{L}*$/u.test(input.value)) || edit(input.value),
    oncompositionend: () => edit(input.value),
  });
  const entry = html("form", { class: "entry", onsubmit }, input);
  const chain = html("ol", { class: "chain", "aria-label": "Your words" });
  const score = html("p", { class: "score quiet" });
  const hint = html("p", { class: "hints" });
  const hasYesterday = table.day && table.day > table.site.first;
  const controls = html(
    "div",
    { class: "controls" },
    html(
      "div",
      { class: "buttons" },
      button("Restart", restart),
      button("Delete", erase),
      button("Enter", submit, { class: "primary" }),
    ),
    hint,
    html(
      "div",
      { class: "buttons minor" },
      button("Hint", showHint),
      button("Give up", giveUp),
      hasYesterday && button("Yesterday", () => showDayBefore(table.day).catch(complain)),
    ),
  );
  const ending = html("section", { class: "ending card", "aria-label": "Result" });
  const writing = html("div", { class: "writing" }, entry, chain, score, table.message);
  const page = table.page(writing, board.element, controls, ending);

  const current = () => game.resume(table.saved.progress);
  const isOver = (progress) => progress.gaveUp || game.isSolved(progress);

  function commit(progress) {
    const { chain, hints, gaveUp, peeked } = progress;
    // Once the answer has been seen, a replay cannot improve the result.
    const counts = gaveUp || (game.isSolved(progress) && !peeked);
    table.save(progress, counts ? { won: !gaveUp, score: chain.length, hints } : null);
    render();
    if (isOver(progress)) ending.querySelector("h2").focus();
  }

  /** Apply a move to the saved game, which another tab may have finished meanwhile. */
  function move(change) {
    const before = current();
    if (isOver(before)) return render();
    const { refusal, ...changes } = change(before);
    if (refusal) refuse(`${sentence(refusal)}.`);
    commit({ ...before, ...changes });
  }

  function refuse(reason) {
    table.say(reason, { isRefusal: true });
    animate(input, "shake");
  }

  function complain(error) {
    if (!(error instanceof Problem)) throw error;
    refuse(error.message);
  }

  function edit(text) {
    table.say("");
    move((progress) => game.edit(progress, normalize(text).replace(/\s/g, "")));
  }

  function choose(spot) {
    tapped = spot;
    const draft = current().draft + puzzle.box.letters[spot];
    edit(draft);
    if (current().draft === draft) table.say("", { aloud: capitals(draft) });
  }

  function erase() {
    edit([...current().draft].slice(0, -1).join(""));
    table.say("", { aloud: capitals(current().draft) || "Empty." });
  }

  function onsubmit(event) {
    event.preventDefault();
    submit();
  }

  async function submit() {
    const { draft } = current();
    if (!draft) return refuse("Type or tap a word first.");
    if (!isInFullList && !puzzle.ownWords.has(draft)) {
      table.say("Fetching the word list…");
      await fetchList().catch(complain);
      if (!isInFullList || signal.aborted) return;
      table.say("");
      if (current().draft !== draft) return;
    }
    move((progress) => {
      const changes = game.submit(progress, (w) => puzzle.ownWords.has(w) || isInFullList(w));
      if (changes.chain) table.say("", { aloud: summarize({ ...progress, ...changes }) });
      return changes;
    });
  }

  async function fetchList() {
    isInFullList = await loadFullList();
  }

  function summarize(progress) {
    const visited = route(game.tracing(progress));
    const left = puzzle.box.letters.filter((_, spot) => !visited.includes(spot)).map(capitals);
    const next = `Start with ${capitals(progress.draft)}. Unused: ${left.join(" ")}.`;
    return `${capitals(progress.chain.at(-1))} played. ${left.length ? next : ""}`;
  }

  function restart() {
    table.say("", { aloud: "Restarted." });
    commit({ ...current(), chain: [], draft: "", gaveUp: false });
    focusInput();
  }

  function showHint() {
    move(({ hints }) => {
      if (hints >= allHints.length) return { refusal: "there are no more hints" };
      table.say("", { aloud: allHints[hints] });
      return { hints: hints + 1 };
    });
  }

  async function giveUp() {
    if (!(await confirmGivingUp())) return;
    table.say("");
    move(() => ({ gaveUp: true, peeked: true }));
  }

  const peek = () => commit({ ...current(), peeked: true });

  function render() {
    const progress = current();
    const over = isOver(progress);
    const shown = progress.gaveUp ? puzzle.solution : progress.chain;
    const traced = progress.gaveUp ? follow(puzzle.box, shown) : game.tracing(progress);
    board.show(route(traced, over ? undefined : tapped), shown, { isOver: over });
    // Writing to the field would break into a phone keyboard's composition, so only do it to mend.
    if (normalize(input.value) !== progress.draft) input.value = capitals(progress.draft);
    fill(chain, !progress.gaveUp && chainItems(progress.chain));
    const goal = puzzle.par ? `Par ${puzzle.par}` : "Use every letter";
    fill(score, [goal, counted(progress.chain.length, "word") + " so far"].join(" · "));
    fill(hint, allHints[Math.min(progress.hints, allHints.length) - 1]);
    entry.hidden = score.hidden = controls.hidden = over;
    ending.hidden = !over;
    fill(ending, over && boxEnding(table, progress, { peek, restart }));
  }

  /** On a phone that would bring up a keyboard that nobody asked for. */
  function focusInput() {
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  /** Typing works wherever the focus is. */
  function onkeydown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || entry.hidden || document.querySelector("dialog")) return;
    if (/^(\p{L}|Backspace|Dead)$/u.test(event.key) && event.target !== input) {
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
    } else if (event.key === "Enter" && !event.target.closest("a, button, input")) {
      submit();
    }
  }

  watchGestures(board, choose);
  board.element.addEventListener("pointerup", focusInput);
  document.addEventListener("keydown", onkeydown, { signal });
  onChange(render, signal);
  if (!isInFullList) fetchList().catch(() => {}); // a word that needs it tries again, and says why
  render();
  return page;
}
