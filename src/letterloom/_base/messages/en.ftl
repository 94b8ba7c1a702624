### Everything that a player reads, on screen or on paper, in Fluent: https://projectfluent.org/
###
### A number is written for the locale, and a list becomes "A, B and C". The one function is
### ORDINAL($number), which selects by the plural category of an ordinal.

# Decides plurals, numbers, dates and lists.
locale = en-GB

## The frame of the site's pages

page-description = Two word puzzles, new every day.
page-preview = Two word puzzles, new every day, and a solver for any box.
page-not-started = The games have not started. They need JavaScript, and a web address rather than a file: to try a folder, run { $command } in it.
page-loading = Loading…
page-licences = Licences and credits
nav-label = Site
nav-solve = Solve
nav-archive = Archive
nav-stats = Stats
nav-studio = Studio
nav-play = Play
nav-api = API
not-found-title = Not found · { $title }
not-found-heading = There is no such page

## Counts, which other messages include

word-count = { $words ->
    [one] { $words } word
   *[other] { $words } words
}
letter-count = { $letters ->
    [one] { $letters } letter
   *[other] { $letters } letters
}
hint-count = { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
}
mistake-count = { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}
game-count = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
day-count = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
grouping-count = { $groupings ->
    [one] { $groupings } grouping
   *[other] { $groupings } groupings
}
chain-size = { word-count }, { letter-count }

## Used on several pages

close = Close
copied = Copied
play-today = Play today’s puzzles
share-text-label = Text to share
share-text-title = Copy this to share it
difficulty = { $difficulty ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[other] { $difficulty }
}
day-status = { $status ->
   *[new] not played
    [started] started
    [won] solved
    [lost] missed
    [seen] answer seen
}

## What cannot be opened

problem-title = That did not open
problem-unknown = This page could not be shown.
problem-retry = Try again
problem-no-day = That address names no day. Choose one from the archive.
problem-loading = Could not load { $path }. Check your connection and try again.
problem-old-browser = This browser is too old to open shared puzzles. Update it to Safari 16.4, Firefox 114, Chrome 108 or later.
problem-link-empty = This link holds no puzzle. Ask for it again.
problem-link-long = This link is too long to be a puzzle.
problem-link-damaged = This link is cut off or damaged. Ask for it again, and copy all of it.
problem-puzzle-damaged = This puzzle is damaged.
problem-wrong-format = { $source ->
   *[file] That file is damaged, or is something else.
    [puzzle] This puzzle is damaged, or is something else.
    [site] This site is damaged, or is something else.
    [list] This site’s word list is damaged, or is something else.
}
problem-too-new = { $source ->
   *[file] That file was made by a newer letterloom.
    [link] This link was made by a newer letterloom.
    [puzzle] This puzzle was made by a newer letterloom.
    [site] This site was made by a newer letterloom.
    [list] This site’s word list was made by a newer letterloom.
} Open it on a site that is up to date.
problem-solver-loading = Could not load the solver. Check your connection and reload the page.
problem-solver-starting = The solver did not start. Check your connection and try again.
problem-solver-failed = The solver failed.
before-first-day-title = No puzzle yet
before-first-day = The first puzzles are for { $date }.
future-day-title = Not yet
future-day = This puzzle opens on { $date }.
after-last-day-title = The thread has run out
after-last-day = The last puzzles here were for { $date }. You can still play them all.
open-archive = Open the archive

## The home page and the archive

home-tagline = Two puzzles a day, gentle on Monday and knotty by Sunday.
home-stuck = Stuck on a box from elsewhere?
home-action = { $status ->
   *[new] Play
    [started] Carry on
    [won] Solved
    [lost] See the answer
    [seen] Practise
}
home-streak = { day-count } in a row
home-week = This week
home-weekday = { $weekday }: { day-status }
# Read aloud before the month.
archive-heading = Archive:
archive-day = { $game }, { $date }: { day-status }

## Statistics

