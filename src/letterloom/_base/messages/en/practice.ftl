## Sending a challenge

challenge-send = Challenge
challenge-copied = Copied the challenge. Paste it to a friend.
challenge-failed = There is no link to send
challenge-dare-box = { $hints ->
    [0] Solved in { word-count } and { letter-count }: beat that.
   *[other] Solved in { word-count } and { letter-count }, with { hint-count }: beat that.
}
challenge-dare-perfect = Solved in { word-count } and { letter-count }, the best possible: match that.
challenge-dare-square = { $mistakes ->
    [0] { $hints ->
        [0] Solved with no mistakes: match that.
       *[other] Solved with no mistakes and { hint-count }: beat that.
    }
   *[other] Solved with { square-cost }: beat that.
}
challenge-dare-unsolved = This one beat me. Can you solve it?

## Answering one. A target stands under the title.

challenge-title = A challenge
challenge-greeting-box = { $hints ->
    [0] A friend solved this in { word-count } and { letter-count }. Your turn.
   *[other] A friend solved this in { word-count } and { letter-count }, with { hint-count }. Your turn.
}
challenge-greeting-square = A friend solved this with { square-cost }. Your turn.
challenge-greeting-unsolved = A friend could not solve this. Solve it to win.
challenge-day = It is the puzzle for { $date }.
challenge-target-box = To beat: { chain-size }
challenge-target-perfect = To match: { chain-size }
challenge-target-square = Your friend: { square-cost }
challenge-target-unsolved = Solve it to win
challenge-unread = The result in this link could not be read, but here is its puzzle.
challenge-you = You
challenge-friend = Friend
challenge-yes = Yes
challenge-no = No
challenge-measure = { $measure ->
   *[solved] Solved
    [words] Words
    [letters] Letters
    [mistakes] Mistakes
    [hints] Hints
}
challenge-won = { $decider ->
   *[solved] You win.
    [words] You win, with fewer words.
    [letters] You win, with fewer letters.
    [mistakes] You win, with fewer mistakes.
    [hints] You win, with fewer hints.
}
challenge-lost = { $decider ->
   *[solved] Your friend wins.
    [words] Your friend wins, with fewer words.
    [letters] Your friend wins, with fewer letters.
    [mistakes] Your friend wins, with fewer mistakes.
    [hints] Your friend wins, with fewer hints.
}
challenge-drawn = { $decider ->
   *[nothing] It is a draw.
    [nobody] It beat you both.
}

## Practice

practice-title = Practice
practice-another = Another one
practice-offer = Practise with a new puzzle
practice-intro = Play as many new puzzles as you like. They do not affect your streaks.
practice-start = { $status ->
   *[new] Play
    [started] Carry on
}
practice-change = Choose another kind
practice-choice = { $choice ->
   *[shape] Shape
    [difficulty] Difficulty
    [size] Size
    [rule] Rule
}
practice-shape = { $shape ->
   *[classic] Classic
    [triangle] Triangle
    [pentagon] Pentagon
    [hexagon] Hexagon
    [cube] Cube
}
practice-size = { $size } × { $size }
practice-record = { $game }: practice
practice-imported = Added { game-count } to your practice record.
