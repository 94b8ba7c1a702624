// A square's rules in a player's words. They are worded here, not read from the puzzle, so that
// days and links from earlier releases get them too. `Rules.describe` in Python says the same.

const ONE_CHANGE = "Each word is a hidden word with one letter changed";
const DOUBLE = "but one word in a group may have two changed";

// Each has two examples, in case one would give away a word of the board.
const VARIANTS = {
  everyPosition: {
    name: "Every position",
    rule: `${ONE_CHANGE}, and a group changes each position once.`,
    examples: ["cart dart curt cast card", "mine line mane mile mind"],
    lesson: "One changes the first letter, one the second, one the third and one the last.",
  },
  anyPosition: {
    name: "Any position",
    rule: `${ONE_CHANGE}, and a group may change a position more than once.`,
    examples: ["cart dart part cast card", "mine line pine mile mind"],
    lesson: "Two of them change the first letter, and none the second.",
  },
  doubles: {
    name: "Double changes",
    rule: `${ONE_CHANGE}, ${DOUBLE}.`,
    examples: ["cart dart part card cost", "mine line pine mind male"],
    lesson: "Two of them change the same position, and the last changes two letters.",
  },
  swaps: {
    name: "Swaps",
    rule: `${ONE_CHANGE} or two letters swapped.`,
    examples: ["salt halt malt silt slat", "form norm dorm fork from"],
    lesson: "Two of them change the same position, and the last swaps two letters.",
  },
  swapsAndDoubles: {
    name: "Swaps and double changes",
    rule: `${ONE_CHANGE} or two swapped, ${DOUBLE}.`,
    examples: ["salt halt malt slat sole", "form norm dorm from fire"],
    lesson: "Two change the same position, the third swaps two letters, and the last changes two.",
  },
};

/** How clues may differ from their hidden word: all that a player needs to solve the board. */
export function variantOf({ any_index, two_changes, transpose }) {
  if (transpose) return two_changes ? VARIANTS.swapsAndDoubles : VARIANTS.swaps;
  if (two_changes) return VARIANTS.doubles;
  return any_index ? VARIANTS.anyPosition : VARIANTS.everyPosition;
}

/** What else is true of the board, which a keen player can use. */
export function tips({ size, shared_letters, unbalanced }) {
  const source = "a new letter is one that another hidden word has in that position.";
  const where = unbalanced
    ? `In at least ${size - unbalanced} of the ${size} positions`
    : "Everywhere";
  return [
    `${shared_letters ? "Hidden words may" : "No two hidden words"} have the same letter in the same position.`,
    ...((unbalanced ?? 0) < size ? [`${where}, ${source}`] : []),
  ];
}
