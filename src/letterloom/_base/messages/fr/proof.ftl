### French, model-made. The notes for translators are in ../en/proof.ftl.

## An editor's proof of the days to come

proof-title = Épreuves de { $title }
proof-summary = { day-count } à partir du { $date }, dont { $flagged } avec alertes.
proof-column = { $column ->
   *[day] Jour
    [puzzle] Jeu
    [answer] Solution
    [grade] Niveau
    [flags] Alertes
}
proof-game = { $game ->
   *[box] Boîte ({ $grade })
    [square] Carré ({ $grade })
}
proof-words = { $words ->
    [1] Le seul mot que la boîte peut montrer
   *[other] Les { $words } mots que la boîte peut montrer
}
proof-best-known = la meilleure en mots courants : { $answer }
proof-shortest = la plus courte : { $answer }
proof-box-grade = { difficulty }, par { $par }, note { $score }
proof-square-grade = { $decoys ->
    [one] { $rules }, { difficulty }, résistance { $toughness }, { $decoys } leurre
   *[other] { $rules }, { difficulty }, résistance { $toughness }, { $decoys } leurres
}
proof-rule = { $rule ->
   *[perfect] parfait
    [any-index] position libre
    [two-changes] coups doubles
    [transpose] échanges
    [add-drop] ajouts et retraits
    [shared-letters] lettres communes
    [plain] sans emprunt imposé
    [unbalanced] { $positions } en déséquilibre
}

## Flags

proof-giveaway = compter les lettres trahit un groupe : { $letter } en position { $position }
proof-run = une série trahit un groupe : { $list }
proof-pair = à ne pas réunir : { $list }
proof-unfair = ambigu : il admet un autre classement
proof-stricter = sa variante ne se voit pas : la grille est de type { $rules }
proof-word-flag = { $flag ->
    [banned] à bannir : { $list }
    [unsuitable] à éviter : { $list }
   *[rare] d’usage rare : { $list }
}
proof-repeated-word = répété : { $word }, aussi le { $date }
proof-repeated = { $part ->
    [hidden-set] ensemble caché répété : { $list }, à { day-count } d’écart
    [hidden-words] mots cachés répétés : { $list }, à { day-count } d’écart
    [group] groupe répété : { $list }, à { day-count } d’écart
   *[hidden-word] mot caché répété : { $list }, à { day-count } d’écart
}
