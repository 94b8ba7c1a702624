### French, model-made. The notes for translators are in ../en/solve.ftl.

## Forms

form-working = Un instant…
form-afresh = Repartir de zéro
form-more = Plus d’options
form-min-length = Longueur min.
form-difficulty = Difficulté
form-any-difficulty = Au hasard
form-file-too-large = Ce fichier est trop gros pour être un jeu.
remedy-after-cause = { $cause } ; { $remedies }
remedy-either = { $first }, ou { $second }
remedy-tick = cochez « { $label } »
remedy-untick = décochez « { $label } »
remedy-set = réglez « { $label } » sur { $value }
remedy-choose = réglez « { $label } » sur « { $option } »
remedy-edit = { $action ->
    [set] remplissez « { $label } »
    [unset] videz « { $label } »
    [raise] augmentez « { $label } »
    [lower] diminuez « { $label } »
   *[change] modifiez « { $label } »
}

## What a server adds

server-silent = Le serveur ne répond pas ; letterloom serve est-il lancé ?
server-shape = Forme : si elle diffère de la saisie
server-repeats = Répétitions : chaque exemplaire d’une lettre est une case
server-joined = Fusion : une lettre écrite deux fois est une seule case
server-blocked-left-out = Les injures et les obscénités de la liste intégrée sont écartées.

## Giving the solver a box

pad-label = La boîte, depuis le haut, dans le sens horaire
pad-invitation = Tapez ou collez les lettres dans les ronds
pad-cell = { $side ->
   *[top] Côté du haut, lettre { $number }
    [right] Côté droit, lettre { $number }
    [bottom] Côté du bas, lettre { $number }
    [left] Côté gauche, lettre { $number }
}
letters-not-plain = Cette page ne résout pas ce type de boîte ; la commande letterloom le fait.
letters-digit = { $digit } n’est pas une lettre ; vérifiez les côtés.
letters-missing = La boîte a { letter-count } ; saisissez les 12, ou écrivez ses côtés ainsi : AIE-RTK-MUL-BOH.
letters-unusual = Cette boîte a { letter-count } sur { $sides } côtés, au lieu des 4 côtés de 3 habituels. Si c’est une erreur, corrigez les lettres.
letters-repeated = { $count ->
    [one] { $repeated } figure plusieurs fois ; vérifiez les lettres.
   *[other] { $repeated } figurent plusieurs fois ; vérifiez les lettres.
}
letters-too-many = Cette page résout jusqu’à { letter-count } ; la commande letterloom résout toutes les boîtes.
file-no-box = Ce fichier ne contient aucun Letter Boxed ; choisissez-en un autre, ou tapez les lettres.
file-damaged = Ce fichier est endommagé ; choisissez-en un autre, ou tapez les lettres.
file-not-plain = Cette page ne résout pas ce type de boîte ; la commande letterloom le fait.
file-date = Date
file-answer-dropped = La solution du fichier ne respecte pas ces options ; elle est écartée.
file-other-letters = Ce ne sont pas les lettres de { $file }.
file-forget = Retirer le fichier
word-list-full = { $count ->
    [0] Liste de mots : la liste complète.
   *[other] Liste de mots : la liste complète, plus { $extras }.
}
word-list-of-file = { $count ->
    [0] Liste de mots : celle de { $file } ({ word-count }).
   *[other] Liste de mots : celle de { $file } ({ word-count }), plus { $extras }.
}

## The solver's page

solve-board = Lettres, côté par côté
solve-played = Mots joués
solve-ban = Mots refusés
solve-allow = Mots à autoriser
solve-rare = Mots rares aussi : personne ne les a vérifiés
solve-file = Ou un fichier de jeu, le JSON du NYT ou sa page enregistrée
solve-check = Vérifier
solve-answers = Solutions
solve-order = Ordre des solutions
solve-order-name = { $order ->
   *[familiar] La plus courante
    [words] Le moins de mots
    [letters] Le moins de lettres
    [official] La solution du fichier
}
solve-order-rule = { $order ->
   *[familiar] D’abord le moins de mots, puis les plus courants, puis le moins de lettres.
    [words] D’abord le moins de mots, puis le moins de lettres.
    [letters] D’abord le moins de lettres, puis le moins de mots.
}
solve-loaded = Boîte { $board } chargée.
solve-fault = Le mot { $number } enfreint une règle. { $fault }.
solve-played-and-banned = { $word } est à la fois joué et refusé ; retirez-le de l’un des champs.
solve-unlisted = { $word } n’est pas dans la liste de mots. Si c’est une erreur, corrigez-la : la suite en dépend.
solve-nothing-played = Il n’y a rien à vérifier ; indiquez les mots joués.
solve-unfinished = Aucune règle n’est enfreinte. Il reste : { $unused }.
solve-hint = Indice { $number } sur { $count } : { $hint }
solve-best = { $among ->
   *[all] { solve-order-name } : { chain-size }.
    [known] { solve-order-name } en mots connus : { chain-size }.
    [shown] { solve-order-name } (parmi les solutions que nous montrons) : { chain-size }.
}
solve-best-in-time = { solve-order-name } (parmi les solutions trouvées à temps) : { chain-size }.
solve-none-among = { $among ->
   *[known] Il n’y a pas de solution en mots connus.
    [shown] Il n’y a pas de solution parmi celles que nous montrons.
}
solve-rarer = Avec des mots rares : { chain-size }.
solve-show-rare = Voir les mots rares
solve-withheld = Avec un mot que nous ne montrons pas : { chain-size }.
solve-share = Partager ou imprimer cette boîte
solve-strike = Rayer { $word }
solve-no-solution = Cette boîte n’a pas de solution.
solve-no-finish = Impossible de finir après ces mots.
solve-out-of-time = Aucune solution n’a été trouvée à temps.
solve-no-own-answer = Cette boîte est fournie sans solution ; l’ordre est donc « { solve-order-name } ».

## Pourquoi il n’y a rien de plus court

explain-words-bare = { explain-no-solution } moins de { $fewest } mots.
explain-letters-bare = { explain-no-solution } moins de { $letters } lettres.
explain-conflict-copies = { explain-no-chain } par tous les exemplaires de { $conflict }.
explain-corners = Aucune boîte de cette forme n’a de solution : un coin partage un côté avec tous les autres, sauf le coin opposé.
explain-dead-ends = Aucun mot jouable ne commence par ces lettres, donc un mot qui finit par l’une d’elles termine la chaîne : { $letters }.
explain-reach = { $certainty ->
   *[proven] Avec { word-count }, le maximum est de { $spots } lettres sur { $letters } : { $chain } laisse { $missed }.
    [known] Avec { word-count }, le maximum trouvé est de { $spots } lettres sur { $letters } : { $chain } laisse { $missed }.
}
explain-reach-all = Avec { word-count }, { $chain } passe par les { $letters }.
explain-unproven = Une limite a été atteinte avant que le maximum de lettres soit prouvé pour chaque nombre de mots.
explain-played = Ici, chaque chaîne commence par les mots joués.
explain-required = Ces chiffres valent pour toute chaîne, avec ou sans les mots exigés.
explain-graph-title = Les lettres et les mots de { $box }
explain-graph = Chaque mot est une flèche de sa première lettre à sa dernière, et une flèche plus épaisse représente plus de mots.
