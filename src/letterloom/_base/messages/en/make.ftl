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

## Why there is no box

make-too-large = This page makes boxes of up to { letter-count }; choose a smaller shape.
make-not-a-word = { $word } is not a word; use only letters.
make-too-short = { $word } is too short: a word needs { letter-count }.
no-box-double = { $word } has a double { $letter }, and a letter cannot follow itself.
no-box-letters = That is { $letters } different letters, and the box has room for { $spots }.
no-box-copies = Even with repeated letters, that needs more than the box’s { $spots } places.
no-box-crowd = { $letters } all stand next to each other, so they need more than { $sides } sides.
no-box-touching = However the letters are placed, two that stand next to each other share a side.
no-box-dealt = No such box was found; choose another shape or difficulty.
no-box-undecided = No way to place these letters was found.
no-box-answer = { $count ->
    [one] The word fits, but no everyday words were found that finish the box with it.
   *[other] The words fit, but no answer was found that uses them all.
}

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
