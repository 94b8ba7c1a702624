## Playing a box

box-title = The Box
box-blurb = Thread words from side to side until every letter is used.
box-chart = Wins by number of words
# As in golf: the number of words that a casual player should aim for.
box-par = Par { $par }
box-par-is = Par is { $par }.
box-board = The box. Its sides are { $sides }.
# $count is how many $sides the letter is on.
box-spot = { $count ->
    [one] { $letter }, side { $sides }
   *[other] { $letter }, sides { $sides }
}
# Read aloud after box-spot, of a letter.
box-spot-used = used
box-spot-unused = unused
box-spot-current = last letter
box-spot-blocked = shares a side with the last letter
box-entry = Your word
box-entry-placeholder = Type, tap or drag
box-chain = Your words
# These four buttons share one line of a phone.
box-restart = Restart
box-undo = Undo
box-delete = Delete
box-enter = Enter
box-yesterday = Yesterday
box-my-result = My result
box-play-again = Play again
box-resume-replay = Resume replay
box-no-word = Type or tap a word first.
box-list-loading = Fetching the word list…
box-list-loaded = The word list has loaded. Press Enter again.
box-entry-empty = Empty.
box-played = { $word } played.
box-next-word = Start with { $letter }. Unused: { $unused }.
box-letter-carried = Your word already starts with { $letter }.
box-restarted = Restarted. Undo brings your words back.
box-restart-undone = Your words are back.
box-already-clear = The board is already clear.
box-thinking = Thinking…
box-help-words = Spell words of { $length } or more letters. Type them, tap the letters, or drag.
box-help-sides = Two letters in a row must not share a side. A letter may be used again later.
box-help-chain = The last letter of each word starts the next: { box-chain-example }. In your score, a letter that joins two words counts once.
# Three everyday words of your language, in capitals, with no accent and no double letter. Each
# starts with the last letter of the one before.
box-chain-example = YARN, NEST, TWIG
box-help-goal = Use every letter to win, in as few words as you can.
box-help-copies = Some letters appear more than once, and you must use every copy.
box-help-corners = In this box, a letter lies on several sides. Letters that cannot come next get a dashed outline.
box-help-drag = When you drag, turn or pause on each letter that you want.
box-help-keys = Enter plays a word. Backspace deletes a letter, or reopens the word before.
# What a picture is called. $box is like AIE-RTK-MUL-BOH.
picture-box = The box { $box }
picture-box-path = The box { $box } with the path of { $chain }
yesterday-title = Yesterday’s answer
yesterday-warning-title = Spoil it?
yesterday-warning = You have not finished that box. If you see its answer, solving it will no longer count.
yesterday-cancel = Not yet

## A broken rule of the box. One that is shown alone gets a capital and a full stop.

fault-too-short = { $word } is too short: a word needs { letter-count }
fault-not-a-word = { $word } is not in the word list
fault-banned = { $word } is banned
fault-too-rare = { $word } is rarer than level { $level }
fault-already-solved = the box is solved before { $word }
fault-wrong-start = { $word } must start with { $letter }
# $reason is one of the four below.
fault-in-word = { $word }: { $reason }
fault-space = play one word at a time
fault-off-box = { $letter } is not on the box
fault-doubled = { $letter } cannot follow itself
fault-same-side = { $before } and { $letter } are on the same side

## Hints for a box

# A hint shows fewer of a word's first letters rather than spell one of these. Do not translate
# them: give the rude words of 3 to 5 letters that harmless words of your language begin with.
box-hint-rude-starts = ABO ASS CLIT COCK CUM GYP HOMO HOMOS JAP JEW NIG PORN PORNO SHAT TIT
box-hint-solved = The box is solved already.
box-hint-length = It can be done in { word-count }.
box-hint-length-left = { $words ->
    [one] It can be done in { $words } more word.
   *[other] It can be done in { $words } more words.
}
box-hint-unsuggested = It can be done in { word-count }, but only with words that we do not suggest.
box-hint-unsuggested-left = { $words ->
    [one] It can be done in { $words } more word, but only with words that we do not suggest.
   *[other] It can be done in { $words } more words, but only with words that we do not suggest.
}
# In these two, $words is a number of words.
box-hint-fewer = With words that we do not suggest, { $words } would do.
box-hint-fewer-rarer = With rarer words, { $words } would do.
# $undo is a list of words, and $total a number of words.
box-hint-undo-named = { $total ->
    [one] Undo { $undo }, and you can solve the box in { $total } word in all.
   *[other] Undo { $undo }, and you can solve the box in { $total } words in all.
}
box-hint-undo-counted = { $total ->
    [one] Undo { word-count }, and you can solve the box in { $total } word in all.
   *[other] Undo { word-count }, and you can solve the box in { $total } words in all.
}
box-hint-no-finish = There is no way to finish from here.
box-hint-no-solution = There is no solution.
box-hint-dead-end = You cannot finish from here.
# $hint is a sentence, such as box-hint-length.
box-hint-fresh-start = If you start again: { $hint }
# The box has the $letter more than once, and the player tapped a copy that cannot finish.
box-hint-other-copy = Your words are right, but letter { $position } of { $word } must be another copy of { $letter }.
box-hint-none-left = There are no more hints.

## The end of a box

