### French, model-made. The notes for translators are in ../en/square.ftl.

## Playing a square

square-title = Le Carré
square-blurb = Classez les mots selon le mot caché dont ils sont issus.
square-chart = Victoires par nombre d’erreurs
square-groups = Groupes
square-words = Mots
square-hints = Indices
square-submit = Valider
square-shuffle = Mélanger
square-deselect = Effacer
square-too-many = Vous en avez déjà { $size }. Retirez-en un d’abord.
square-too-few = Choisissez d’abord { $size } mots.
square-one-away = À un mot près.
square-wrong = Ce n’est pas un groupe.
square-decoy = Un leurre : ils vont avec un mot caché, mais { $rest ->
    [stuck] on ne peut alors plus grouper tous les autres.
   *[unknown] ce n’est pas un groupe de cette grille.
}
square-repeated = La même proposition ne compte qu’une fois.
square-right = Ils viennent tous de { $hidden }.
square-mistakes-left = Encore { mistake-count }
square-mistakes-left-aloud = Il vous reste { mistake-count }.
square-shuffled = Mots mélangés.
square-deselected = Aucun mot n’est choisi.
square-hidden-word = Mot caché :
square-missed = manqué
square-change = { $kind ->
   *[changed] la lettre { $position } devient { $letter }
    [added] { $letter } s’ajoute en position { $position }
    [dropped] la lettre { $position }, { $letter }, disparaît
}
square-change-borrowed = la lettre { $position } devient { $letter }, pris à { $lenders }
square-weave = Les nouvelles lettres, sous forme de flèches. Les groupes ci-dessus disent d’où vient chacune.
square-weave-caption = D’où viennent les nouvelles lettres : chaque flèche en mène une d’un mot caché au groupe qui l’utilise.

## Tentative marks

square-marks = Repères
square-mark = Repère { $mark }
square-marked-word = { $word }, repère { $mark }
square-gather = Ranger
square-gathered = Les mots repérés sont rangés en lignes.
square-marked = Repère { $mark } posé.
square-unmarked = Le repère est retiré.
square-mark-first = Choisissez des mots, puis un numéro.
square-help-marks = Pour essayer une idée sans pénalité, choisissez des mots et repérez-les d’un numéro. Ce numéro les choisit de nouveau, puis retire le repère. Ranger met les mots repérés en lignes.

## Naming a hidden word

square-name-ask = Un groupe ! Quel est son mot caché ?
square-name-label = Le mot caché de { $clues }
square-name-placeholder = Mot caché ?
square-name-skip = Passer
square-name-confirm = OK
square-name-skip-all = { $words ->
    [one] Voir le mot
   *[other] Voir les mots
}
square-name-right = Oui, ils viennent tous de { $hidden }.
square-name-other = Oui, { $word } convient. Nous avions { $hidden }.
square-name-wrong = { $word } ne convient pas. Réessayez, c’est sans pénalité.
square-name-unlisted = { $word } n’est pas dans la liste de mots.
square-name-length = Un mot caché a { $size } lettres.
square-named = ★ deviné
square-named-count = Mots cachés devinés : { $named } sur { $size }.
square-name-forfeit = { $words ->
    [one] Vous pouvez encore deviner un mot caché pour une étoile, mais plus après un abandon.
   *[other] Vous pouvez encore deviner { $words } mots cachés pour des étoiles, mais plus après un abandon.
}
square-help-naming = Quand vous trouvez un groupe, tapez son mot caché pour gagner une étoile, sauf si un indice l’a dévoilé. Ces essais-là sont sans pénalité.
terminal-square-name = Tapez son mot caché pour gagner une étoile, ou simplement Entrée pour le voir. Si vous quittez, l’étoile est perdue.
terminal-square-name-wrong = { $word } n’est pas un mot de la liste qui convienne. Réessayez, c’est sans pénalité.

## The rules of a square

square-goal = Trouvez { $size } groupes de { $size }, chacun issu d’un mot caché absent de la grille. La partie s’arrête à { mistake-count }.
square-rule-new = Nouvelle règle : { $name }
square-size-new = Nouvelle taille : { $size } × { $size }
square-example = Ex.
square-example-aloud = Exemple : { $origin }
square-groups-to-find = Trouvez { $size } groupes de { $size }.
square-decoys = Attention aux leurres : des mots peuvent aller avec un mot caché et en laisser d’autres sans groupe.
square-decoys-cost = Proposer un leurre compte comme une erreur.
square-secret = Secret
square-secret-rule = Des lettres changées forment un secret.
square-secret-help = Les cases vides cachent un secret fait de lettres changées. Elles se remplissent quand vous trouvez les groupes.
square-secret-is = Le secret est { $secret }.
square-secret-blank = case vide
square-help-keys = Les flèches déplacent, Espace choisit un mot et Entrée valide un groupe complet. Les chiffres posent un repère et 0 range.
square-help-variant = La règle de cette grille : { $name }.
square-rule = Chaque mot est un mot caché avec { $edits }.
square-rule-or = { $others } ou { $last }
square-rule-once = Un mot par groupe peut avoir plutôt { $edit }.
square-every-position-name = Chaque position
square-every-position-rule = Un groupe change une fois chaque position.
square-every-position-lesson = Le premier change la première lettre, le deuxième la deuxième, et ainsi de suite.
square-any-position-name = Position libre
square-any-position-rule = Un groupe peut changer plusieurs fois la même position.
square-any-position-lesson = Plusieurs d’entre eux changent la même position.
square-edit-changed-phrase = une lettre changée
square-edit-dropped-phrase = une en moins
square-edit-dropped-name = retraits
square-edit-dropped-lesson = { $clue } retire une lettre.
square-edit-added-phrase = une en plus
square-edit-added-name = ajouts
square-edit-added-lesson = { $clue } ajoute une lettre.
square-edit-swapped-phrase = deux échangées
square-edit-swapped-name = échanges
square-edit-swapped-lesson = { $clue } échange deux lettres.
square-edit-double-phrase = deux lettres changées
square-edit-double-name = coups doubles
square-edit-double-lesson = { $clue } change deux lettres.
square-examples =
    port fort sort part pont porc pot porte pour
    vent dent sent vint vert vend
    cire dire lire cime ire cidre crie cage
    lion pion lien ion lions loin lime
    loin foin soin loir lion long
    bol col vol bal bon bus
    sel tel gel se seul les
    mur dur pur mer mue
    ligne signe vigne digne ligue lignes linge livre
    porte sorte forte perte poste ports port porter