stats-title = Statistics
stats-played = Played
stats-solved = Solved
stats-streak = Streak
stats-longest = Longest
stats-hinted = { $wins ->
    [one] { $wins } win with hints.
   *[other] { $wins } wins with hints.
}
stats-storage = Your games stay in this browser. A file takes them to another.
stats-safari = Safari erases a site’s data after a week unvisited, unless the site is on your home screen. There it starts afresh, so export your games here and import them there.
stats-export = Export
stats-import = Import
import-added = Added { game-count }.
import-advanced = Took the file’s copy of { game-count }, which was further on.
import-kept = Kept your own copy of { game-count }.
import-left-out = { $games ->
    [one] Left out { $games } damaged game.
   *[other] Left out { $games } damaged games.
}
import-unsaved = This browser could not store { game-count }, so keep the file.
import-empty = That file holds no games.
import-too-large = That file is too large to be an export.
import-unreadable = That file could not be read.
import-damaged = That file is damaged. Export it again.

## Playing either game

game-shared = A shared puzzle
game-kind = { $kind ->
   *[replay] Replay
    [practice] Practice
}
game-help = How to play
game-help-close = Play
game-hint = Hint
game-give-up = Give up
game-show-answer = Show the answer
give-up-title = Give up?
give-up-counts = You will see the answer, and the game will count as lost.
give-up-free = You will see the answer, and your statistics stay as they are.
give-up-cancel = Keep playing
notice-dismiss = Dismiss
notice-unsaved = This browser cannot save the game, so a reload will lose it.
notice-unsaved-link = Export it to keep it
notice-replaced-started = This day’s puzzle has changed since you started it, so the game starts afresh.
notice-replaced-finished = This day’s puzzle has changed since you finished it.
notice-not-kept = The game that you finished was not kept, so this is a replay.
# $result is a sentence, such as result-lost.
notice-result-stands = Your result stands: { $result }
notice-new-day = It is a new day. This game still belongs to its own.
notice-new-day-link = Play the new puzzle

## The end of either game

result-label = Result
result-lost = Not solved.
result-headline-lost = Not this time
result-headline-hinted = With a helping hand
result-headline-uncounted = { $kind ->
   *[replay] Replay over
    [practice] Practice over
}
result-answer-seen = You had seen the answer, so it does not count.
# $result is a sentence, such as result-lost.
result-earlier = Your earlier result is the one that counts: { $result }
result-streak = Your streak: { day-count }
result-share = Share
result-share-uncounted = { $kind ->
   *[replay] (Replay.)
    [practice] (Practice.)
}
result-share-answer-seen = (After seeing the answer.)
result-next-box = Now play the box
result-next-square = Now play the square
result-next-archive = Play another from the archive

## Playing a box

box-title = The Box
box-blurb = Thread words from side to side until every letter is used.
box-chart = Wins by number of words
box-par = Par { $par }
box-par-is = Par is { $par }.
box-board = The box. Its sides are { $sides }.
# $count is how many $sides the letter is on.
box-spot = { $count ->
    [one] { $letter }, side { $sides }
   *[other] { $letter }, sides { $sides }
}
box-spot-used = used
box-spot-unused = unused
box-spot-current = last letter
box-spot-blocked = shares a side with the last letter
box-entry = Your word
box-entry-placeholder = Type, tap or drag
box-chain = Your words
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
box-list-loaded = The word list is here. Press Enter again.
box-entry-empty = Empty.
box-played = { $word } played.
box-next-word = Start with { $letter }. Unused: { $unused }.
box-letter-carried = The { $letter } is already there.
box-restarted = Restarted. Undo brings your words back.
box-restart-undone = Your words are back.
box-already-clear = The board is already clear.
box-thinking = Thinking…
box-help-words = Spell words of { $length } or more letters. Type them, tap the letters, or drag.
box-help-sides = Two letters in a row must not share a side. A letter may be used again later.
box-help-chain = The last letter of each word starts the next: YARN, NEST, TWIG.
box-help-goal = Use every letter to win, in as few words as you can.
box-help-copies = Each copy of a letter needs its own visit.
box-help-corners = Here a letter lies on several sides. Those that cannot come next turn dashed.
box-help-drag = A drag takes each letter that you turn on, rest on or lift from.
box-help-keys = Enter plays a word. Backspace goes back, even a word.
yesterday-title = Yesterday’s answer
yesterday-warning-title = Spoil it?
yesterday-warning = You have not finished that box. Once you see its answer, it can no longer count.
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