box-solved-briefly = Solved in { word-count }.
box-solved = { $hints ->
    [0] Solved in { chain-size }.
   *[other] Solved in { chain-size }, with { hint-count }.
}
box-gave-up = { $hints ->
    [0] Gave up after { word-count }.
   *[other] Gave up after { word-count }, with { hint-count }.
}
box-gave-up-at-once = { $hints ->
    [0] Gave up with no word played.
   *[other] Gave up with no word played, with { hint-count }.
}
# Headlines, best first. They play on weaving and sewing, and need not be literal.
box-praise-best = Not a stitch wasted
box-praise-fewest-words = Masterly
box-praise-under-par = Under par
box-praise-on-par = Right on par
box-praise-solved = All tied up
box-beats-best = That beats our best of { chain-size }.
# $certainty is "proven" when nothing can be better, and otherwise "known".
box-equals-best = { $certainty ->
   *[proven] That is the best possible.
    [known] That is the best we know.
}
box-compare-best = { $certainty ->
   *[proven] The best possible is { chain-size }.
    [known] The best we know is { chain-size }.
}
box-compare-rare = { $certainty ->
   *[proven] With rarer words, the best possible is { chain-size }.
    [known] With rarer words, the best we know is { chain-size }.
}
box-best-familiar = The best in familiar words is { chain-size }.
box-equals-familiar = You cannot do better with familiar words.
answer-ours = Our answer: { chain-size }
answer-none = No answer came with this box.
answer-familiar = { $certainty ->
   *[proven] The best in familiar words: { chain-size }
    [known] The best we know in familiar words: { chain-size }
}
answer-shortest = { $certainty ->
   *[proven] The shortest: { chain-size }
    [known] The shortest known: { chain-size }
}
answer-shortest-rare = { $certainty ->
   *[proven] The shortest, with rarer words: { chain-size }
    [known] The shortest known, with rarer words: { chain-size }
}
answer-look-up = Look it up

## The review of a box

review-title = Review
review-failed = No review
review-reveal = Show the words
# These two are only included by the four sentences below them, so give them the form that those need.
review-length = { $words ->
    [1] one-word
    [2] two-word
    [3] three-word
    [4] four-word
    [5] five-word
    [6] six-word
    [7] seven-word
    [8] eight-word
    [9] nine-word
   *[other] { $words }-word
}
review-rank = { $rank ->
    [1] the shortest
    [2] the second shortest
    [3] the third shortest
    [4] the fourth shortest
    [5] the fifth shortest
   *[other] { ORDINAL($rank) ->
        [one] the { $rank }st shortest
        [two] the { $rank }nd shortest
        [few] the { $rank }rd shortest
       *[other] the { $rank }th shortest
    }
}
review-only-solution = That is the only { review-length } solution.
review-ranked = That is { review-rank } of { $count } { review-length } solutions.
review-unranked = That is one of { $count } { review-length } solutions.
review-uncounted = That is one of more than { $count } { review-length } solutions.
review-kept = After { $word }, the box could still be solved in { word-count }.
review-solved = { $word } solved it.
review-lost = After { $word }, the best you could do was { word-count }.
review-dead-end = After { $word }, there was no way to finish.
review-better = { $chain } would have solved it in { word-count }.
review-better-hidden = Another word would have solved it in { word-count }.
review-better-unsuggested = A word that we do not suggest would have solved it in { word-count }.
review-best-familiar = The best in familiar words is { chain-size }: { $chain }.
review-familiar = { $certainty ->
   *[proven] The best in familiar words is { chain-size }.
    [known] The best found in familiar words is { chain-size }.
}
review-familiar-named = { $certainty ->
   *[proven] The best in familiar words is { chain-size }: { $chain }.
    [known] The best found in familiar words is { chain-size }: { $chain }.
}

## A chain that the command or a program has checked

chain-cost = { word-count } and { letter-count }
# $count is how many letters are $unused.
verdict-unused = { $count ->
    [one] No rule is broken, but { $unused } is still unused.
   *[other] No rule is broken, but { $unused } are still unused.
}
verdict-lacking = The box is finished, but without { $lacking }.
verdict-solved = Solved in { chain-cost }.
verdict-equals-best = That is the best there is.
verdict-best = { $certainty ->
   *[proven] The best is { chain-cost }.
    [known] The best found is { chain-cost }.
}
verdict-familiar = The best in familiar words is { chain-cost }.
verdict-rare = { $certainty ->
   *[proven] With rarer words, the best is { chain-cost }.
    [known] With rarer words, the best found is { chain-cost }.
}
verdict-by-letters = { $certainty ->
   *[proven] By letters alone, the best is { chain-cost }.
    [known] By letters alone, the best found is { chain-cost }.
}

## Why there is nothing shorter

# These two only begin the sentences below. $scope is "narrowed" after words played, for example.
explain-no-solution = { $scope ->
   *[all] No solution has
    [narrowed] Under these conditions, no solution has
}
explain-no-chain = { $scope ->
   *[all] No chain of words visits
    [narrowed] Under these conditions, no chain of words visits
}
explain-one-word = One word solves this box, so no solution has fewer.
explain-words = { explain-no-solution } fewer than { $fewest } words, because { word-count } can visit at most { $spots } of the { $letters } letters.
explain-letters = { explain-no-solution } fewer than { $letters } letters: the best visits all { $spots } and has to come back to { $revisited }.
explain-letters-once = { explain-no-solution } fewer than { $letters } letters, because the box has that many.
explain-conflict = { $count ->
    [1] { explain-no-chain } { $conflict }.
    [2] { explain-no-chain } both { $conflict }.
   *[other] { explain-no-chain } all of { $conflict }.
}
explain-unreachable = Under these conditions, no word can use { $unreachable }.
solve-unreachable = No word can use { $unreachable }.
