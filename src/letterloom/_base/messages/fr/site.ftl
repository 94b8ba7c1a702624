### French, model-made. The notes for translators are in ../en/site.ftl.
###
### The reader is "vous", but "tu" on sheets and in the booklet. Box: boîte. Square: carré. Side: côté.
### Clue: dérivé. Hidden word: mot caché. Hint: indice. Par: par. Streak: série. Puzzle: jeu, grille.
### Familiar, known and rare words: courants, connus, rares. A no-break space (U+00A0) stands before
### : ; ! ? and inside « ».

locale = fr

## The frame of the site's pages

page-description = Deux jeux de lettres, nouveaux chaque jour.
page-preview = Deux jeux de lettres, nouveaux chaque jour, et un solveur pour toutes les boîtes.
page-description-one-game = Chaque jour, un nouveau jeu de lettres.
page-not-started = Les jeux n’ont pas démarré. Il leur faut JavaScript, et une adresse web plutôt qu’un fichier : pour essayer un dossier, lancez-y { $command }.
page-loading = Chargement…
page-licences = Licences et crédits
single-not-started = Cette page a besoin d’un navigateur qui exécute ses scripts. Enregistrez le fichier, puis ouvrez-le dans un navigateur.
single-choose = Choisir un jeu
single-place = Jeu { $number } sur { $count }
single-next = Jeu suivant
notices-made-with = Ces pages et ces jeux ont été créés avec letterloom.
notices-translation = La traduction française est l’œuvre d’un modèle de langage.
nav-label = Site
nav-solve = Solveur
solve-title = Résoudre une boîte
nav-archive = Archives
nav-stats = Scores
nav-make = Créer
make-title = Créer un jeu
not-found-title = Page introuvable · { $title }
not-found-heading = Cette page n’existe pas

## Counts, which other messages include

word-count = { $words ->
    [one] { $words } mot
   *[other] { $words } mots
}
letter-count = { $letters ->
    [one] { $letters } lettre
   *[other] { $letters } lettres
}
hint-count = { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
}
mistake-count = { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}
game-count = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
day-count = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
chain-size = { word-count } et { letter-count }

## Used on several pages

close = Fermer
copied = Copié
play-today = Voir les jeux du jour
share-text-label = Texte à partager
share-text-title = Copiez ce texte pour le partager
day-title = { $weekday } { $date }
difficulty = { $difficulty ->
    [easy] facile
    [medium] moyen
    [hard] difficile
   *[other] { $difficulty }
}
day-status = { $status ->
   *[new] à jouer
    [started] en cours
    [won] gagné
    [lost] perdu
    [seen] solution vue
}

## What cannot be opened

problem-title = Ouverture impossible
problem-unknown = Cette page n’a pas pu s’afficher.
problem-retry = Réessayer
problem-no-day = Cette adresse ne désigne aucun jour.
problem-loading = { $source ->
   *[site] Impossible de charger ce site.
    [puzzle] Impossible de charger ce jeu.
    [list] Impossible de charger la liste de mots.
} Vérifiez votre connexion et réessayez.
problem-page-loading = Impossible de charger cette page. Vérifiez votre connexion et rechargez-la.
problem-old-browser = Ce navigateur est trop ancien pour ouvrir les jeux partagés. Passez à Safari 16.4, Firefox 114, Chrome 108 ou plus récent.
problem-link-empty = Ce lien ne contient aucun jeu. Redemandez-le.
problem-link-long = Ce lien est trop long pour être un jeu.
problem-link-damaged = Ce lien est tronqué ou endommagé. Redemandez-le et copiez-le en entier.
problem-puzzle-damaged = Ce jeu est endommagé.
problem-wrong-format = { $source ->
   *[file] Ce fichier est endommagé, ou n’a pas le bon format.
    [puzzle] Ce jeu est endommagé, ou n’a pas le bon format.
    [site] Ce site est endommagé, ou n’a pas le bon format.
    [list] La liste de mots de ce site est endommagée, ou n’a pas le bon format.
}
problem-too-new = { $source ->
   *[file] Ce fichier vient d’un letterloom plus récent. Ouvrez-le
    [link] Ce lien vient d’un letterloom plus récent. Ouvrez-le
    [puzzle] Ce jeu vient d’un letterloom plus récent. Ouvrez-le
    [site] Ce site vient d’un letterloom plus récent. Ouvrez-le
    [list] La liste de mots de ce site vient d’un letterloom plus récent. Ouvrez-la
} sur un site à jour.
problem-solver-starting = Le solveur n’a pas démarré. Vérifiez votre connexion et réessayez.
problem-solver-failed = Le solveur a échoué.
before-first-day-title = Pas encore de jeu
before-first-day = Les premiers jeux paraissent le { $date }.
future-day-title = Pas encore
future-day = Ce jeu paraît le { $date }.
after-last-day-title = La bobine est vide
after-last-day = Les derniers jeux ont paru le { $date }.
open-archive = Ouvrir les archives

## The home page and the archive