# A hint shows fewer of a word's first letters rather than spell one of these.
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
box-hint-fewer = With words that we do not suggest, { $words } would do.
box-hint-undo-named = Undo { $undo } to finish in { $total } in all.
box-hint-undo-counted = Undo { word-count } to finish in { $total } in all.
box-hint-no-finish = There is no way to finish from here.
box-hint-no-solution = There is no solution.
box-hint-dead-end = There is no way on from here.
box-hint-fresh-start = For a fresh start: { $hint }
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
   *[proven] Compare the best possible: { chain-size }.
    [known] Compare the best we know: { chain-size }.
}
box-compare-rare = { $certainty ->
   *[proven] With rare ones, the best possible is { chain-size }.
    [known] With rare ones, the best we know is { chain-size }.
}
box-best-familiar = The best in familiar words is { chain-size }.
box-equals-familiar = Familiar words do no better.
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
   *[proven] The shortest, with rare words: { chain-size }
    [known] The shortest known, with rare words: { chain-size }
}
answer-look-up = Look it up

## The review of a box

review-title = Review
review-failed = No review
review-reveal = Show the words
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
review-ranked = That is one of { $count } { review-length } solutions, { review-rank }.
review-unranked = That is one of { $count } { review-length } solutions.
review-uncounted = That is one of more than { $count } { review-length } solutions.
review-kept = { $word } kept a finish in { word-count } in reach.
review-lost = { $word } left at best a finish in { word-count }.
review-dead-end = { $word } left no way to finish.
review-better = { $chain } would have made it { word-count }.
review-better-hidden = Another word would have made it { word-count }.
review-better-unsuggested = A word that we do not suggest would have made it { word-count }.
review-best-familiar = The best in familiar words is { chain-size }: { $chain }.
review-familiar = The { best-so-far } in familiar words is { chain-size }.
review-familiar-named = The { best-so-far } in familiar words is { chain-size }: { $chain }.

## A chain that the command or a program has checked

best-so-far = { $certainty ->
   *[proven] best
    [known] best found
}
chain-cost = { word-count } and { letter-count }
# $count is how many letters are $unused.
verdict-unused = { $count ->
    [one] No rule is broken, but { $unused } is still unused.
   *[other] No rule is broken, but { $unused } are still unused.
}
verdict-lacking = The box is finished, but without { $lacking }.
verdict-solved = Solved in { chain-cost }.
verdict-equals-best = That is the best there is.
verdict-best = The { best-so-far } is { chain-cost }.
verdict-familiar = The best in familiar words is { chain-cost }.
verdict-rare = With rare ones, the { best-so-far } is { chain-cost }.
verdict-by-letters = By letters alone, the { best-so-far } is { chain-cost }.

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

## A game that a program keeps, as text to share

box-untitled = A box of letters
square-untitled = Levenshtein square
share-status = { $status ->
    [won] Solved
    [gave-up] Gave up
    [lost] Not solved
   *[started] Still playing
}
share-box = { $status ->
    [won] { $hints ->
        [0] Solved in { chain-cost }.
       *[other] Solved in { chain-cost }, with { hint-count }.
    }
   *[started] { share-with-hints }
}
share-with-hints = { $hints ->
    [0] { share-status }.
   *[other] { share-status }, with { hint-count }.
}
share-square = { $mistakes ->
    [0] { share-with-hints }
   *[other] { share-status }, with { square-cost }.
}

## Playing in a terminal

