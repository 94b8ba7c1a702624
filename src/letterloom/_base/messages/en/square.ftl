## Playing a square

square-title = The Square
square-blurb = Sort the words by the hidden words they came from.
square-chart = Wins by number of mistakes
square-groups = Groups
square-words = Words
square-hints = Hints
# These three buttons share one line of a phone.
square-submit = Submit
square-shuffle = Shuffle
square-deselect = Deselect
square-too-many = You have { $size } already. Deselect one first.
square-too-few = Select { $size } words first.
square-one-away = One away.
square-wrong = Not a group.
square-repeated = The same guess counts only once.
square-right = They all come from { $hidden }.
square-mistakes-left = { mistake-count } left
square-mistakes-left-aloud = { mistake-count } left.
square-shuffled = Shuffled.
square-deselected = Nothing is selected.
# Read aloud before the word.
square-hidden-word = Hidden word:
# Of a group that was not found.
square-missed = missed
# Read aloud after a clue.
square-change = { $kind ->
   *[changed] letter { $position } is now { $letter }
    [added] { $letter } is added as letter { $position }
    [dropped] letter { $position }, { $letter }, is dropped
}
square-change-borrowed = letter { $position } is now { $letter }, from { $lenders }
square-weave = The new letters, as arrows. The groups above say where each came from.
square-weave-caption = Where the new letters came from: each arrow takes one from a hidden word to the group that uses it.

## Naming a hidden word

square-name-ask = A group! Can you name its hidden word?
square-name-label = The hidden word of { $clues }
# In a narrow field.
square-name-placeholder = Hidden word?
square-name-skip = Skip
square-name-skip-all = { $words ->
    [one] Show the word
   *[other] Show the words
}
square-name-right = Yes, they all come from { $hidden }.
square-name-other = Yes, { $word } fits. We had { $hidden }.
square-name-wrong = { $word } does not fit. Try again for free.
square-name-unlisted = { $word } is not in the word list.
square-name-length = A hidden word has { $size } letters.
square-named = ★ named
square-named-count = Named { $named } of { $size } hidden words.
square-help-naming = When you find a group, you can type its hidden word for a star, unless a hint has shown it. Wrong tries are free.
terminal-square-name = Type its hidden word for a star, or just Enter to see it.
terminal-square-name-wrong = { $word } is not a listed word that fits. Try again for free.

## The rules of a square
##
## A variant's examples are each a hidden word and its clues. The page takes one that gives away no
## word of the board, of the board's size if it can. The lesson is true of them all.
##
## Do not translate examples: make them from everyday words of your language, in lower case, and
## with no accent that a puzzle would drop. A group has as many clues as its hidden word has letters,
## and must need its rule: no stricter one may fit. Give two or more with no word in common, one of
## them of four letters. The lesson may be changed to suit them.

