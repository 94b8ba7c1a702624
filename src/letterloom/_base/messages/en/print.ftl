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
