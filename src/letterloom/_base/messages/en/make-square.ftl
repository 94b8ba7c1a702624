## Making a square

make-square-word = A name, a short phrase or a list
make-square-word-placeholder = Leave it empty for any square
make-square-rule = Rule
make-square-strictest = Automatic
make-square-size = Size
make-square-any-size = Automatic
make-square-role = The word is
make-square-role-option = { $role ->
    [hidden] Hidden
    [clue] A clue
    [secret] The secret
   *[other] Either
}
make-square-go = Make a square
make-square-another = Another
make-square-instead = Make that one
make-square-headline = { $size } × { $size } · { $rule } · { $difficulty }
make-square-set = Squares for { $made } of the { $count } words.
make-square-spoilt = This board is easier than its grade, because counting letters or spotting similar words gives a group away.
make-square-none-to-deal = This word list has no new square of that kind. Try another rule or size.
make-square-too-alike = These clues are so alike that they form thousands of groups. Choose hidden words that differ more.
make-square-not-on-board = { $word } cannot stand on this board. The changed letters of the clues can spell it instead.
make-square-too-long = { $word } has { $length } letters, and a square of this size can spell { $most }. Shorten it, or choose a larger size.
make-square-cannot-spell = No square turned up that spells { $word }. Try another word, rule or difficulty.
make-square-each = A square for each word

## Checking a square

check-groups = Your groups, one a line, or just the clues
# Groups in everyday words of your language: a hidden word, and as many clues as it has letters,
# each with one letter changed.
check-example = bale: pale bile base ball
check-groups-placeholder =
    { check-example }
    feel: reel fuel fell fees
check-fair = Fair, with just one answer: { $headline }
check-not-ready = This square is not ready yet.
check-set = Ready: { $fit } of the { $count } squares.
check-numbered = Square { $number }

## Checking a square: what must be mended

check-too-long = That is over { $most } characters. Check fewer squares at a time.
check-clue-count = { $count ->
    [one] That is { $count } word.
   *[other] That is { $count } words.
} Put each group on a line, like “{ check-example }”, or give 9, 16, 25 or 36 clues in any order.
check-ungrouped = These clues do not split into groups around words of the list. Check their spelling, or type each hidden word before its clues.
check-repeated = Every word must be different, but this square repeats { $words }.
check-size = A hidden word has from 3 to 6 letters, but { $hidden } has { $size }.
check-hidden-length = Hidden words must be equally long, but { $first } has { $size } letters and { $hidden } has { $length }.
check-group-size = { $hidden } needs { $size } clues, and has { $count }.
check-group-count = A square of { $size }-letter words needs { $size } groups, and this one has { $count }.
check-too-different = { $clue } differs from { $hidden } in { $count } letters, which is too many.
check-not-as-long = { $clue } is not as long as { $hidden }, and this rule adds and drops no letters.
check-not-added-or-dropped = { $clue } is not { $hidden } with one letter added or dropped.
check-doubles = { $clues } each change two letters of { $hidden }, and only one clue in a group may.
check-same-position = { $clues } change the same position of { $hidden }, and this rule changes each position once.
check-not-unique = There is a second answer, in which { $clues } hide { $hidden }. Replace one of those clues.
check-not-fair = A player could find a second answer, in which { $clues } come from { $hidden }, without knowing that the list lacks one of its hidden words. Replace one of those clues.

## Checking a square: what is worth knowing

# Here $words and $clues are one word or several, so no verb should agree with them.
check-unlisted = The word list lacks { $words }. That is fine for a name; otherwise check the spelling.
check-rare = Few players will know { $words }.
check-unsuitable = Some players would rather not meet { $words }.
check-needs-looser = The rule has to allow more than just changing one letter, because of { $clues }.
check-needs-any-position = The rule has to let a position change twice, because of { $clues } from { $hidden }.
check-shared = { $count ->
    [one] Hidden words share a letter in position { $positions }.
   *[other] Hidden words share letters in positions { $positions }.
} That is allowed, but not in a perfect square.
check-unbalanced = { $count ->
    [one] In position { $positions }, the hidden words do not trade letters evenly.
   *[other] In positions { $positions }, the hidden words do not trade letters evenly.
} That is allowed, but counting letters may give a group away.
check-perfect = It is a perfect square: every new letter is borrowed from another hidden word.
check-no-decoys = It has no decoys: no other clues form a group around a word of the list.
check-decoys = { $count ->
    [one] It has { $count } decoy, a group that leads nowhere: { $clues } around { $hidden }.
   *[other] It has { $count } decoys, groups that lead nowhere, such as { $clues } around { $hidden }.
}
