### French, model-made. The notes for translators are in ../en/print.ftl.

## A game that a program keeps, as text to share

box-untitled = Une boîte de lettres
square-untitled = Carré de Levenshtein
share-status = { $status ->
    [won] Gagné
    [gave-up] Abandon
    [lost] Perdu
   *[started] Partie en cours
}
share-box = { $status ->
    [won] { $hints ->
        [0] Résolue en { chain-cost }.
       *[other] Résolue en { chain-cost }, avec { hint-count }.
    }
   *[started] { share-with-hints }
}
share-with-hints = { $hints ->
    [0] { share-status }.
   *[other] { share-status }, avec { hint-count }.
}
share-square = { $mistakes ->
    [0] { share-with-hints }
   *[other] { share-status }, avec { square-cost }.
}

## Playing in a terminal

terminal-box-goal = { $words ->
    [0] Utilisez toutes les lettres.
   *[other] Utilisez toutes les lettres, en { word-count } au plus.
}
terminal-box-keys = Tapez un mot, ou : « ? » indice, « - » annuler, « ! » recommencer, « . » abandonner.
terminal-box-left = { $chain }. Il reste : { $unused }.
terminal-box-side = côté { $number }
terminal-box-answer = Une solution : { $chain }
terminal-box-none = Nous n’avons pas de solution à montrer.
terminal-square-keys = Tapez { $size } mots, ou seulement leur début. Vous pouvez aussi taper hint (indice), shuffle (mélanger) ou quit (quitter).
terminal-square-reply = { $outcome ->
    [right] Exact !
    [one_away] { square-one-away }
   *[wrong] { square-wrong }
    [repeated] Vous l’avez déjà proposé ; c’est sans pénalité.
}
terminal-square-won = Vous l’avez résolu !
terminal-square-answer = La solution :

## Pictures and sheets

sheet-box-rules =
    Utilise toutes les lettres, au moins { $length } par mot.{ $words ->
        [0] { "" }
       *[other] { " " }Vise { word-count } au plus.
    }
    Chaque mot commence où finit le précédent. Une lettre peut resservir,
    mais deux lettres qui se suivent ne sont jamais du même côté.
sheet-box-answer = { $title } : une solution
sheet-net = Chaque carré est une face du cube, et un côté.
sheet-ring = Les lettres de même numéro sont du même côté :
sheet-cube = Chaque face du cube est un côté, même l’ouverte :
sheet-groups = { $size } groupes
sheet-answer-groups = solution · { sheet-groups }
sheet-square-answer = { $title } : solution
sheet-square-key = Chaque ligne donne un mot caché et ses dérivés. La lettre encadrée est celle qui a changé ; elle a la couleur du mot caché qui l’a prêtée.
sheet-borrowed = de { $lenders }
sheet-hidden-word = Mot caché
sheet-clues = Ses dérivés
sheet-secret = Les nouvelles lettres forment un secret.
sheet-secret-rules =
    La nouvelle lettre d’un mot est celle qui le distingue de son mot caché.
    Sous chaque case, il y a un numéro. Trouve le mot qui porte ce numéro et écris sa nouvelle lettre dans la case.
    Par exemple, LAC vient du mot caché SAC, donc sa nouvelle lettre est L. Si LAC porte le numéro 5, écris L dans la case au-dessus du 5.

## The booklet

booklet-untitled = Jeux de lettres
booklet-name = Prénom :
booklet-date = Date :
booklet-boxes = Comment résoudre une boîte
booklet-box = Boîte
booklet-box-rules =
    Relie des lettres pour écrire un mot de { $length } lettres ou plus. Tu peux reprendre une lettre.
    Change de côté à chaque nouvelle lettre.
    Commence le mot suivant par la dernière lettre du mot d’avant.
    Continue jusqu’à ce que tu aies utilisé toutes les lettres.
booklet-box-repeats = Certaines lettres sont dans plusieurs ronds. Tu dois utiliser tous les ronds.
booklet-box-example = Voici un exemple. Suis les flèches pour lire { $first }. Ce mot finit par { $letter }, donc le suivant commence par { $letter }. Avec { $rest }, tu utilises toutes les lettres blanches.
booklet-box-short-example = Ces trois mots s’enchaînent : { box-chain-example }.
booklet-min-length = Dans cette boîte, les mots peuvent avoir { $length } lettres ou plus.
booklet-par = { $words ->
    [0] Utilise toutes les lettres.
   *[other] Peux-tu utiliser toutes les lettres en { word-count } ou moins ?
}
booklet-box-letters = Tu peux y arriver en { word-count }, comme ceci :
booklet-box-bank = { $words ->
    [one] Tu peux y arriver avec un de ces mots.
   *[other] Tu peux y arriver avec { $words } de ces mots.
}
booklet-squares = Comment résoudre un carré
booklet-square = Carré
booklet-square-rules =
    Les mots sont mélangés. Range-les en groupes, en utilisant chaque mot une seule fois.
    Tous les mots d’un groupe viennent d’un même mot caché. Trouve lequel.
    Attention : un mot peut aller avec deux mots cachés, mais il n’est que dans un groupe.
booklet-square-groups = Fais { $size } groupes de { $size } mots.
booklet-square-mixed = Chaque carré t’explique comment ses mots sont fabriqués.
booklet-square-example = Voici un exemple. Ce groupe vient du mot caché { $hidden } :
booklet-square-short-example = Par exemple, { $hidden } donne { $clues }.
booklet-edit = { $edit ->
   *[changed] change { $old } en { $new }
    [added] ajoute { $new }
    [dropped] enlève { $old }
    [swapped] échange { $old }
    [double] change { $old } en { $new }
}
booklet-graded = { $title } ({ $level })
booklet-square-group = Son groupe
booklet-square-bank = Les mots cachés sont { $words }.
booklet-answers = Solutions
booklet-other-answers = Une boîte peut avoir beaucoup de solutions. Tous les vrais mots qui respectent les règles sont justes.
booklet-no-answer = Aucune solution en mots connus n’a été trouvée.
booklet-listed = Chaque jeu cache un des mots de ta liste.
booklet-list = Ta liste : { $words }
booklet-box-listed = { $place ->
   *[first] Commence par un mot de ta liste. Ajoute ensuite un autre mot qui utilise toutes les lettres qui restent.
    [last] Utilise toutes les lettres en deux mots. Le second est un mot de ta liste.
}
booklet-secrets = Comment trouver un secret

## A book, which is for adults

book-count = { $count ->
    [one] { $count } jeu
   *[other] { $count } jeux
}
book-contents = Sommaire
book-rules = Règles
book-puzzle = Jeu { $number }
book-box-rules =
    Utilisez toutes les lettres dans une chaîne de mots de { $length } lettres ou plus. Une lettre peut resservir.
    Deux lettres qui se suivent doivent venir de côtés différents.
    Chaque mot commence par la dernière lettre du précédent.
    Le par est un bon nombre de mots à viser. On peut souvent faire mieux.
book-par = { $words ->
    [0] Utilisez toutes les lettres.
   *[other] Par : { word-count }
}
book-square-rules =
    { $size ->
        [0] Répartissez les mots en groupes de même taille.
       *[other] Répartissez les mots en { $size } groupes de { $size }.
    }
    Chaque groupe vient d’un mot caché, à vous de le retrouver.
    { square-decoys }
