### French, model-made. The notes for translators are in ../en/box.ftl.

## Playing a box

box-title = La Boîte
box-blurb = Enfilez les mots d’un côté à l’autre jusqu’à utiliser toutes les lettres.
box-chart = Victoires par nombre de mots
box-par = Par { $par }
box-par-is = Le par est de { $par }.
box-board = La boîte. Ses côtés sont { $sides }.
box-spot = { $count ->
    [one] { $letter }, côté { $sides }
   *[other] { $letter }, côtés { $sides }
}
box-spot-used = utilisée
box-spot-unused = inutilisée
box-spot-current = dernière lettre
box-spot-blocked = partage un côté avec la dernière lettre
box-entry = Votre mot
box-entry-placeholder = Tapez ou glissez
box-chain = Vos mots
box-restart = À zéro
box-undo = Annuler
box-delete = Effacer
box-enter = Valider
box-yesterday = Hier
box-my-result = Mon résultat
box-play-again = Rejouer
box-resume-replay = Reprendre la partie
box-no-word = Formez d’abord un mot.
box-list-loading = Chargement de la liste de mots…
box-list-loaded = La liste de mots est là. Validez de nouveau.
box-entry-empty = Vide.
box-played = { $word } joué.
box-next-word = Commencez par { $letter }. Il reste : { $unused }.
box-letter-carried = Votre mot commence déjà par { $letter }.
box-restarted = Remise à zéro. « Annuler » vous rend vos mots.
box-restart-undone = Vos mots sont de retour.
box-already-clear = La boîte est déjà à zéro.
box-thinking = Un instant…
box-help-words = Formez des mots d’au moins { $length } lettres : au clavier, en touchant les lettres ou en glissant.
box-help-sides = Deux lettres qui se suivent ne doivent pas être du même côté. Une lettre peut resservir plus loin.
box-help-chain = La dernière lettre d’un mot commence le suivant : { box-chain-example }. Dans votre score, la lettre qui relie deux mots ne compte qu’une fois.
box-chain-example = FIL, LACET, TRICOT
box-help-goal = Pour gagner, utilisez toutes les lettres, en aussi peu de mots que possible.
box-help-copies = Certaines lettres figurent plusieurs fois, et il faut utiliser chaque exemplaire.
box-help-corners = Ici, une lettre appartient à plusieurs côtés. Celles qui ne peuvent pas suivre passent en pointillé.
box-help-drag = En glissant, tournez ou arrêtez-vous sur chaque lettre voulue.
box-help-keys = Entrée joue le mot. Retour arrière efface une lettre ou rouvre le mot précédent.
picture-box = La boîte { $box }
picture-box-path = La boîte { $box } avec le tracé de { $chain }
yesterday-title = La solution d’hier
yesterday-warning-title = Tout dévoiler ?
yesterday-warning = Vous n’avez pas fini cette boîte. Une fois sa solution vue, elle ne pourra plus compter.
yesterday-cancel = Pas encore

## A broken rule of the box

fault-too-short = { $word } est trop court : il faut au moins { letter-count }
fault-not-a-word = { $word } n’est pas dans la liste de mots
fault-banned = { $word } est interdit
fault-too-rare = { $word } est plus rare que le niveau { $level }
fault-already-solved = la boîte est résolue avant { $word }
fault-wrong-start = { $word } doit commencer par { $letter }
fault-in-word = { $word } : { $reason }
fault-space = jouez un seul mot à la fois
fault-off-box = { $letter } n’est pas sur la boîte
fault-doubled = { $letter } ne peut pas servir deux fois de suite
fault-same-side = { $before } et { $letter } sont du même côté

## Hints for a box

