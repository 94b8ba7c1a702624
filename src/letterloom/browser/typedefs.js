// The types that several modules share. This is no module, so they need no import.

/** @typedef {any} Unchecked Data from a link, a file or storage, before its shape is checked. */

// Messages

/**
 * @typedef {Record<string, Pattern>} Catalogue
 * @typedef {object} Choice
 * @property {string} select
 * @property {"ordinal"} [type]
 * @property {string} [locale] That of the ordinal, if it is not the page's.
 * @property {[key: string, pattern: Pattern][]} cases
 * @property {number} default
 */

// Elements

/**
 * @typedef {false | 0 | "" | null | undefined} Absent
 * @typedef {GlobalEventHandlersEventMap} Events
 * @typedef {{ [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => unknown }} Listeners
 * @typedef {Listeners & Record<string, unknown>} Attributes
 */

// The site and its games

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {string} first
 * @property {string} last
 * @property {string[]} [games] Both, if it is absent.
 * @property {string} [both_until] The last day of a game that the site has dropped.
 * @property {boolean} [has_api]
 * @property {FoldingRule} [folding]
 *
 * @typedef {object} FoldingRule
 * @property {string} language That of the site's list.
 * @property {boolean} is_folded
 * @property {string[]} usually_folded
 * @property {Record<string, string>} own_letters
 * @property {Record<string, Record<string, string>>} ligatures
 *
 * @typedef {object} Puzzle
 * @property {string} identity Changes whenever saved progress would no longer fit.
 * @property {string} [title]
 * @property {string} [message] For whoever finishes it.
 * @property {string} [byline]
 * @property {string} [difficulty]
 * @property {Best} [shortest] Of a box.
 *
 * @typedef {{ gaveUp: boolean, peeked?: boolean }} Progress
 * @typedef {{ won: boolean, score: number, hints: number }} Result
 * @typedef {"new" | "started" | "won" | "lost" | "seen"} Status
 *
 * @typedef {object} Account A finished game, in words.
 * @property {string} headline
 * @property {string} line What happened.
 * @property {string} [remark] How that compares with the best.
 * @property {string | Absent} [goal]
 * @property {string[]} rows The colours to share.
 *
 * @typedef {Partial<Result> & { won: boolean, letters?: number }} Mark A result in a challenge.
 *
 * @typedef {object} Occasion What practice, a challenge or embedding changes about a game.
 * @property {string} [label] Stands under the title, in the date's place.
 * @property {string} [greeting] Opens the game, until its first move.
 * @property {(view: import("./assets/games/game-view.js").GameView<Puzzle, Progress, Referee<Progress>>) => Child} [verdict]
 * @property {boolean} [isEmbedded] The game must not take the focus from the page around it.
 * @property {string} [next] In practice, the address of the game after this one.
 * @property {() => Child} [onward] Takes the place of the link to a practice game.
 * @property {(result: Result) => void} [onResult]
 */

/**
 * @template {Progress} G
 * @typedef {{
 *   resume(saved: Unchecked): G,
 *   resultOf(progress: G): Result | null,
 *   improves(progress: G, held: { result: Result, progress: G | null }): boolean,
 * }} Referee
 */

/**
 * @template {Puzzle} [P=Puzzle]
 * @template {Progress} [G=Progress]
 * @template {Referee<G>} [R=Referee<G>]
 * @typedef {{
 *   name: "box" | "square",
 *   title(): string,
 *   blurb(): string,
 *   scoring: { label(): string, scores: number[], isOpenEnded: boolean },
 *   describe(result: Result): string,
 *   lettersOf?(progress: G): number,
 *   lessonOf?(puzzle: P): string,
 *   practiceLike(puzzle: P): string,
 *   read(document: Unchecked): P,
 *   referee(puzzle: P): R,
 *   page(view: import("./assets/games/game-view.js").GameView<P, G, R>): HTMLElement,
 *   help(puzzle: P): Child,
 * }} Game
 */

/**
 * @typedef {{ puzzle: string, progress: Unchecked }} StoredGame A referee checks the progress.
 * @typedef {StoredGame & {
 *   result?: Result | null,
 *   replay?: StoredGame | null,
 *   aside?: StoredGame[],
 *   tallied?: Result | null,
 *   isSent?: boolean,
 * }} GameRecord
 */

// The box

/**
 * @typedef {{ letters: string[], sides: number[][], minLength: number }} Box
 * @typedef {number[]} Point
 * @typedef {{ words: number, letters: number }} Size
 * @typedef {Size & { proven?: boolean, chain?: string[] }} Best
 * @typedef {(number | null)[]} Picks
 *
 * @typedef {object} Drawing
 * @property {number} radius
 * @property {Point[]} spots
 * @property {Point[][]} frame
 * @property {Point[][]} faces
 * @property {Point[][]} outlines
 * @property {string[]} tags
 *
 * @typedef {object} BoxFile
 * @property {string} board
 * @property {string} [title]
 * @property {string} [message]
 * @property {string} [byline]
 * @property {string} [language]
 * @property {string | null} [shape]
 * @property {boolean} [repeats]
 * @property {boolean} [joined]
 * @property {number} [min_length]
 * @property {number} [par]
 * @property {string[]} [solution]
 * @property {string[]} [extra_words]
 * @property {string[]} [dictionary]
 *
 * @typedef {object} BoxPlay
 * @property {string} letters
 * @property {number[][]} sides
 * @property {Drawing} drawing
 * @property {string[]} [words]
 * @property {string[]} [solution]
 * @property {Best} [shortest]
 * @property {Best} [shortest_familiar]
 * @property {{ words: string[] }} [best]
 * @property {boolean} [is_folded] Of the list that a link was made from.
 * @property {string} [difficulty]
 *
 * @typedef {BoxFile & { play: BoxPlay }} BoxDocument
 *
 * @typedef {object} SolverPuzzle
 * @property {Box} box
 * @property {string[]} solution
 * @property {string[]} extraWords
 * @property {string[] | null} dictionary
 *
 * @typedef {Puzzle & SolverPuzzle & {
 *   drawing: Drawing,
 *   ownWords: Set<string>,
 *   language?: string,
 *   par?: number,
 *   familiar?: Best,
 * }} BoxPuzzle
 *
 * @typedef {{ chain: string[], draft: string, picks: Picks }} Writing
 * @typedef {{ rungs: string[], kept?: number, goal?: string[], shortcut?: Shortcut }} Ladder
 * @typedef {Omit<Ladder, "rungs"> & {
 *   after: string[], picks?: Picks, step: number, text: string,
 * }} TakenHint
 * @typedef {Writing & {
 *   wiped: Writing | null,
 *   hints: number,
 *   hint: TakenHint | null,
 *   gaveUp: boolean,
 *   peeked: boolean,
 * }} BoxProgress
 * @typedef {Partial<BoxProgress> & { remark?: string, refusal?: string }} BoxChanges
 */

