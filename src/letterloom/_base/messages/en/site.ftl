### Everything that a player reads, on screen or on paper, in Fluent: https://projectfluent.org/
###
### Keep each id, each $variable's name and each [case]. A message may use only the variables that
### its English does, including those of the messages that it includes, as in { word-count }.
###
### Any number may choose among plural forms: [one], [few], *[other] and so on, or an exact [0].
### ORDINAL($number) chooses among those of ordinals. Where { word-count } does not fit the
### grammar, write the choice out, or add a message of your own and include that.
###
### Numbers are written for the locale, and a list such as $clues becomes "A, B and C". A puzzle's
### words and letters come in capitals. Buttons and tabs must fit a phone, so keep them about as
### short as the English. { "" } is an empty text.

# Decides plurals, numbers, dates and lists, and is the language that the pages declare.
locale = en-GB

## The frame of the site's pages

page-description = Two word puzzles, new every day.
page-preview = Two word puzzles, new every day, and a solver for any box.
# In place of those two, on a site that has only the box or only the square.
page-description-one-game = A new word puzzle every day.
page-not-started = The games have not started. They need JavaScript, and a web address rather than a file: to try a folder, run { $command } in it.
page-loading = Loading…
page-licences = Licences and credits
# In a puzzle that travels as one file.
single-not-started = This page needs a browser that runs its scripts. Save the file, and open it in a browser.
single-choose = Choose a puzzle
single-place = Puzzle { $number } of { $count }
single-next = Next puzzle
notices-made-with = These pages and puzzles were made with letterloom.
# Who translated the site. It follows the sentence above, in the credits.
notices-translation = { "" }
# Read aloud. The four nav- links below share one line of a phone.
nav-label = Site
nav-solve = Solve
solve-title = Solve any box
nav-archive = Archive
nav-stats = Stats
nav-make = Make
make-title = Make a puzzle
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
chain-size = { word-count }, { letter-count }

## Used on several pages

close = Close
copied = Copied
play-today = Play today’s puzzles
share-text-label = Text to share
share-text-title = Copy this to share it
# A puzzle's title, where it is known by its day: Monday, and 1 February 2027.
day-title = { $weekday } { $date }
# It stands alone, of a box or a square.
difficulty = { $difficulty ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[other] { $difficulty }
}
# Of a box or a square, after a colon.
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
problem-no-day = That address does not name a day.
problem-loading = { $source ->
   *[site] Could not load this site.
    [puzzle] Could not load this puzzle.
    [list] Could not load the word list.
} Check your connection and try again.
problem-page-loading = Could not load this page. Check your connection and reload it.
problem-old-browser = This browser is too old to open shared puzzles. Update it to Safari 16.4, Firefox 114, Chrome 108 or later.
problem-link-empty = This link holds no puzzle. Ask for it again.
problem-link-long = This link is too long to be a puzzle.
problem-link-damaged = This link is cut off or damaged. Ask for it again, and copy all of it.
problem-puzzle-damaged = This puzzle is damaged.
problem-wrong-format = { $source ->
   *[file] That file is damaged, or is the wrong kind of file.
    [puzzle] This puzzle is damaged, or is not a letterloom puzzle.
    [site] This site is damaged, or is not a letterloom site.
    [list] This site’s word list is damaged, or is the wrong kind of file.
}
problem-too-new = { $source ->
   *[file] That file was made by a newer letterloom.
    [link] This link was made by a newer letterloom.
    [puzzle] This puzzle was made by a newer letterloom.
    [site] This site was made by a newer letterloom.
    [list] This site’s word list was made by a newer letterloom.
} Open it on a site that is up to date.
problem-solver-starting = The solver did not start. Check your connection and try again.
problem-solver-failed = The solver failed.
before-first-day-title = No puzzle yet
# Each $date is written out, and may begin with its weekday.
before-first-day = The first puzzles are for { $date }.
future-day-title = Not yet
future-day = This puzzle opens on { $date }.
after-last-day-title = The thread has run out
after-last-day = The last puzzles here were for { $date }.
open-archive = Open the archive

## The home page and the archive

home-tagline = Two puzzles a day, gentle on Monday and knotty by Sunday.
home-tagline-one-game = A puzzle a day, gentle on Monday and knotty by Sunday.
home-stuck = Stuck on a box from elsewhere?
home-action = { $status ->
   *[new] Play
    [started] Carry on
    [won] Solved
    [lost] See the answer
    [seen] Play anyway
}
home-streak = { day-count } in a row
home-week = This week
home-weekday = { $weekday }: { day-status }
# Read aloud before the month.
archive-heading = Archive:
archive-day = { $game }, { $date }: { day-status }
archive-stars = hidden words named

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
stats-stars = { $stars ->
    [one] { $stars } star for naming a hidden word
   *[other] { $stars } stars for naming hidden words
}
stats-storage = Your games are saved in this browser. To move them to another, export them here and import the file there.
stats-safari = Safari erases a site’s data after a week without a visit, unless you add the site to your home screen. Your games do not move there by themselves, so export and import them.
stats-export = Export
stats-import = Import
import-added = Added { game-count }.
import-advanced = Merged the file’s progress into { game-count }.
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
# Under the title of a day's puzzle. The editor gives the $name, such as Harvest.
game-theme = Theme: { $name }
game-kind = { $kind ->
   *[replay] Replay
    [uncounted] Not counted
}
game-help = How to play
game-help-close = Play
game-first-time = New here? The ? button has the rules.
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
notice-new-day = A new day has begun, but you can still finish this puzzle.
notice-new-day-link = Play the new puzzle

## The end of either game

result-label = Result
result-lost = Not solved.
result-headline-lost = Not this time
result-headline-hinted = With a helping hand
result-headline-uncounted = { $kind ->
   *[replay] Replay over
    [uncounted] Game over
}
result-answer-seen = You had seen the answer, so this game does not count.
# $result is a sentence, such as result-lost.
result-earlier = Your earlier result is the one that counts: { $result }
result-streak = Your streak: { day-count }
result-share = Share
result-copied = Copied your result. Paste it anywhere.
result-share-uncounted = { $kind ->
   *[replay] (Replay.)
    [uncounted] (Not counted.)
}
result-share-answer-seen = (After seeing the answer.)
result-next-box = Now play the box
result-next-square = Now play the square
result-next-archive = Play another from the archive

## What a game in a program or a terminal refuses. One that is shown gets a capital and a full stop.

refusal-game-over = the game is over; start a new one
refusal-no-word = there is no word to play; give one
# $words have been played.
refusal-dead-end = { $words ->
    [0] there is no way to finish from here; play another box
   *[other] there is no way to finish from here; undo a word
}
# $clues are one word or several.
refusal-absent = the board does not show { $clues }
refusal-repeated = the guess repeats { $clues }
# $clues are two words or more, which all begin with what was typed.
refusal-ambiguous = { $start } is the start of { $clues }; type more of it
refusal-guess-size = a guess is { $size } words, not { $count }
