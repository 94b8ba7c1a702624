## Forms. A remedy quotes a field's label up to any colon.

form-working = Working…
form-afresh = Start afresh
form-more = More options
form-min-length = Minimum length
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

## What a server adds

server-silent = The server does not answer; is letterloom serve running?
server-shape = Shape: if not as written
server-repeats = Repeats: each copy of a letter is a spot
server-joined = Joined: a letter written twice is one spot
server-blocked-left-out = Slurs and obscenities of the built-in list are left out.

## Giving the solver a box

pad-label = The box, clockwise from the top
pad-invitation = Type or paste the letters on the circles
pad-cell = { $side ->
   *[top] Top side, letter { $number }
    [right] Right side, letter { $number }
    [bottom] Bottom side, letter { $number }
    [left] Left side, letter { $number }
}
letters-not-plain = This page cannot solve that kind of box; the letterloom command can.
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
file-not-plain = This page cannot solve that kind of box; the letterloom command can.
file-date = Date
file-answer-dropped = The file’s own answer does not fit these options, and is left out.
file-other-letters = These are not the letters of { $file }.
file-forget = Remove the file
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

solve-board = Letters, one side after another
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
solve-unlisted = { $word } is not in the word list. If you mistyped it, correct it, as the results depend on it.
solve-nothing-played = There is nothing to check; give the words played.
solve-unfinished = No rule is broken. Still unused: { $unused }.
solve-hint = Hint { $number } of { $count }: { $hint }
# $among is "all", "known" when rare words do better, or "shown" when words that we withhold do.
solve-best = { $among ->
   *[all] { solve-order-name }: { chain-size }.
    [known] { solve-order-name }, without rare words: { chain-size }.
    [shown] { solve-order-name } of those that we show: { chain-size }.
}
solve-best-in-time = { solve-order-name } of those found in time: { chain-size }.
solve-none-among = { $among ->
   *[known] There is no answer without rare words.
    [shown] There is no answer of those that we show.
}
solve-rarer = With rare words: { chain-size }.
solve-show-rare = Show rare words
solve-withheld = With a word that we do not show: { chain-size }.
solve-share = Share or print this box
solve-strike = Strike out { $word }
solve-no-solution = This box has no solution.
solve-no-finish = There is no way to finish from those words.
solve-out-of-time = No solution was found in time.
solve-no-own-answer = No answer came with this box, so the order is “{ solve-order-name }”.

## Why there is nothing shorter

explain-words-bare = { explain-no-solution } fewer than { $fewest } words.
explain-letters-bare = { explain-no-solution } fewer than { $letters } letters.
explain-conflict-copies = { explain-no-chain } every copy of { $conflict }.
explain-corners = No box of this shape can be solved: a corner shares a side with every corner but the opposite one.
explain-dead-ends = No playable word starts with any of these letters, so a word that ends on one ends the chain: { $letters }.
explain-reach = { $certainty ->
   *[proven] With { word-count }, the most is { $spots } of { $letters } letters: { $chain } misses { $missed }.
    [known] With { word-count }, the most found is { $spots } of { $letters } letters: { $chain } misses { $missed }.
}
explain-reach-all = With { word-count }, { $chain } visits all { $letters }.
explain-unproven = A limit ran out before the most letters were proven for every number of words.
explain-played = Every chain here begins with the words played.
explain-required = The figures here count every chain, with or without the required words.
explain-graph-title = The letters and words of { $box }
explain-graph = Each word is an arrow from its first letter to its last, and a thicker arrow stands for more words.