square-goal = Find { $size } groups of { $size }, each made from a hidden word that is not on the board. The game ends at { mistake-count }.
square-rule-new = New rule: { $name }
# Before a hidden word and its clues, on one short line.
square-example = e.g.
square-example-aloud = Example: { $origin }
square-groups-to-find = Find { $size } groups of { $size }.
square-help-variant = This board’s rule: { $variant ->
   *[every-position] every position
    [any-position] any position
    [doubles] double changes
    [swaps] swaps
    [swaps-and-doubles] swaps and double changes
    [add-drop] add and drop
    [add-drop-and-swaps] add, drop and swap
    [add-drop-and-doubles] add, drop and double changes
    [add-drop-and-swaps-and-doubles] add, drop, swap and double changes
}.
square-help-keys = Arrow keys move, Space selects, and Enter submits a full selection.
square-every-position-name = Every position
square-every-position-rule = Each word is a hidden word with one letter changed, and a group changes each position once.
square-every-position-examples = cart dart curt cast card, mine line mane mile mind, post most past poet posh, cat hat cut cap, pig dig peg pin, shore chore store share shone short, chase phase cease chose chafe chasm
square-every-position-lesson = The first changes the first letter, the second the second, and so on.
square-any-position-name = Any position
square-any-position-rule = Each word is a hidden word with one letter changed, and a group may change a position more than once.
square-any-position-examples = cart dart part cast card, mine line pine mile mind, post most host past posh, cat hat bat cap, pig dig wig pin, crown brown frown clown croon crowd, beach peach teach beech belch bench
square-any-position-lesson = Two of them change the first letter.
square-doubles-name = Double changes
square-doubles-rule = Each word is a hidden word with one letter changed, but one word in a group may have two changed.
square-doubles-examples = cart dart part card cost, mine line pine mind male, post most host posh pint, cat hat bat cup, crown brown frown clown crowd drawn
square-doubles-lesson = Two of them change the same position, and the last changes two letters.
square-swaps-name = Swaps
square-swaps-rule = Each word is a hidden word with one letter changed or two letters swapped.
square-swaps-examples = salt halt malt silt slat, form norm dorm fork from, tale sale pale tile late, pat hat mat tap, crate grate irate crane craze trace
square-swaps-lesson = Two of them change the same position, and the last swaps two letters.
square-swaps-and-doubles-name = Swaps and double changes
square-swaps-and-doubles-rule = Each word is a hidden word with one letter changed or two letters swapped, but one word in a group may have two changed.
square-swaps-and-doubles-examples = salt halt malt slat sole, form norm dorm from fire, tale sale pale late tide, crate grate irate crane trace brave
square-swaps-and-doubles-lesson = Two change the same position, the last but one swaps two letters, and the last changes two.
square-add-drop-name = Add and drop
square-add-drop-rule = Each word is a hidden word with one letter changed, added or dropped.
square-add-drop-examples = cart cat dart card chart, pine pie line pint spine, boat bat coat boot boast, hat at hot heat, pin in pan pain, plant plan slant plane plank planet
square-add-drop-lesson = The first drops a letter, the last adds one, and the others change one.
square-add-drop-and-swaps-name = Add, drop and swap
square-add-drop-and-swaps-rule = Each word is a hidden word with one letter changed, added or dropped, or two letters swapped.
square-add-drop-and-swaps-examples = salt sat slat halt salty, form for from fork forum
square-add-drop-and-swaps-lesson = The first drops a letter, the second swaps two, and the last adds one.
square-add-drop-and-doubles-name = Add, drop and double changes
square-add-drop-and-doubles-rule = Each word is a hidden word with one letter changed, added or dropped, but one word in a group may have two changed.
square-add-drop-and-doubles-examples = cart cat cost dart chart, pine pie pant line spine
square-add-drop-and-doubles-lesson = The first drops a letter, the second changes two, and the last adds one.
square-add-drop-and-swaps-and-doubles-name = Add, drop, swap and double changes
square-add-drop-and-swaps-and-doubles-rule = Each word is a hidden word with one letter changed, added or dropped, or two letters swapped, but one word in a group may have two changed.
square-add-drop-and-swaps-and-doubles-examples = salt sat slat sole salty, form for from fire forum
square-add-drop-and-swaps-and-doubles-lesson = The first drops a letter, the second swaps two, the third changes two, and the last adds one.
square-hidden-length = Each hidden word has { $size } letters.
square-letters-shared = Hidden words may have the same letter in the same position.
square-letters-distinct = No two hidden words have the same letter in the same position.
square-balanced = In every position, a new letter is one that another hidden word has there.
square-partly-balanced = In at least { $balanced } of the { $size } positions, a new letter is one that another hidden word has there.

## Hints for a square. Each kind of deduction has a nudge, where to look, and then its reason.

square-nudge-leftover = The words that are left form a group.
square-reason-leftover = Only one group is left.
square-nudge-tally = Count the letters in position { $position }.
# $others is 2 or more, and $clues and $rival are lists of 3 or more.
square-reason-tally = Just { $others } words have { $letter } in position { $position }, and only one more fits them.
square-nudge-tally-of-letter = Count the words that have { $letter } in position { $position }.
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Look for the words that are most like { $clue }.
square-reason-likest = Just { $others } words are two changes from { $clue }.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Just { $others } words are within two changes of { $clue }.
square-nudge-within-two-edits = { square-nudge-likest }
square-reason-within-two-edits = Just { $others } words can be made from { $clue } by changing, adding or dropping at most two letters.
square-nudge-two-apart = Look for the words that differ from { $clue } in just two positions.
square-reason-two-apart = { square-reason-likest }
square-nudge-only-group = Which word could { $clue } hide?
square-reason-only-group = { $clue } fits only one group.
square-nudge-only-familiar = { square-nudge-only-group }
square-reason-only-familiar = No other group with { $clue } hides a familiar word.
square-nudge-stranding = { $clue } fits more than one group. See what each would leave behind.
square-reason-stranding = Every other group that { $clue } fits leaves a word with none: taking { $rival } strands { $stranded }.
square-nudge-trial = Try each group that { $clue } fits, and follow it through.
square-reason-trial = Every other group that { $clue } fits leads to a dead end.
square-clues-hide = { $clues } hide { $hidden }.
square-clues-together = { $clues } belong together.
square-clues-come-from = { $clues } come from { $hidden }.
square-hint-none-left = Find a group for the next hint.

## The end of a square

# Headlines. They play on weaving and sewing, and need not be literal.
square-praise = { $mistakes ->
    [0] Flawless
    [1] Finely woven
    [2] Well unpicked
   *[other] By a thread
}
square-cost = { $hints ->
    [0] { mistake-count }
   *[other] { mistake-count } and { hint-count }
}
square-solved = Solved, with { square-cost }.
square-lost = Not solved: { $found } of { $size } groups found, with { square-cost }.
square-gave-up = Gave up: { $found } of { $size } groups found, with { square-cost }.
square-gave-up-at-once = { $hints ->
    [0] Gave up before the first guess.
   *[other] Gave up before the first guess, with { hint-count }.
}

## The printed answer of a square whose letters may be added and dropped

sheet-square-edits-key = Each row is a hidden word and its clues. A boxed letter was changed or added.
sheet-edit = { $kind ->
    [added] { $letters } added
    [dropped] { $letters } dropped
   *[changed] changed to { $letters }
}