terminal-box-goal = { $words ->
    [0] Use every letter.
   *[other] Use every letter, in { word-count } or fewer.
}
terminal-box-keys = Type a word, or: ? hint, - undo, ! start again, . give up.
terminal-box-left = { $chain }. Left: { $unused }.
terminal-box-answer = One answer: { $chain }
terminal-box-none = We have no answer to show.
terminal-square-keys = Type { $size } words, or just their starts. You can also type hint, shuffle or quit.
terminal-square-reply = { $outcome ->
    [right] Right!
    [one_away] { square-one-away }
   *[wrong] { square-wrong }
    [repeated] You have tried that already; it costs nothing.
}
terminal-square-won = You solved it!
terminal-square-answer = The answer:

## Pictures and sheets

# Three lines, which are printed as they are broken here.
sheet-box-rules =
    Use every letter, in words of { $length } letters or more.{ $words ->
        [0] { "" }
       *[other] { " " }Aim for { word-count } or fewer.
    }
    Each word starts where the one before ended. Letters may be used again,
    but two in a row may never be on the same side.
sheet-box-answer = { $title }: an answer
sheet-net = Each square is one face of the cube, and one side.
sheet-ring = Letters that share a number share a side:
sheet-cube = Each face of the cube is a side, the open one too:
sheet-groups = { $size } groups
sheet-answer-groups = answer · { sheet-groups }
sheet-square-answer = { $title }: answer
sheet-square-key = Each row is a hidden word and its clues. A boxed letter is the one that changed; it has the colour of the hidden word that lent it.
# $count is how many $lenders there are.
sheet-borrowed = { $count ->
    [0] not borrowed
   *[other] from { $lenders }
}
sheet-hidden-word = Hidden word
sheet-clues = Its clues

## The booklet

booklet-untitled = Word puzzles
booklet-boxes = Boxes
booklet-box = Box
booklet-box-rules = Spell words of { $length } letters or more with the letters of the box, until you have used them all. Each word starts with the last letter of the one before. Letters may be used again, but two in a row may never be on the same side. Par is a good number of words to aim for.
booklet-squares = Squares
booklet-square = Square
booklet-square-rules = Sort the words into groups, and find the word that each group hides. DART, CURT, CAST and CARD would hide CART.
booklet-kind = kind { $number }
booklet-par = par { $par }
booklet-no-par = use every letter
booklet-min-length = words of { $length } letters or more
booklet-answers = Answers
booklet-no-answer = No solution in known words was found.

## Forms. A remedy quotes a field's label up to any colon.

form-working = Working…
form-more = More options
form-min-length = Min length
form-difficulty = Difficulty
form-any-difficulty = Any
form-file-too-large = That file is too large to be a puzzle.
# $cause comes from the server, and $remedies are made of the messages below.
remedy-after-cause = { $cause }; { $remedies }
remedy-either = { $first }, or { $second }
remedy-tick = tick “{ $label }”
remedy-untick = untick “{ $label }”
remedy-set = set “{ $label }” to { $value }
remedy-choose = set “{ $label }” to “{ $option }”
remedy-edit = { $action ->
    [set] fill in “{ $label }”
    [unset] clear “{ $label }”
    [raise] raise “{ $label }”
    [lower] lower “{ $label }”
   *[change] change “{ $label }”
}

## Giving the solver a box

pad-label = The box, clockwise from the top
pad-invitation = Type or paste the letters on the circles
pad-cell = { $side ->
   *[top] Top side, letter { $number }
    [right] Right side, letter { $number }
    [bottom] Bottom side, letter { $number }
    [left] Left side, letter { $number }
}
letters-not-plain = This is no plain box; the letterloom command solves any box.
letters-digit = { $digit } is not a letter; check the sides.
letters-missing = The box has { letter-count }; fill in all 12, or write its sides like AIE-RTK-MUL-BOH.
letters-unusual = This box has { letter-count } on { $sides } sides, and the usual one has 3 on each of 4. If that is a slip, mend the letters.
letters-repeated = { $count ->
    [one] { $repeated } is written more than once; check the letters.
   *[other] { $repeated } are written more than once; check the letters.
}
letters-too-many = This page solves up to { letter-count }; the letterloom command solves any box.
file-no-box = That file holds no Letter Boxed puzzle; choose another, or type the letters.
file-damaged = That file is damaged; choose another, or type the letters.
file-not-plain = That is no plain box; the letterloom command solves any box.
file-date = Date
file-answer-dropped = The file’s own answer does not fit these options, and is left out.
file-other-letters = These are not the letters of { $file }.
file-forget = Put the file away
# $count is how many $extras there are.
word-list-full = { $count ->
    [0] Word list: the full list.
   *[other] Word list: the full list, with { $extras }.
}
word-list-of-file = { $count ->
    [0] Word list: the { word-count } of { $file }.
   *[other] Word list: the { word-count } of { $file }, with { $extras }.
}

