## A game that a program keeps, as text to share

box-untitled = A box of letters
square-untitled = Levenshtein square
share-status = { $status ->
    [won] Solved
    [gave-up] Gave up
    [lost] Not solved
   *[started] Still playing
}
# These begin with share-status, so it must suit both a box and a square.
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
# The keys, and the words hint, shuffle and quit below, are what must be typed in any language.
terminal-box-keys = Type a word, or: ? hint, - undo, ! start again, . give up.
terminal-box-left = { $chain }. Left: { $unused }.
terminal-box-side = side { $number }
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

# Three lines of up to 75 characters, which are printed as they are broken here. $words is the par,
# or 0 if there is none.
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
sheet-borrowed = from { $lenders }
sheet-hidden-word = Hidden word
sheet-clues = Its clues
# Beside a square with a secret, above its small boxes.
sheet-secret = The new letters spell a secret.
# Each line is one point. The example has words of three letters, so that it spoils no 4 x 4.
sheet-secret-rules =
    A word’s new letter is the one that is different from its hidden word.
    Under each small box is a number. Find the word with that number, and write its new letter in the box.
    For example, HAT comes from the hidden word CAT, so its new letter is H. If HAT has the number 5, write H in the box with 5 under it.

## The booklet
##
## A nine-year-old must be able to read it. Its examples are made from the site's own word list.

booklet-untitled = Word puzzles
booklet-name = Name:
booklet-date = Date:
booklet-boxes = How to solve a box
booklet-box = Box
# Each line is one point.
booklet-box-rules =
    Join up letters to spell a word with { $length } letters or more. You can use a letter again.
    Jump to a different side for each new letter.
    Start your next word with the last letter of the word before it.
    Keep going until you have used every letter.
booklet-box-repeats = Some letters are in more than one circle. You must use every circle.
# $rest are the other words of the answer: usually one.
booklet-box-example = Here is an example. Follow the arrows to spell { $first }. It ends with { $letter }, so the next word starts with { $letter }. { $rest } will use up all the white letters.
booklet-box-short-example = Here are three words that follow on: { box-chain-example }.
booklet-min-length = In this box, words can have { $length } letters or more.
booklet-par = { $words ->
    [0] Use every letter.
   *[other] Can you use every letter in { word-count } or fewer?
}
booklet-box-letters = You can do it with { word-count } like this:
booklet-box-bank = { $words ->
    [one] You can do it with one of these words.
   *[other] You can do it with { $words } of these words.
}
booklet-squares = How to solve a square
booklet-square = Square
# Each line is one point.
booklet-square-rules =
    The words are mixed up. Sort them into groups, using each word once.
    All the words in a group are made from one hidden word. Work out what it is.
    Take care: a word may fit two hidden words, but it belongs in only one group.
booklet-square-groups = Make { $size } groups of { $size } words.
booklet-square-mixed = Each square tells you how its words are made.
booklet-square-example = Here is an example. This group is made from the hidden word { $hidden }:
booklet-square-short-example = For example, { $hidden } makes { $clues }.
# Below a word of the example. $old and $new are one letter, or two.
booklet-edit = { $edit ->
   *[changed] change { $old } to { $new }
    [added] add { $new }
    [dropped] take away { $old }
    [swapped] swap { $old }
    [double] change { $old } to { $new }
}
# $level is a difficulty.
booklet-graded = { $title } ({ $level })
booklet-square-group = Its group
booklet-square-bank = The hidden words are { $words }.
booklet-answers = Answers
booklet-other-answers = A box can have many answers. Any real words that keep the rules are right.
booklet-no-answer = No solution in familiar words was found.
booklet-listed = Each puzzle hides one of the words on your list.
# $words are the class's list.
booklet-list = Your list: { $words }
booklet-box-listed = { $place ->
   *[first] Start with a word from your list. Then add one more word that uses up all the letters that are left.
    [last] Use every letter with two words. The second one is a word from your list.
}
booklet-secrets = How to find a secret

## A book, which is for adults

book-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
book-contents = Contents
book-rules = Rules
book-puzzle = Puzzle { $number }
# Each line is one point.
book-box-rules =
    Use every letter in a chain of words, each of { $length } letters or more. Letters may be used again.
    Consecutive letters must come from different sides.
    Each word begins with the last letter of the one before.
    Par is a good number of words to aim for. It can often be beaten.
book-par = { $words ->
    [0] Use every letter.
   *[other] Par: { word-count }
}
# Each line is one point. $size is 0 if the squares differ.
book-square-rules =
    { $size ->
        [0] Sort the words into groups of equal size.
       *[other] Sort the words into { $size } groups of { $size }.
    }
    Each group comes from a hidden word, which you must work out.
    { square-decoys }
