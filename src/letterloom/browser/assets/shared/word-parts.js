// Looking a word up in the lexicon's parts, whose form solver/lexicon.js describes.

const ZERO = 35;
const ENTRY = /([^#-`]+)([#-`])/g;

/**
 * A test of a word, or with `isWhole` false, of how one starts. Only the parts that are asked
 * about are spelt out.
 * @param {string[]} parts
 */
export function listTest(parts) {
  /** @type {Map<string, string>} */
  const linesByStart = new Map();
  return (/** @type {string} */ word, isWhole = true) => {
    const start = word.slice(0, 2);
    let lines = linesByStart.get(start);
    if (lines === undefined) {
      const words = parts.filter((part) => part.startsWith(start)).flatMap(speltOut);
      linesByStart.set(start, (lines = `\n${words.join("\n")}\n`));
    }
    return lines.includes(`\n${word}${isWhole ? "\n" : ""}`);
  };
}

/** @param {string} part */
export function speltOut(part) {
  let start = "";
  return Array.from(part.matchAll(ENTRY), ([, ending, shared]) => {
    const word = start + ending;
    start = word.slice(0, shared.charCodeAt(0) - ZERO);
    return word;
  });
}