## The solver's page

solve-title = Solve any box
solve-board = Letters, side by side
solve-played = Words played
solve-ban = Words that were refused
solve-allow = Words to allow
solve-rare = Rare words too: nobody has checked them
solve-file = Or a puzzle file, NYT’s JSON or its saved page
solve-check = Check
solve-answers = Show answers
solve-order = Order of answers
solve-order-name = { $order ->
   *[familiar] Most familiar
    [words] Fewest words
    [letters] Fewest letters
    [official] The file’s own answer
}
solve-order-rule = { $order ->
   *[familiar] In order of fewest words, then familiar ones, then fewest letters.
    [words] In order of fewest words, then fewest letters.
    [letters] In order of fewest letters, then fewest words.
}
solve-loaded = Loaded { $board }.
# $fault is a broken rule of the box, from above.
solve-fault = Word { $number } breaks a rule. { $fault }.
solve-played-and-banned = { $word } is both played and refused; take it out of one field.
solve-unlisted = { $word } is not in the word list. If it is a slip, mend it: what follows builds on it.
solve-nothing-played = There is nothing to check; give the words played.
solve-unfinished = No rule is broken. Still unused: { $unused }.
solve-hint = Hint { $number } of { $count }: { $hint }
# $among is "all", "known" when rare words do better, or "shown" when words that we withhold do.
solve-best = { $among ->
   *[all] { solve-order-name }: { chain-size }.
    [known] { solve-order-name } in known words: { chain-size }.
    [shown] { solve-order-name } of those that we show: { chain-size }.
}
solve-best-in-time = { solve-order-name } of those found in time: { chain-size }.
solve-none-among = { $among ->
   *[known] There is no answer in known words.
    [shown] There is no answer of those that we show.
}
solve-rarer = With rare words: { chain-size }.
solve-show-rare = Show rare words
solve-withheld = With a word that we do not show: { chain-size }.
solve-strike = Strike out { $word }
solve-no-solution = This box has no solution.
solve-no-finish = There is no way to finish from those words.
solve-unreachable = No word can use { $unreachable }.
solve-out-of-time = No solution was found in time.
solve-no-own-answer = No answer came with this box, so the order is “{ solve-order-name }”.

## The studio

studio-title = Studio
studio-page-title = { $page } · Studio
studio-needs-script = The studio needs JavaScript.
studio-no-server = The server does not answer; is letterloom serve running?
studio-solve = Solve a box
studio-make = Make a box
studio-browse = Browse squares
studio-check = Check a square
studio-shape = Shape
studio-seed = Seed
studio-shape-as-written = As written
studio-repeats = Repeats: each copy of a letter is a spot
studio-joined = Joined: a letter written twice is one spot
studio-blocked-left-out = Slurs and obscenities of the built-in list are left out.

## The studio: making a box

make-words = Your words
make-words-placeholder = Names are fine
make-repeats = Repeats: a letter may be on several spots
make-to-order = To order, with no words of yours
make-theme = Theme words
make-unique = Only one short, familiar solution
make-seed-placeholder = A new one each time
make-words-and-order = A box is made from your words or to order, not both; clear one or the other.
make-board-and-par = { $board }, par { $par }
make-solution = Solution
make-no-solution = Your words can all be played, but no solution uses them all.
make-added-letters = Letters added: { $added }.
make-added-words = Words added: { $added }.
make-shortcuts = { $count ->
    [one] { $count } other familiar solution as short.
   *[other] { $count } other familiar solutions as short.
}
make-seed = Seed { $used_seed }.