home-tagline = Deux jeux par jour, tout doux le lundi, corsés le dimanche.
home-tagline-one-game = Un jeu par jour, tout doux le lundi, corsé le dimanche.
home-stuck = Une boîte venue d’ailleurs vous résiste ?
home-action = { $status ->
   *[new] Jouer
    [started] Continuer
    [won] Gagné
    [lost] Voir la solution
    [seen] Jouer quand même
}
home-streak = { $days ->
    [one] Série de { $days } jour
   *[other] { $days } jours d’affilée
}
home-week = Cette semaine
home-weekday = { $weekday } : { day-status }
archive-heading = Archives :
archive-day = { $game }, { $date } : { day-status }
archive-stars = mots cachés devinés

## Statistics

stats-title = Vos scores
stats-played = Parties
stats-solved = Gagnées
stats-streak = Série
stats-longest = Record
stats-hinted = { $wins ->
    [one] { $wins } victoire avec indices.
   *[other] { $wins } victoires avec indices.
}
stats-stars = { $stars ->
    [one] { $stars } étoile pour un mot caché deviné
   *[other] { $stars } étoiles pour des mots cachés devinés
}
stats-storage = Vos parties sont enregistrées dans ce navigateur. Pour les emporter dans un autre, exportez-les ici et importez-y le fichier.
stats-safari = Safari efface les données d’un site après une semaine sans visite, sauf si vous l’ajoutez à votre écran d’accueil. Vos parties ne suivent pas d’elles-mêmes : exportez-les, puis importez-les.
stats-export = Exporter
stats-import = Importer
import-added = { $games ->
    [one] { $games } partie ajoutée.
   *[other] { $games } parties ajoutées.
}
import-advanced = Pour { game-count }, la progression du fichier a rejoint la vôtre.
import-kept = Pour { game-count }, votre version a été conservée.
import-left-out = { $games ->
    [one] { $games } partie endommagée a été écartée.
   *[other] { $games } parties endommagées ont été écartées.
}
import-unsaved = Ce navigateur n’a pas pu enregistrer { game-count } : gardez le fichier.
import-empty = Ce fichier ne contient aucune partie.
import-too-large = Ce fichier est trop gros pour être un export.
import-unreadable = Ce fichier n’a pas pu être lu.
import-damaged = Ce fichier est endommagé. Exportez-le de nouveau.

## Playing either game

game-shared = Un jeu partagé
game-theme = Thème : { $name }
game-kind = { $kind ->
   *[replay] Partie rejouée
    [uncounted] Hors score
}
game-help = Comment jouer
game-help-close = Jouer
game-first-time = Première partie ? Le bouton ? donne les règles.
game-hint = Indice
game-give-up = Abandon
game-show-answer = Voir la solution
give-up-title = Abandonner ?
give-up-counts = Vous verrez la solution, et la partie comptera comme perdue.
give-up-free = Vous verrez la solution, et vos scores ne changeront pas.
give-up-cancel = Continuer
notice-dismiss = Fermer
notice-unsaved = Ce navigateur ne peut pas enregistrer la partie : elle sera perdue si vous rechargez la page.
notice-unsaved-link = Exportez-la pour la garder
notice-replaced-started = Le jeu de ce jour a changé depuis que vous l’avez commencé : la partie repart de zéro.
notice-replaced-finished = Le jeu de ce jour a changé depuis que vous l’avez terminé.
notice-not-kept = La partie que vous aviez terminée n’a pas été conservée : vous la rejouez.
notice-result-stands = Votre résultat reste acquis. { $result }
notice-new-day = Un nouveau jour commence, mais vous pouvez encore finir cette partie.
notice-new-day-link = Passer au nouveau jeu

## The end of either game

result-label = Résultat
result-lost = Partie perdue.
result-headline-lost = Une autre fois
result-headline-hinted = Avec un coup de pouce
result-headline-uncounted = { $kind ->
   *[replay] Fin de la partie rejouée
    [uncounted] Fin de la partie
}
result-answer-seen = Vous aviez vu la solution : la partie ne compte pas.
result-earlier = C’est votre résultat précédent qui compte. { $result }
result-streak = Votre série : { day-count }
result-share = Partager
result-copied = Résultat copié. Collez-le où vous voulez.
result-share-uncounted = { $kind ->
   *[replay] (Partie rejouée.)
    [uncounted] (Hors score.)
}
result-share-answer-seen = (Après avoir vu la solution.)
result-next-box = Passer à la boîte
result-next-square = Passer au carré
result-next-archive = Un autre jeu des archives

## What a game in a program or a terminal refuses

refusal-game-over = la partie est finie ; commencez-en une autre
refusal-no-word = il n’y a aucun mot à jouer ; donnez-en un
refusal-dead-end = { $words ->
    [0] impossible de finir à partir d’ici ; essayez une autre boîte
   *[other] impossible de finir à partir d’ici ; annulez un mot
}
refusal-absent = la grille ne contient pas { $clues }
refusal-repeated = la proposition répète { $clues }
refusal-ambiguous = { $start } est le début de { $clues } ; tapez plus de lettres
refusal-guess-size = une proposition compte { $size } mots, et non { $count }
