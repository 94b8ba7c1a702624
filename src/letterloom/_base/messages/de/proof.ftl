### German, model-made. The notes for translators are in ../en/proof.ftl.

## An editor's proof of the days to come

proof-title = Korrekturfahne für { $title }
proof-summary = { day-count } ab { $date }, { $flagged } mit Vermerken.
proof-column = { $column ->
   *[day] Tag
    [puzzle] Rätsel
    [answer] Lösung
    [grade] Einstufung
    [flags] Vermerke
}
proof-game = { $game ->
   *[box] Box ({ $grade })
    [square] Quadrat ({ $grade })
}
proof-words = { $words ->
    [one] Das eine Wort, das die Box zeigen kann
   *[other] Die { $words } Wörter, die die Box zeigen kann
}
proof-best-known = beste aus geläufigen Wörtern: { $answer }
proof-shortest = kürzeste: { $answer }
proof-box-grade = { difficulty }, Par { $par }, Wert { $score }
proof-square-grade = { $decoys ->
    [one] { $rules }, { difficulty }, Härte { $toughness }, { $decoys } falsche Fährte
   *[other] { $rules }, { difficulty }, Härte { $toughness }, { $decoys } falsche Fährten
}
proof-rule = { $rule ->
   *[perfect] perfekt
    [any-index] beliebige Stelle
    [two-changes] Doppelwechsel
    [transpose] Platztausch
    [add-drop] plus und minus
    [shared-letters] gemeinsame Buchstaben
    [plain] frei
    [unbalanced] { $positions } unausgeglichen
}

## Flags

proof-giveaway = Zählen verrät eine Gruppe: { $letter } an Stelle { $position }
proof-run = eine Reihe verrät eine Gruppe: { $list }
proof-pair = dürfen nicht zusammen stehen: { $list }
proof-unfair = nicht eindeutig: Es gibt eine zweite Gruppierung
proof-stricter = die Variante zeigt sich nicht: Das Quadrat ist vom Typ { $rules }
proof-word-flag = { $flag ->
    [banned] gesperrt: { $list }
    [unsuitable] ungeeignet: { $list }
   *[rare] selten: { $list }
}
proof-repeated-word = wiederholt: { $word }, auch am { $date }
proof-repeated = { $part ->
    [hidden-set] alle Geheimwörter wiederholt: { $list }, { day-count } Abstand
    [hidden-words] Geheimwörter wiederholt: { $list }, { day-count } Abstand
    [group] Gruppe wiederholt: { $list }, { day-count } Abstand
   *[hidden-word] Geheimwort wiederholt: { $list }, { day-count } Abstand
}
