### French, model-made. The notes for translators are in ../en/make.ftl.

## The Make page

make-tab = { $tab ->
   *[box] Boîte
    [square] Carré
    [check] Groupes
    [open] Ouvrir
}
make-children = Pour les enfants : seulement des mots connus à dix ans

## A class's list

list-too-long = Cette liste est trop longue ; donnez au plus { $most } mots à la fois.
list-empty = Cette liste ne contient aucun mot.
list-remove = Retirer { $word }
list-note = { $note ->
   *[heading] Lu comme un titre : { $lines }
    [column] Ces colonnes ont été ignorées : { $lines }
    [word] Seul le mot a été gardé, comme dans : { $lines }
    [first-name] Seul le prénom a été gardé, comme dans : { $lines }
}
list-unclear = { $refuse ->
   *[phrases] « { $line } » peut être plusieurs mots ou une seule expression ; donnez un mot par ligne.
    [columns] Cette liste a plusieurs colonnes, comme dans « { $line } » ; intitulez la bonne « Prénom » ou « Mot », ou donnez un mot par ligne.
    [not-a-list] « { $line } » n’est pas une simple liste ; donnez un mot par ligne.
}

## Making a box

make-words = Un prénom, ou quelques mots
make-words-placeholder = Par exemple, Louise
make-box-options = Forme et options
make-sides = Côtés
make-cube = Les 12 arêtes d’un cube
make-size = Lettres par côté
make-other-shape = Autre forme : irrégulière, ou tout autre cube
make-repeats = Répétitions : une lettre peut figurer à plusieurs endroits
make-each = Une boîte par mot, pour une classe par exemple
make-any-box = Au hasard, sans mes mots
make-solution = Solution
make-no-solution = Cette boîte est fournie sans solution.
make-shortcuts = { $count ->
    [0] Pas de raccourci : en mots de tous les jours, rien d’autre ne la résout en { word-count } ou moins.
    [one] { $count } raccourci en mots de tous les jours
   *[other] { $count } raccourcis en mots de tous les jours
}
make-more-shortcuts = Et { $count } de plus.
make-partners = D’autres mots à la place de { $added }
make-box-set = { $made ->
    [one] { $made } boîte, pour une liste de { $count }.
   *[other] { $made } boîtes, pour une liste de { $count }.
}
make-left-out = Pas de boîte pour { $word }. { $reason }
make-unchecked = Les autres mots n’ont pas été vérifiés dans cette langue. Lisez-les avant de partager le jeu.

## Why there is no box

make-too-large = Cette page crée des boîtes de { letter-count } au plus ; choisissez une forme plus petite.
make-not-a-word = Impossible d’utiliser { $word } : seules les lettres sont admises.
make-too-short = { $word } est trop court : il faut au moins { letter-count }.
no-box-double = { $word } a un double { $letter }, et une lettre ne peut pas servir deux fois de suite.
no-box-letters = Cela fait { $letters } lettres différentes, et la boîte en contient { $spots }.
no-box-copies = Même en répétant des lettres, les { $spots } cases de la boîte ne suffisent pas.
no-box-crowd = Les lettres { $letters } sont toutes voisines entre elles : il leur faut plus de { $sides } côtés.
no-box-touching = Où que l’on place les lettres, deux voisines se retrouvent du même côté.
no-box-dealt = Aucune boîte de ce genre n’a été trouvée ; changez de forme ou de difficulté.
no-box-undecided = Aucune façon de placer ces lettres n’a été trouvée.
no-box-answer = { $count ->
    [one] Le mot tient, mais aucun mot de tous les jours n’a été trouvé pour finir la boîte avec lui.
   *[other] Les mots tiennent, mais aucune solution qui les utilise tous n’a été trouvée.
}

offer-repeats = Autoriser les répétitions
offer-shape = Prendre { $sides } côtés de { $size }
offer-shape-and-repeats = Prendre { $sides } côtés de { $size }, avec répétitions
offer-fewer = Ne garder que { $words }

## Opening a link or a file

open-text = Le lien d’un jeu, ou plusieurs
open-go = Ouvrir
open-file = Ou un fichier d’un ou de plusieurs jeux
open-count = { $count } jeux.
open-too-many = Cela fait { $count } jeux, et la limite est de { $most } ; ouvrez-en moins à la fois.
open-other-shape = Cette page ne peut pas dessiner cette forme à partir d’un fichier ; ouvrez plutôt son lien.
open-wrong-answer = La solution de ce fichier ne résout pas sa boîte ; corrigez-la ou supprimez-la.
open-unfit-square = Ce jeu ne peut pas être partagé. { $fault }

## Links, files and paper

output-title = Titre
output-message = Un message pour qui le termine
output-picture = Image
output-print = Imprimer
output-page = Page à envoyer
output-file = Fichier
output-list = Imprimer la liste des mots sur la feuille
output-help = Aide sur papier
output-help-option = { $kind ->
   *[none] Aucune
    [letters] Initiales et longueurs
    [bank] Une banque de mots
}
sheet-numbered-sides = Les lettres de même numéro sont du même côté.
link-try = Essayer
link-share = Partager le lien
link-field = Lien
link-play = Jouer
link-edit = Modifier
link-site = Site du lien
link-local = { $reach ->
   *[machine] Ce lien ne s’ouvre que sur cet appareil : vos amis ne pourront pas y jouer ailleurs.
    [network] Ce lien ne s’ouvre que sur votre réseau : vos amis ne pourront pas y jouer ailleurs.
} Indiquez un site publié sous « { link-site } », ou choisissez « { output-page } ».
link-long = Ce lien compte { $length } caractères, et certaines messageries n’en acceptent que { $most }. Envoyez-le par courriel, ou envoyez le fichier du jeu.
download-connections = JSON pour Connections
download-answer = Solution en SVG
download-note = Le fichier omet certains caractères. Le lien, l’image et l’impression les conservent.