square-hidden-length = Chaque mot caché a { $size } lettres.
square-letters-shared = Des mots cachés peuvent avoir la même lettre à la même position.
square-letters-distinct = Deux mots cachés n’ont jamais la même lettre à la même position.
square-balanced = À chaque position, une nouvelle lettre est celle qu’un autre mot caché porte à cet endroit.
square-partly-balanced = Pour au moins { $balanced } des { $size } positions, une nouvelle lettre est celle qu’un autre mot caché porte à cet endroit.

## Hints for a square

square-nudge-leftover = Les mots qui restent forment un groupe.
square-reason-leftover = Il ne reste qu’un groupe.
square-nudge-tally = Cherchez la lettre qu’ont exactement { $others } mots en position { $position }. { square-tally-trick }
square-tally-trick = Ils vont ensemble : si un seul mot d’un groupe change une lettre, les autres la gardent.
square-reason-tally = Seuls { $others } mots ont un { $letter } en position { $position }, et un seul autre va avec eux.
square-nudge-tally-of-letter = Cherchez les { $others } mots qui ont un { $letter } en position { $position }. { square-tally-trick }
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Cherchez les mots qui ressemblent le plus à { $clue }.
square-reason-likest = Seuls { $others } mots sont à deux changements de { $clue }.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Seuls { $others } mots sont à deux changements au plus de { $clue }.
square-nudge-within-two-edits = { square-nudge-likest }
square-reason-within-two-edits = Seuls { $others } mots s’obtiennent à partir de { $clue } en changeant, ajoutant ou retirant deux lettres au plus.
square-nudge-two-apart = Cherchez les mots qui ne diffèrent de { $clue } qu’à deux positions.
square-reason-two-apart = { square-reason-likest }
square-nudge-only-group = Quel mot { $clue } pourrait-il cacher ?
square-reason-only-group = { $clue } n’entre que dans un groupe.
square-nudge-only-familiar = { square-nudge-only-group }
square-reason-only-familiar = Aucun autre groupe avec { $clue } ne cache un mot courant.
square-nudge-stranding = Cherchez chaque groupe où entre { $clue }, et voyez ce qu’il laisserait de côté.
square-reason-stranding = Tout autre groupe où entre { $clue } laisse un mot sans groupe : prendre { $rival } isole { $stranded }.
square-nudge-trial = Essayez chaque groupe où entre { $clue }, et suivez le fil.
square-reason-trial = Tout autre groupe où entre { $clue } mène à une impasse.
square-clues-hide = { $clues } cachent { $hidden }.
square-clues-together = { $clues } vont ensemble.
square-clues-come-from = { $clues } viennent de { $hidden }.
square-hint-none-left = Trouvez un groupe pour obtenir l’indice suivant.

## The end of a square

square-praise = { $mistakes ->
    [0] Sans un accroc
    [1] De la dentelle
    [2] Bien démêlé
   *[other] Sur le fil
}
square-cost = { $hints ->
    [0] { mistake-count }
   *[other] { mistake-count } et { hint-count }
}
square-solved = Résolu avec { square-cost }.
square-groups-found = { $found ->
    [one] { $found } groupe trouvé sur { $size }
   *[other] { $found } groupes trouvés sur { $size }
}
square-lost = Non résolu : { square-groups-found }, avec { square-cost }.
square-gave-up = Abandon : { square-groups-found }, avec { square-cost }.
square-gave-up-at-once = { $hints ->
    [0] Abandon avant la première proposition.
   *[other] Abandon avant la première proposition, avec { hint-count }.
}

## The printed answer of a square that does not borrow all its new letters

sheet-square-edits-key = Chaque ligne donne un mot caché et ses dérivés. Une lettre encadrée a été changée ou ajoutée.
sheet-edit = { $kind ->
    [added] { $letters } en plus
    [dropped] { $letters } en moins
   *[changed] changé en { $letters }
}
