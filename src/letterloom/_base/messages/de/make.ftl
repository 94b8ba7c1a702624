### German, model-made. The notes for translators are in ../en/make.ftl.

## The Make page

make-tab = { $tab ->
   *[box] Box
    [square] Quadrat
    [check] Gruppen
    [open] Öffnen
}
make-children = Für Kinder: nur Wörter, die Zehnjährige kennen

## A class's list

list-too-long = Diese Liste ist zu lang; gib bis zu { $most } Wörter auf einmal ein.
list-empty = Diese Liste enthält keine Wörter.
list-remove = { $word } entfernen
list-note = { $note ->
   *[heading] Als Überschrift gelesen: { $lines }
    [column] Diese Spalten wurden übergangen: { $lines }
    [word] Nur das Wort wurde behalten, etwa bei: { $lines }
    [first-name] Nur der Vorname wurde behalten, etwa bei: { $lines }
}
list-unclear = { $refuse ->
   *[phrases] „{ $line }“ können mehrere Wörter oder ein Ausdruck sein; gib ein Wort je Zeile ein.
    [columns] Diese Liste hat mehrere Spalten, etwa „{ $line }“; schreibe „Name“ oder „Wort“ über die richtige oder gib ein Wort je Zeile ein.
    [not-a-list] „{ $line }“ ist keine einfache Liste; gib ein Wort je Zeile ein.
}

## Making a box

make-words = Ein Name oder ein paar Wörter
make-words-placeholder = Zum Beispiel Jonas
make-box-options = Form und Optionen
make-sides = Seiten
make-cube = Die 12 Kanten eines Würfels
make-size = Felder je Seite
make-other-shape = Andere Form: ungleichmäßig oder ein beliebiger Würfel
make-repeats = Wiederholungen: Ein Buchstabe darf mehrfach vorkommen
make-each = Eine Box je Wort, etwa für eine Klasse
make-any-box = Zufällig, ohne meine Wörter
make-solution = Lösung
make-no-solution = Dieser Box liegt keine Lösung bei.
make-shortcuts = { $count ->
    [0] Keine Abkürzungen: Aus Alltagswörtern gibt es keine andere Lösung mit höchstens { word-count-dative }.
    [one] { $count } Abkürzung aus Alltagswörtern
   *[other] { $count } Abkürzungen aus Alltagswörtern
}
make-more-shortcuts = Und noch { $count }.
make-partners = Andere Wörter statt { $added }
make-box-set = { $made ->
    [one] { $made } Box aus einer Liste von { $count }.
   *[other] { $made } Boxen aus einer Liste von { $count }.
}
make-left-out = Keine Box für { $word }. { $reason }
make-unchecked = Die übrigen Wörter sind in dieser Sprache nicht geprüft. Lies sie, bevor du das Rätsel teilst.

## Why there is no box

make-too-large = Diese Seite baut Boxen mit bis zu { letter-count-object }; wähle eine kleinere Form.
make-not-a-word = { $word } geht nicht: Erlaubt sind nur Buchstaben.
make-too-short = { $word } ist zu kurz: Ein Wort braucht { letter-count-object }.
no-box-double = { $word } hat ein doppeltes { $letter }, und ein Buchstabe darf nicht auf sich selbst folgen.
no-box-letters = Das sind { $letters } verschiedene Buchstaben, und die Box hat Platz für { $spots }.
no-box-copies = Selbst mit wiederholten Buchstaben reichen die { $spots } Felder der Box nicht.
no-box-crowd = { $letters } grenzen alle aneinander und brauchen deshalb mehr als { $sides } Seiten.
no-box-touching = Wie man die Buchstaben auch verteilt: Zwei, die aufeinanderfolgen, liegen auf derselben Seite.
no-box-dealt = Eine solche Box wurde nicht gefunden; wähle eine andere Form oder Schwierigkeit.
no-box-undecided = Für diese Buchstaben wurde keine Verteilung gefunden.
no-box-answer = { $count ->
    [one] Das Wort passt, aber es wurden keine Alltagswörter gefunden, die mit ihm die Box lösen.
   *[other] Die Wörter passen, aber es wurde keine Lösung gefunden, die alle benutzt.
}

offer-repeats = Wiederholungen erlauben
offer-shape = { $sides } Seiten mit je { $size } nehmen
offer-shape-and-repeats = { $sides } Seiten mit je { $size } und Wiederholungen
offer-fewer = Nur { $words } nehmen

## Opening a link or a file

open-text = Der Link eines Rätsels, oder mehrere
open-go = Öffnen
open-file = Oder eine Datei mit einem oder vielen Rätseln
open-count = { $count } Rätsel.
open-too-many = Das sind { $count } Rätsel, erlaubt sind { $most }; öffne weniger auf einmal.
open-other-shape = Diese Form kann die Seite nicht aus einer Datei zeichnen; öffne stattdessen den Link.
open-wrong-answer = Die Lösung in dieser Datei löst ihre Box nicht; korrigiere oder entferne sie.
open-unfit-square = Dieses Rätsel lässt sich so nicht teilen. { $fault }

## Links, files and paper

output-title = Titel
output-message = Eine Nachricht für alle, die es beenden
output-picture = Bild
output-print = Drucken
output-page = Seite zum Verschicken
output-file = Rätseldatei
output-list = Die Wortliste mit auf das Blatt drucken
output-help = Hilfe auf dem Ausdruck
output-help-option = { $kind ->
   *[none] Keine
    [letters] Anfangsbuchstaben und Längen
    [bank] Ein Wortspeicher
}
sheet-numbered-sides = Buchstaben mit derselben Zahl liegen auf derselben Seite.
link-try = Testen
link-share = Link teilen
link-field = Link
link-play = Spielen
link-edit = Bearbeiten
link-site = Website für den Link
link-local = { $reach ->
   *[machine] Dieser Link öffnet sich nur auf diesem Gerät, anderswo kann ihn niemand spielen.
    [network] Dieser Link öffnet sich nur in deinem eigenen Netzwerk, anderswo kann ihn niemand spielen.
} Gib unter „{ link-site }“ eine veröffentlichte Website an oder wähle „{ output-page }“.
link-long = Dieser Link hat { $length } Zeichen, und manche Chat-Apps nehmen nur { $most }. Schicke ihn per E-Mail oder schicke die Rätseldatei.
download-connections = Connections-JSON
download-answer = Lösung als SVG
download-note = In der Datei fehlen einige Zeichen. Link, Bild und Ausdruck behalten sie.