// The box's solver

/**
 * @typedef {object} Question
 * @property {string[]} played
 * @property {string[]} [ban]
 * @property {string[]} [allow]
 * @property {boolean} [rare]
 * @property {boolean} [everyday] Whether a hint takes a word more to keep to everyday words.
 * @property {string} [best] The order: familiar, words or letters.
 * @property {number} [top]
 *
 * @typedef {{ undo: string[], words: number }} Shortcut
 * @typedef {{ finish?: string[], fewer: number | null, isRarer: boolean, shortcut?: Shortcut }} Hint
 * @typedef {{ count: number, rank: number | null }} Standing
 * @typedef {{ standing: Standing | null, familiar: Best | null, turns: Turn[], reason: Reason }} Review
 * @typedef {{ unreachable: string[] } | { conflict: string[] } | { spots: number, letters: number } & (
 *   { fewest: number } | { revisited: string[] }
 * )} Reason Why there is nothing shorter, or nothing at all.
 *
 * @typedef {object} Turn
 * @property {string} word
 * @property {number | null} before The fewest words in reach before it.
 * @property {number | null} fewest The same, after it.
 * @property {boolean} kept
 * @property {string[]} better
 */

// The square

/**
 * @typedef {{ hidden: string, clues: string[] }} Group
 * @typedef {{ groups: Group[] }} Grouping
 *
 * @typedef {object} SquareRules
 * @property {number} size
 * @property {boolean} [any_index]
 * @property {boolean} [two_changes]
 * @property {boolean} [transpose]
 * @property {boolean} [add_drop]
 * @property {boolean} [shared_letters]
 * @property {number} [unbalanced]
 *
 * @typedef {object} Deduction
 * @property {number} group
 * @property {string} kind
 * @property {number} [position]
 * @property {string} [letter]
 * @property {string} [clue]
 * @property {string} [stranded]
 * @property {string[]} [rival]
 *
 * @typedef {{ word: string, clues: (string | null)[] }} Secret A clue for each letter, unless that
 *   is shown from the start.
 * @typedef {Partial<Puzzle> & Grouping & {
 *   layout: string[], rules: SquareRules, language?: string, secret?: Secret,
 * }} SquareFile
 * @typedef {{
 *   hints?: Deduction[], alternatives?: string[][], decoy_words?: string[], is_folded?: boolean,
 * }} SquarePlay
 * @typedef {SquareFile & { play?: SquarePlay }} SquareDocument
 * @typedef {Puzzle & SquareFile & SquarePlay & {
 *   size: number, hints: Deduction[], decoyWords?: string[],
 * }} SquarePuzzle
 *
 * @typedef {object} SquareProgress
 * @property {string[][]} guesses
 * @property {string[]} selected
 * @property {string[]} order
 * @property {number[]} hints The group that each was about.
 * @property {(number | null)[]} hintedAt By group: the groups solved at its latest hint, as bits.
 * @property {string[][]} marks The words that have each tentative mark.
 * @property {(string | null)[]} named By group: the word that the player gave, or "" for a skip.
 * @property {boolean} gaveUp
 */

// Forms

/**
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {Record<string, string | boolean>} FormValues
 * @typedef {{ content?: Child, summary?: string, kind?: string }} Outcome
 * @typedef {{ text: string, action: string, options: Record<string, unknown> }} Remedy
 * @typedef {{ puzzle: BoxDocument, played: string[], ban: string[], allow: string[] }} BoxPosition
 * @typedef {Pick<Question, "best" | "rare" | "top">} SearchOptions
 *
 * @typedef {object} Solutions
 * @property {string[][]} chains
 * @property {boolean} proven
 * @property {string | null} [reason]
 * @property {Size | null} [rarer]
 * @property {Size | null} [withheld]
 * @property {string} [leftOut]
 *
 * @typedef {object} Advisor
 * @property {(position: BoxPosition, options: SearchOptions) => Promise<string[]>} hints
 * @property {(position: BoxPosition) => Promise<string[]>} unlisted
 * @property {(position: BoxPosition) => Promise<{ message?: string, review?: Review }>} judge
 * @property {(position: BoxPosition, options: SearchOptions) => Promise<Solutions>} solve
 *
 * @typedef {object} FormMemory
 * @property {(key: string) => Unchecked} recall
 * @property {(key: string, value: unknown) => void} remember
 *
 * @typedef {typeof import("./assets/forms/server.js").SERVER} Server
 */