## The studio: a square's variant

variant-legend = Variant (perfect, if nothing is loosened)
variant-field = { $rule ->
   *[any_index] Any position: a group may change one more than once
    [two_changes] Double changes: one clue a group may change two letters
    [transpose] Swaps: a clue may swap two letters
    [shared_letters] Shared letters: hidden words may match in a position
}
variant-unbalanced-field = Unbalanced positions: their new letters may be any
variant-unbalanced-option = { $count ->
    [0] None
    [6] Any: the plain puzzle
   *[other] Up to { $count }
}
# A variant is named by a list of the messages below.
variant-loosened = { $rule ->
   *[any_index] any position
    [two_changes] double changes
    [transpose] swaps
    [shared_letters] shared letters
}
variant-unbalanced = { $count ->
    [one] { $count } unbalanced position
   *[other] { $count } unbalanced positions
}
variant-plain = plain
variant-perfect = perfect

## The studio: browsing squares

browse-level = Word level
browse-level-option = { $level ->
    [20] 20: the commonest
    [35] 35: everyday
    [50] 50: wider
    [70] 70: rare
   *[100] 100: every word
}
browse-size = Size
browse-seed-placeholder = A new one
browse-around = Hidden words to build around
browse-ban = Words to ban
browse-find = Find squares
browse-found = { $count ->
    [one] { $count } fair square from seed { $used_seed }.
   *[other] { $count } fair squares from seed { $used_seed }.
}

## The studio: checking a square

check-text = The square
check-text-placeholder =
    Shuffled clues in any layout, or each hidden word and its clues:
    bale: pale bile base ball
check-file = Or a puzzle file, Connections JSON or CSV
check-solve = Solve
check-check = Check
check-no-grouping = These clues have no grouping. Try a looser variant.
check-groupings = { grouping-count }.
check-more-groupings = More than { grouping-count }.
check-fit = Fit to publish. Variant: { $variant }.
check-unfit = Not fit to publish. Variant: { $variant }.
check-looser = It would be fit as another variant: { $variant }.
check-use-looser = Use that variant
check-steps = How to solve it
finding-rule = { $rule ->
   *[words] Known, different words
    [changes] One change per position
    [letters] Distinct letters
    [balance] Balance
}
finding-yes = Yes
finding-no = No
finding-broken = No: { $departures }
finding-allowed = No, as allowed: { $departures }
finding-unique = Unique
finding-not-unique = No: { grouping-count }
finding-fair = Fair
finding-unique-and-fair = Unique and fair
finding-unlisted-hidden-word = Not judged: the word list lacks a hidden word
finding-no-grouping = Not judged: no grouping keeps these rules
finding-not-graded = Not graded
finding-decoys = Decoys
finding-decoy-example = { $count }, such as { $clues } around { $hidden }
finding-no-decoys = None
finding-giveaways = Counting gives away
finding-giveaway = { $letter } at position { $position }
finding-no-giveaways = Nothing
finding-tally = Letters at position { $position }
finding-blocked = Blocked words

## The studio: links and downloads

output-heading = Share or download
output-keeps-answer = The puzzle keeps its setter’s answer.
output-gets-answer = The puzzle gets the answer that is drawn.
output-title = Title
link-site = Site for the link
link-site-placeholder = This machine only
link-make = Make a link
link-field = Share link
link-copy = Copy
link-play = Play it
link-local = { $reach ->
   *[machine] This link opens only on this machine, so friends elsewhere cannot play it.
    [network] This link opens only on your own network, so friends elsewhere cannot play it.
} Give a published site under “{ link-site }”, or send a PDF.
link-long = This link has { $length } characters, and some chat apps take only { $most }. Send it by email, or send the puzzle file.
download-label = Download
download-puzzle = Puzzle file
download-connections = Connections JSON
download-text = Text
download-path = Path as { $format }
download-answer = Answer as { $format }
# $note comes from the server, and says which characters the file leaves out.
download-note = The file { $note }. A link or an SVG keeps it, and the letterloom command takes a --font.
