### French, model-made. The notes for translators are in ../en/practice.ftl.

## Sending a challenge

challenge-send = Défier
challenge-copied = Défi copié. Envoyez-le à quelqu’un.
challenge-failed = Aucun lien à envoyer
challenge-dare-box = { $hints ->
    [0] Résolue en { word-count } et { letter-count } : qui dit mieux ?
   *[other] Résolue en { word-count } et { letter-count }, avec { hint-count } : qui dit mieux ?
}
challenge-dare-perfect = Résolue en { word-count } et { letter-count }, le meilleur résultat possible : qui en fait autant ?
challenge-dare-square = { $mistakes ->
    [0] { $hints ->
        [0] Résolu sans erreur : qui en fait autant ?
       *[other] Résolu sans erreur, avec { hint-count } : qui dit mieux ?
    }
   *[other] Résolu avec { square-cost } : qui dit mieux ?
}
challenge-dare-unsolved = Ce jeu m’a résisté. Qui en viendra à bout ?

## Answering one

challenge-title = Un défi
challenge-greeting-box = { $hints ->
    [0] Votre adversaire l’a résolue en { word-count } et { letter-count }. À vous.
   *[other] Votre adversaire l’a résolue en { word-count } et { letter-count }, avec { hint-count }. À vous.
}
challenge-greeting-square = Votre adversaire l’a résolu avec { square-cost }. À vous.
challenge-greeting-unsolved = Ce jeu a résisté à votre adversaire. Résolvez-le pour gagner.
challenge-day = C’est le jeu du { $date }.
challenge-target-box = À battre : { chain-size }
challenge-target-perfect = À égaler : { chain-size }
challenge-target-square = Votre adversaire : { square-cost }
challenge-target-unsolved = Résolvez ce jeu pour gagner
challenge-unread = Le résultat contenu dans ce lien est illisible, mais voici son jeu.
challenge-you = Vous
challenge-friend = Adversaire
challenge-yes = Oui
challenge-no = Non
challenge-measure = { $measure ->
   *[solved] Résolu
    [words] Mots
    [letters] Lettres
    [mistakes] Erreurs
    [hints] Indices
}
challenge-won = { $decider ->
   *[solved] Vous gagnez.
    [words] Vous gagnez, avec moins de mots.
    [letters] Vous gagnez, avec moins de lettres.
    [mistakes] Vous gagnez, avec moins d’erreurs.
    [hints] Vous gagnez, avec moins d’indices.
}
challenge-lost = { $decider ->
   *[solved] Votre adversaire gagne.
    [words] Votre adversaire gagne, avec moins de mots.
    [letters] Votre adversaire gagne, avec moins de lettres.
    [mistakes] Votre adversaire gagne, avec moins d’erreurs.
    [hints] Votre adversaire gagne, avec moins d’indices.
}
challenge-drawn = { $decider ->
   *[nothing] Match nul.
    [nobody] Le jeu a eu raison de vous deux.
}

## Practice

practice-title = Entraînement
practice-another = Encore
practice-offer = S’entraîner sur un nouveau jeu
practice-intro = Jouez à autant de nouveaux jeux que vous voulez. Ils ne touchent pas à vos séries.
practice-start = { $status ->
   *[new] Jouer
    [started] Continuer
}
practice-change = Choisir un autre type
practice-choice = { $choice ->
   *[shape] Forme
    [difficulty] Difficulté
    [size] Taille
    [rule] Règle
}
practice-shape = { $shape ->
   *[classic] Classique
    [triangle] Triangle
    [pentagon] Pentagone
    [hexagon] Hexagone
    [cube] Cube
}
practice-size = { $size } × { $size }
practice-record = { $game } : entraînement
practice-imported = Votre bilan d’entraînement compte { game-count } de plus.
