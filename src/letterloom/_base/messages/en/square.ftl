## Playing a square

square-title = The Square
square-blurb = Sort sixteen words by the four hidden words they came from.
square-chart = Wins by number of mistakes
square-groups = Groups
square-words = Words
square-hints = Hints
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
square-missed = missed
square-change = letter { $position } is now { $letter }
square-change-borrowed = letter { $position } is now { $letter }, from { $lenders }
square-weave = The new letters, as arrows. The groups above say where each came from.
square-weave-caption = Where the new letters came from: each arrow takes one from a hidden word to the group that uses it.

## The rules of a square
##
## A variant's examples are a hidden word and its four clues, twice, in case the first would give
## away a word of the board. Its lesson is true of both.

square-goal = Find { $size } groups of { $size }, each made from a hidden word that is not on the board. The game ends at { mistake-count }.
square-groups-to-find = Find { $size } groups of { $size }.
square-help-variant = This board’s rule: { $variant ->
   *[every-position] every position
    [any-position] any position
    [doubles] double changes
    [swaps] swaps
    [swaps-and-doubles] swaps and double changes
}.
square-help-keys = Arrow keys move, Space selects, and Enter submits a full selection.
square-every-position-name = Every position
square-every-position-rule = Each word is a hidden word with one letter changed, and a group changes each position once.
square-every-position-examples = cart dart curt cast card, mine line mane mile mind
square-every-position-lesson = One changes the first letter, one the second, one the third and one the last.
square-any-position-name = Any position
square-any-position-rule = Each word is a hidden word with one letter changed, and a group may change a position more than once.
square-any-position-examples = cart dart part cast card, mine line pine mile mind
square-any-position-lesson = Two of them change the first letter, and none the second.
square-doubles-name = Double changes
square-doubles-rule = Each word is a hidden word with one letter changed, but one word in a group may have two changed.
square-doubles-examples = cart dart part card cost, mine line pine mind male
square-doubles-lesson = Two of them change the same position, and the last changes two letters.
square-swaps-name = Swaps
square-swaps-rule = Each word is a hidden word with one letter changed or two letters swapped.
square-swaps-examples = salt halt malt silt slat, form norm dorm fork from
square-swaps-lesson = Two of them change the same position, and the last swaps two letters.
square-swaps-and-doubles-name = Swaps and double changes
square-swaps-and-doubles-rule = Each word is a hidden word with one letter changed or two letters swapped, but one word in a group may have two changed.
square-swaps-and-doubles-examples = salt halt malt slat sole, form norm dorm from fire
square-swaps-and-doubles-lesson = Two change the same position, the third swaps two letters, and the last changes two.
square-letters-shared = Hidden words may have the same letter in the same position.
square-letters-distinct = No two hidden words have the same letter in the same position.
square-balanced = In every position, a new letter is one that another hidden word has there.
square-partly-balanced = In at least { $balanced } of the { $size } positions, a new letter is one that another hidden word has there.

## Hints for a square. Each kind of deduction has a nudge, where to look, and then its reason.

square-nudge-leftover = The words that are left form a group.
square-reason-leftover = Only one group is left.
square-nudge-tally = Count the letters in position { $position }.
square-reason-tally = Just { $others } words have { $letter } in position { $position }, and only one more fits them.
square-nudge-tally-of-letter = Count the words that have { $letter } in position { $position }.
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Look for the words that are most like { $clue }.
square-reason-likest = Just { $others } words are two changes from { $clue }.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Just { $others } words are within two changes of { $clue }.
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