box-hint-rude-starts = ANAL BITE CACA CHIE CON CONNE CUL HOMO NAZI NEGRO PEDE PET PINE PIPI PISSE PORNO PUTE
box-hint-solved = La boîte est déjà résolue.
box-hint-length = C’est faisable en { word-count }.
box-hint-length-left = On peut finir avec { word-count } de plus.
box-hint-unsuggested = C’est faisable en { word-count }, mais seulement avec des mots que nous ne suggérons pas.
box-hint-unsuggested-left = On peut finir avec { word-count } de plus, mais seulement avec des mots que nous ne suggérons pas.
box-hint-fewer = Avec des mots que nous ne suggérons pas, on finirait en { $words }.
box-hint-fewer-rarer = Avec des mots plus rares, on finirait en { $words }.
box-hint-undo-named = { $total ->
    [one] Annulez { $undo }, et vous pourrez résoudre la boîte en { $total } mot.
   *[other] Annulez { $undo }, et vous pourrez résoudre la boîte en { $total } mots.
}
box-hint-undo-counted = { $total ->
    [one] Annulez { word-count }, et vous pourrez résoudre la boîte en { $total } mot.
   *[other] Annulez { word-count }, et vous pourrez résoudre la boîte en { $total } mots.
}
box-hint-no-finish = Impossible de finir à partir d’ici.
box-hint-no-solution = Il n’y a pas de solution.
box-hint-dead-end = Impossible de continuer à partir d’ici.
box-hint-fresh-start = Si vous recommencez : { $hint }
box-hint-other-copy = Vos mots sont les bons, mais { $word } demande un autre { $letter } en position { $position }.
box-hint-none-left = Il n’y a plus d’indice.

## The end of a box

box-solved-briefly = Résolue en { word-count }.
box-solved = { $hints ->
    [0] Résolue en { chain-size }.
   *[other] Résolue en { chain-size }, avec { hint-count }.
}
box-gave-up = { $hints ->
    [0] Abandon après { word-count }.
   *[other] Abandon après { word-count }, avec { hint-count }.
}
box-gave-up-at-once = { $hints ->
    [0] Abandon sans aucun mot joué.
   *[other] Abandon sans aucun mot joué, avec { hint-count }.
}
box-praise-best = Du cousu main
box-praise-fewest-words = Magistral
box-praise-under-par = Sous le par
box-praise-on-par = Pile dans le par
box-praise-solved = La boucle est bouclée
box-beats-best = Vous battez notre record de { chain-size }.
box-equals-best = { $certainty ->
   *[proven] On ne peut pas faire mieux.
    [known] Nous ne connaissons pas mieux.
}
box-compare-best = { $certainty ->
   *[proven] Pour comparer, la meilleure solution possible : { chain-size }.
    [known] Pour comparer, la meilleure que nous connaissions : { chain-size }.
}
box-compare-rare = { $certainty ->
   *[proven] Avec des mots plus rares, la meilleure solution compte { chain-size }.
    [known] Avec des mots plus rares, la meilleure que nous connaissions compte { chain-size }.
}
box-best-familiar = En mots courants, la meilleure solution compte { chain-size }.
box-equals-familiar = En mots courants, on ne fait pas mieux.
answer-ours = Notre solution : { chain-size }
answer-none = Cette boîte est fournie sans solution.
answer-familiar = { $certainty ->
   *[proven] La meilleure en mots courants : { chain-size }
    [known] La meilleure connue en mots courants : { chain-size }
}
answer-shortest = { $certainty ->
   *[proven] La plus courte : { chain-size }
    [known] La plus courte connue : { chain-size }
}
answer-shortest-rare = { $certainty ->
   *[proven] La plus courte, avec des mots plus rares : { chain-size }
    [known] La plus courte connue, avec des mots plus rares : { chain-size }
}
answer-look-up = Voir la définition

## The review of a box

