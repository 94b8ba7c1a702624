## The Make page

make-tab = { $tab ->
   *[box] Box
    [square] Square
    [check] Own groups
    [open] Open
}
make-children = For children: only words that a ten-year-old knows

## A class's list

list-too-long = That list is too long; give up to { $most } words at a time.
list-empty = That list has no words in it.
list-remove = Remove { $word }
list-note = { $note ->
   *[heading] Taken for a heading: { $lines }
    [column] These columns were passed over: { $lines }
    [word] Just the word was kept, as in: { $lines }
    [first-name] Just the first name was kept, as in: { $lines }
}
list-unclear = { $refuse ->
   *[phrases] “{ $line }” may be several words or one phrase; give one word a line.
    [columns] That list has several columns, as in “{ $line }”; head the right one “Name” or “Word”, or give one word a line.
    [not-a-list] “{ $line }” is not a plain list; give one word a line.
}

## Making a box

make-words = A name, or a few words
# A common first name, with no double letter.
make-words-placeholder = Such as Maria
make-box-options = Shape and options
make-sides = Sides
make-cube = A cube’s 12 edges
make-size = Letters a side
make-other-shape = Another shape: uneven, or any cube
make-repeats = Repeats: a letter may be in several places
make-each = A box for each word, as for a class
make-any-box = Any box, without my words
make-solution = Answer
make-no-solution = This box comes with no answer.
make-shortcuts = { $count ->
    [0] No shortcuts: in everyday words, nothing else solves it in { word-count } or fewer.
    [one] { $count } shortcut in everyday words
   *[other] { $count } shortcuts in everyday words
}
make-more-shortcuts = And { $count } more.
make-partners = Try other words in place of { $added }
make-box-set = { $made ->
    [one] { $made } box, from a list of { $count }.
   *[other] { $made } boxes, from a list of { $count }.
}
make-left-out = No box for { $word }. { $reason }
make-unchecked = The other words have not been checked in this language. Read them before you share the puzzle.

## Why there is no box

make-too-large = This page makes boxes of up to { letter-count }; choose a smaller shape.
make-not-a-word = { $word } cannot be used: a puzzle takes only letters.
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

offer-repeats = Let letters repeat
offer-shape = Use { $sides } sides of { $size }
offer-shape-and-repeats = Use { $sides } sides of { $size }, with repeats
offer-fewer = Use only { $words }

## Opening a link or a file

open-text = A puzzle’s link, or several
open-go = Open
open-file = Or a file of one puzzle or many
open-count = { $count } puzzles.
open-too-many = That is { $count } puzzles, and the limit is { $most }; open fewer at a time.
open-other-shape = This page cannot draw that shape from a file; open its link instead.
open-wrong-answer = The answer in that file does not solve its box; mend it or remove it.
open-unfit-square = That puzzle cannot be shared. { $fault }

## Links, files and paper

output-title = Title
output-message = A message for whoever finishes it
output-picture = Picture
output-print = Print
output-page = Page to send
output-file = Puzzle file
output-list = Print the list of words on the sheet
output-help = Help in print
output-help-option = { $kind ->
   *[none] None
    [letters] First letters and lengths
    [bank] A word bank
}
sheet-numbered-sides = Letters that share a number share a side.
link-try = Try it
link-share = Share the link
link-field = Link
link-play = Play
link-edit = Edit
link-site = Site for the link
link-local = { $reach ->
   *[machine] This link opens only on this machine, so friends elsewhere cannot play it.
    [network] This link opens only on your own network, so friends elsewhere cannot play it.
} Give a published site under “{ link-site }”, or use “{ output-page }”.
link-long = This link has { $length } characters, and some chat apps take only { $most }. Send it by email, or send the puzzle file.
download-connections = Connections JSON
download-answer = Answer as SVG
download-note = The file leaves out some characters. A link, a picture or a print keeps them.
