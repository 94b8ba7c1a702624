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
# $rest is "stuck" where the board is known to have only one grouping.
square-decoy = A decoy: these fit one hidden word, but { $rest ->
    [stuck] then the others cannot all be grouped.
   *[unknown] they are not a group of this puzzle.
}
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

## Tentative marks, each a colour with a number

square-marks = Marks
square-mark = Mark { $mark }
square-marked-word = { $word }, mark { $mark }
# It shares a line of a phone with six small buttons.
square-gather = Gather
square-gathered = Marked words are now in rows.
square-marked = Marked { $mark }.
square-unmarked = The mark is removed.
square-mark-first = Select words, then a number to mark them.
square-help-marks = To try out an idea for free, select words and press a number to mark them. That number selects them again, and once more removes the mark. Gather puts marked words in rows.

## Naming a hidden word

square-name-ask = A group! Can you name its hidden word?
square-name-label = The hidden word of { $clues }
# In a narrow field.
square-name-placeholder = Hidden word?
square-name-skip = Skip
square-name-confirm = OK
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
square-name-forfeit = { $words ->
    [one] You can still name a hidden word for a star, but not after giving up.
   *[other] You can still name { $words } hidden words for stars, but not after giving up.
}
square-help-naming = When you find a group, you can type its hidden word for a star, unless a hint has shown it. Wrong tries are free.
terminal-square-name = Type its hidden word for a star, or just Enter to see it. If you quit, the star is lost.
terminal-square-name-wrong = { $word } is not a listed word that fits. Try again for free.

## The rules of a square
##
## A rule is worded from the kinds of edit that it allows, for the page, the terminal and paper.
## A nine-year-old must be able to read it.

square-goal = Find { $size } groups of { $size }, each made from a hidden word that is not on the board. The game ends at { mistake-count }.
square-rule-new = New rule: { $name }
square-size-new = New size: { $size } × { $size }
# Before a hidden word and its clues, on one short line.
square-example = e.g.
square-example-aloud = Example: { $origin }
square-groups-to-find = Find { $size } groups of { $size }.
square-decoys = Beware of decoys: words may fit one hidden word but leave others with no group.
square-decoys-cost = Guessing a decoy is a mistake.
square-secret = Secret
square-secret-rule = Changed letters spell a secret.
square-secret-help = The blanks are a secret, made of letters that were changed. They fill in as you find the groups.
square-secret-is = The secret is { $secret }.
square-secret-blank = blank
square-help-keys = Arrow keys move, Space selects, and Enter submits a full selection. Number keys mark, and 0 gathers.
square-help-variant = This board’s rule: { $name }.
# $edits are the phrases below of those kinds that any word may have. "Changed" is always first.
square-rule = Each word is a hidden word with { $edits }.
square-rule-or = { $others } or { $last }
square-rule-once = One word in a group may have { $edit } instead.
square-every-position-name = Every position
square-every-position-rule = A group changes each position once.
square-every-position-lesson = The first changes the first letter, the second the second, and so on.
square-any-position-name = Any position
square-any-position-rule = A group may change a position more than once.
square-any-position-lesson = Some of them change the same position.
square-edit-changed-phrase = one letter changed
square-edit-dropped-phrase = one dropped
# A rule's name is a list of these, such as "Swaps and double changes".
square-edit-dropped-name = drop
square-edit-dropped-lesson = { $clue } drops a letter.
square-edit-added-phrase = one added
square-edit-added-name = add
square-edit-added-lesson = { $clue } adds a letter.
square-edit-swapped-phrase = two swapped
square-edit-swapped-name = swaps
square-edit-swapped-lesson = { $clue } swaps two letters.
square-edit-double-phrase = two letters changed
square-edit-double-name = double changes
square-edit-double-lesson = { $clue } changes two letters.
# Do not translate these: make them from everyday words of your language, in lower case, and with no
# accent that a puzzle would drop. Each line is a hidden word and clues, from which the page picks a
# group for the board's rule. Put the clues with one changed letter first, in order of position, and
# two of them at the same position. Every rule needs two lines that suit it, one of four letters.
square-examples =
    cart dart part curt cast card cat chart cost
    mine line pine mane mile mind male
    post most host past poet posh pint
    salt halt malt silt sat salty slat sole
    form norm dorm fork for forum from fire
    cat hat bat cut cap at coat act cup
    pig dig wig peg pin
    shore chore store share shone short
    crate grate irate crane craze crave rate create trace brave
    beach peach teach beech belch bench each bleach
square-hidden-length = Each hidden word has { $size } letters.
square-letters-shared = Hidden words may have the same letter in the same position.
square-letters-distinct = No two hidden words have the same letter in the same position.
square-balanced = In every position, a new letter is one that another hidden word has there.
square-partly-balanced = In at least { $balanced } of the { $size } positions, a new letter is one that another hidden word has there.

## Hints for a square. Each kind of deduction has a nudge, where to look, and then its reason.

square-nudge-leftover = The words that are left form a group.
square-reason-leftover = Only one group is left.
square-nudge-tally = Find the letter that exactly { $others } words have in position { $position }. { square-tally-trick }
square-tally-trick = They belong together: if just one word of a group changes a letter, the rest still share it.
# $others is 2 or more, and $clues and $rival are lists of 3 or more.
square-reason-tally = Just { $others } words have { $letter } in position { $position }, and only one more fits them.
square-nudge-tally-of-letter = Find the { $others } words that have { $letter } in position { $position }. { square-tally-trick }
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Look for the words that are most like { $clue }.
square-reason-likest = Just { $others } words are two changes from { $clue }.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Just { $others } words are within two changes of { $clue }.
square-nudge-within-two-edits = { square-nudge-likest }
square-reason-within-two-edits = Just { $others } words can be made from { $clue } by changing, adding or dropping at most two letters.
square-nudge-two-apart = Look for the words that differ from { $clue } in just two positions.
square-reason-two-apart = { square-reason-likest }
square-nudge-only-group = Which hidden word could { $clue } come from?
square-reason-only-group = { $clue } fits only one group.
square-nudge-only-familiar = { square-nudge-only-group }
square-reason-only-familiar = No other group with { $clue } hides a familiar word.
square-nudge-stranding = Find each group that { $clue } fits, and see what it would leave behind.
square-reason-stranding = Every other group that { $clue } fits leaves a word with no group: if you take { $rival }, nothing goes with { $stranded }.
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

## The printed answer of a square that does not borrow all its new letters

sheet-square-edits-key = Each row is a hidden word and its clues. A boxed letter was changed or added.
sheet-edit = { $kind ->
    [added] { $letters } added
    [dropped] { $letters } dropped
   *[changed] changed to { $letters }
}
