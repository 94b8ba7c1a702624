## An editor's proof of the days to come

proof-title = Proof of { $title }
# $date is like 2027-02-01.
proof-summary = { day-count } from { $date }, { $flagged } with flags.
proof-column = { $column ->
   *[day] Day
    [puzzle] Puzzle
    [answer] Answer
    [grade] Grade
    [flags] Flags
}
proof-game = { $game ->
   *[box] Box ({ $grade })
    [square] Square ({ $grade })
}
proof-words = { $words ->
    [one] The { $words } word that the box can show
   *[other] The { $words } words that the box can show
}
# $answer is a chain of words, or just its size.
proof-best-known = best in familiar words: { $answer }
proof-shortest = shortest: { $answer }
# $score is a number such as 0.42.
proof-box-grade = { difficulty }, par { $par }, score { $score }
# $rules are one or more of proof-rule. A decoy is a group that fits the rule but leads nowhere.
proof-square-grade = { $decoys ->
    [one] { $rules }, { difficulty }, toughness { $toughness }, { $decoys } decoy
   *[other] { $rules }, { difficulty }, toughness { $toughness }, { $decoys } decoys
}
# What a square loosens. In a plain one, new letters need not come from other hidden words, and in
# an unbalanced one they need not in $positions positions.
proof-rule = { $rule ->
   *[perfect] perfect
    [any-index] any index
    [two-changes] two changes
    [transpose] transpose
    [add-drop] add-drop
    [shared-letters] shared letters
    [plain] plain
    [unbalanced] { $positions } unbalanced
}

## Flags: what an editor should look at twice

proof-giveaway = counting gives a group away: { $letter } in position { $position }
proof-run = a run gives a group away: { $list }
proof-pair = not fit to stand together: { $list }
proof-unfair = not fair: it has another grouping
proof-stricter = no clue uses part of its rule: it keeps the stricter rules “{ $rules }”
# $list is one word or several.
proof-word-flag = { $flag ->
    [banned] banned: { $list }
    [unsuitable] unsuitable: { $list }
   *[rare] rare: { $list }
}
proof-repeated-word = repeated: { $word }, also on { $date }
proof-repeated = { $part ->
    [hidden-set] repeated hidden set: { $list }, { day-count } away
    [hidden-words] repeated hidden words: { $list }, { day-count } away
    [group] repeated group: { $list }, { day-count } away
   *[hidden-word] repeated hidden word: { $list }, { day-count } away
}