review-title = Analyse
review-failed = Pas d’analyse
review-reveal = Voir les mots
review-length = { $words ->
    [1] un mot
    [2] deux mots
    [3] trois mots
    [4] quatre mots
    [5] cinq mots
    [6] six mots
    [7] sept mots
    [8] huit mots
    [9] neuf mots
   *[other] { $words } mots
}
review-rank = { $rank ->
    [1] la plus courte
    [2] la deuxième plus courte
    [3] la troisième plus courte
    [4] la quatrième plus courte
    [5] la cinquième plus courte
   *[other] la { $rank }e plus courte
}
review-only-solution = C’est la seule solution en { review-length }.
review-ranked = C’est l’une des { $count } solutions en { review-length }, { review-rank }.
review-unranked = C’est l’une des { $count } solutions en { review-length }.
review-uncounted = C’est une solution en { review-length } parmi plus de { $count }.
review-kept = Après { $word }, on pouvait encore finir en { word-count }.
review-solved = { $word } a résolu la boîte.
review-lost = Après { $word }, on pouvait au mieux finir en { word-count }.
review-dead-end = Après { $word }, on ne pouvait plus finir.
review-better = { $chain } permettait de finir en { word-count }.
review-better-hidden = Un autre mot permettait de finir en { word-count }.
review-better-unsuggested = Un mot que nous ne suggérons pas permettait de finir en { word-count }.
review-best-familiar = En mots courants, la meilleure solution compte { chain-size } : { $chain }.
review-familiar = { $certainty ->
   *[proven] En mots courants, la meilleure solution compte { chain-size }.
    [known] En mots courants, la meilleure solution trouvée compte { chain-size }.
}
review-familiar-named = { $certainty ->
   *[proven] En mots courants, la meilleure solution compte { chain-size } : { $chain }.
    [known] En mots courants, la meilleure solution trouvée compte { chain-size } : { $chain }.
}

## A chain that the command or a program has checked

chain-cost = { word-count } et { letter-count }
verdict-unused = { $count ->
    [one] Aucune règle n’est enfreinte, mais { $unused } n’a pas encore servi.
   *[other] Aucune règle n’est enfreinte, mais { $unused } n’ont pas encore servi.
}
verdict-lacking = La boîte est terminée, mais sans { $lacking }.
verdict-solved = Résolue en { chain-cost }.
verdict-equals-best = On ne peut pas faire mieux.
verdict-best = { $certainty ->
   *[proven] La meilleure solution compte { chain-cost }.
    [known] La meilleure solution trouvée compte { chain-cost }.
}
verdict-familiar = En mots courants, la meilleure compte { chain-cost }.
verdict-rare = { $certainty ->
   *[proven] Avec des mots plus rares, la meilleure compte { chain-cost }.
    [known] Avec des mots plus rares, la meilleure trouvée compte { chain-cost }.
}
verdict-by-letters = { $certainty ->
   *[proven] Au seul nombre de lettres, la meilleure compte { chain-cost }.
    [known] Au seul nombre de lettres, la meilleure trouvée compte { chain-cost }.
}

## Pourquoi il n’y a rien de plus court

explain-no-solution = { $scope ->
   *[all] Aucune solution n’a
    [narrowed] Dans ces conditions, aucune solution n’a
}
explain-no-chain = { $scope ->
   *[all] Aucune chaîne de mots ne passe
    [narrowed] Dans ces conditions, aucune chaîne de mots ne passe
}
explain-one-word = Un seul mot résout cette boîte, donc aucune solution n’en a moins.
explain-words = { explain-no-solution } moins de { $fewest } mots, car avec { word-count } on passe au plus par { $spots } des { $letters } lettres.
explain-letters = { explain-no-solution } moins de { $letters } lettres : la meilleure passe par les { $spots } et doit revenir sur { $revisited }.
explain-letters-once = { explain-no-solution } moins de { $letters } lettres, car la boîte en a autant.
explain-conflict = { $count ->
    [1] { explain-no-chain } par { $conflict }.
   *[other] { explain-no-chain } à la fois par { $conflict }.
}
explain-unreachable = Dans ces conditions, aucun mot ne peut utiliser { $unreachable }.
solve-unreachable = Aucun mot ne peut utiliser { $unreachable }.
