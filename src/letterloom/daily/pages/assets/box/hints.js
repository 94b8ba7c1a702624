// Hints that give the stored solution away one step at a time, and never quite all of it.

import { capitals, counted } from "../text.js";

export function hintsFor(solution) {
  if (!solution.length) return [];
  const words = solution.map((word) => [...capitals(word)]);
  const outline = words.map((word) => `${word[0]}-${word.at(-1)}(${word.length})`).join(", ");
  const opened = (word, shown) =>
    word
      .map((letter, place) => (place < shown || place === word.length - 1 ? letter : "·"))
      .join("");
  const partly = (whole, share) =>
    words
      .map((word, number) => opened(word, number < whole ? word.length : word.length * share))
      .join(" – ");
  const steps = [
    `It can be done in ${counted(words.length, "word")}.`,
    `First and last letters, and lengths: ${outline}`,
    ...[0.25, 0.5].map((share) => partly(0, share)),
    ...words.slice(1).map((_, number) => partly(number + 1, 0.5)),
  ];
  return [...new Set(steps)];
}
