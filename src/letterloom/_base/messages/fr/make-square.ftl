### French, model-made. The notes for translators are in ../en/make-square.ftl.

## Making a square

make-square-word = Un prénom, une courte phrase ou une liste
make-square-word-placeholder = Vide : un carré au hasard
make-square-rule = Règle
make-square-strictest = Automatique
make-square-size = Taille
make-square-any-size = Automatique
make-square-role = Le mot est
make-square-role-option = { $role ->
    [hidden] Caché
    [clue] Un dérivé
    [secret] Le secret
   *[other] Peu importe
}
make-square-go = Créer un carré
make-square-another = Un autre
make-square-instead = Créer celui-là
make-square-headline = { $size } × { $size } · { $rule } · { $difficulty }
make-square-set = Un carré pour { $made } des { $count } mots.
make-square-spoilt = Compter les lettres, ou une série de mots semblables, trahit un groupe. Le carré est plus facile qu’indiqué.
make-square-none-to-deal = Cette liste de mots n’offre aucun nouveau carré de ce type. Changez de règle ou de taille.
make-square-too-alike = Ces dérivés se ressemblent tant qu’ils forment des milliers de groupes. Choisissez des mots cachés plus différents.
make-square-not-on-board = { $word } ne trouve pas sa place dans cette grille. Les lettres changées des dérivés peuvent l’épeler.
make-square-too-long = { $word } a { $length } lettres, et un carré de cette taille peut en épeler { $most }. Raccourcissez-le ou choisissez une taille plus grande.
make-square-cannot-spell = Aucun carré n’a été trouvé pour épeler { $word }. Changez de mot, de règle ou de difficulté.
make-square-each = Un carré pour chaque mot

## Checking a square

check-groups = Vos groupes, un par ligne, ou seulement les dérivés
check-example = port: fort part pont porc
check-groups-placeholder =
    { check-example }
    pain: main bain paix pair
check-fair = Valable, avec une seule solution : { $headline }
check-not-ready = Ce carré n’est pas encore prêt.
check-set = Carrés prêts : { $fit } sur { $count }.
check-numbered = Carré { $number }

## Checking a square: what must be mended

check-too-long = Cela dépasse { $most } caractères. Vérifiez moins de carrés à la fois.
check-clue-count = { $count ->
    [one] Cela fait { $count } mot.
   *[other] Cela fait { $count } mots.
} Mettez chaque groupe sur une ligne, comme « { check-example } », ou donnez 9, 16, 25 ou 36 dérivés dans n’importe quel ordre.
check-ungrouped = Ces dérivés ne se répartissent pas en groupes autour de mots de la liste. Vérifiez l’orthographe, ou tapez chaque mot caché devant ses dérivés.
check-repeated = Tous les mots doivent être différents, mais ce carré répète { $words }.
check-size = Un mot caché a de 3 à 6 lettres, mais { $hidden } en a { $size }.
check-hidden-length = Les mots cachés doivent avoir la même longueur, mais { $first } a { $size } lettres et { $hidden } en a { $length }.
check-group-size = Il faut { $size } dérivés à { $hidden }, qui en a { $count }.
check-group-count = Un carré de mots de { $size } lettres demande { $size } groupes, et celui-ci en a { $count }.
check-too-different = { $clue } diffère de { $hidden } par { $count } lettres : c’est trop.
check-not-as-long = { $clue } n’a pas la longueur de { $hidden }, et cette règle n’ajoute ni ne retire de lettre.
check-not-added-or-dropped = { $clue } n’est pas { $hidden } avec une lettre en plus ou en moins.
check-doubles = { $clues } changent chacun deux lettres de { $hidden }, et un seul dérivé par groupe en a le droit.
check-same-position = { $clues } changent la même position de { $hidden }, et cette règle change une fois chaque position.
check-not-unique = Il existe une seconde solution, où { $clues } cachent { $hidden }. Remplacez l’un de ces dérivés.
check-not-fair = On pourrait trouver une seconde solution, où { $clues } viennent de { $hidden }, sans savoir que l’un de ses mots cachés manque à la liste. Remplacez l’un de ces dérivés.

## Checking a square: what is worth knowing

check-unlisted = La liste de mots ne contient pas { $words }. Pour un nom propre, ce n’est pas gênant ; sinon, vérifiez l’orthographe.
check-rare = Peu de gens connaîtront { $words }.
check-unsuitable = Certains préféreraient ne pas tomber sur { $words }.
check-needs-looser = La règle doit permettre plus qu’une seule lettre changée, à cause de { $clues }.
check-needs-any-position = La règle doit permettre de changer deux fois une position, à cause de { $clues }, issus de { $hidden }.
check-shared = { $count ->
    [one] Des mots cachés ont une lettre commune en position { $positions }.
   *[other] Des mots cachés ont des lettres communes aux positions { $positions }.
} C’est permis, mais pas dans un carré parfait.
check-unbalanced = { $count ->
    [one] En position { $positions }, les mots cachés ne se prêtent pas leurs lettres à parts égales.
   *[other] Aux positions { $positions }, les mots cachés ne se prêtent pas leurs lettres à parts égales.
} C’est permis, mais compter les lettres peut trahir un groupe.
check-perfect = C’est un carré parfait : chaque nouvelle lettre est empruntée à un autre mot caché.
check-no-decoys = Il n’a aucun leurre : aucun autre ensemble de dérivés ne forme un groupe autour d’un mot de la liste.
check-decoys = { $count ->
    [one] Il a { $count } leurre, un groupe qui ne mène nulle part : { $clues }, autour de { $hidden }.
   *[other] Il a { $count } leurres, des groupes qui ne mènent nulle part, comme { $clues }, autour de { $hidden }.
}
