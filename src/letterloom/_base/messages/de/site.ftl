### German, model-made. The notes for translators are in ../en/site.ftl.
###
### The reader is "du". Box: Box. Square: Quadrat. Side: Seite. Clue: Hinweis. Hidden word:
### Geheimwort. Hint: Tipp. Par: Par. Streak: Serie. Position: Stelle. Site: Website. Familiar, known
### and rare words: geläufig, bekannt, selten.

locale = de

## The frame of the site's pages

page-description = Zwei Worträtsel, jeden Tag neu.
page-preview = Zwei Worträtsel, jeden Tag neu, und ein Löser für jede Box.
page-description-one-game = Jeden Tag ein neues Worträtsel.
page-not-started = Die Spiele sind nicht gestartet. Sie brauchen JavaScript und eine Webadresse statt einer Datei: Um einen Ordner auszuprobieren, führe darin { $command } aus.
page-loading = Wird geladen …
page-licences = Lizenzen und Quellen
single-not-started = Diese Seite braucht einen Browser, der ihre Skripte ausführt. Speichere die Datei und öffne sie in einem Browser.
single-choose = Rätsel wählen
single-place = Rätsel { $number } von { $count }
single-next = Nächstes Rätsel
notices-made-with = Diese Seiten und Rätsel wurden mit letterloom erstellt.
notices-translation = Die deutsche Übersetzung stammt von einem Sprachmodell.
nav-label = Website
nav-solve = Lösen
solve-title = Jede Box lösen
nav-archive = Archiv
nav-stats = Statistik
nav-make = Bauen
make-title = Ein Rätsel bauen
not-found-title = Nicht gefunden · { $title }
not-found-heading = Diese Seite gibt es nicht

## Counts, which other messages include

word-count = { $words ->
    [one] { $words } Wort
   *[other] { $words } Wörter
}
word-count-dative = { $words ->
    [one] { $words } Wort
   *[other] { $words } Wörtern
}
letter-count = { $letters ->
    [one] { $letters } Buchstabe
   *[other] { $letters } Buchstaben
}
# In every case but the nominative.
letter-count-object = { $letters } Buchstaben
hint-count = { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
mistake-count = { $mistakes } Fehler
mistake-count-dative = { $mistakes ->
    [one] { $mistakes } Fehler
   *[other] { $mistakes } Fehlern
}
game-count = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
day-count = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
chain-size = { word-count }, { letter-count }
chain-size-dative = { word-count-dative } und { letter-count-object }

## Used on several pages

close = Schließen
copied = Kopiert
play-today = Zu den Rätseln von heute
share-text-label = Text zum Teilen
share-text-title = Zum Teilen kopieren
day-title = { $weekday }, { $date }
difficulty = { $difficulty ->
    [easy] leicht
    [medium] mittel
    [hard] schwer
   *[other] { $difficulty }
}
day-status = { $status ->
   *[new] nicht gespielt
    [started] angefangen
    [won] gelöst
    [lost] nicht gelöst
    [seen] Lösung gesehen
}

## What cannot be opened

problem-title = Das ließ sich nicht öffnen
problem-unknown = Diese Seite konnte nicht angezeigt werden.
problem-retry = Erneut versuchen
problem-no-day = Diese Adresse nennt keinen Tag.
problem-loading = { $source ->
   *[site] Diese Website konnte nicht geladen werden.
    [puzzle] Dieses Rätsel konnte nicht geladen werden.
    [list] Die Wortliste konnte nicht geladen werden.
} Prüfe die Verbindung und versuche es erneut.
problem-page-loading = Diese Seite konnte nicht geladen werden. Prüfe die Verbindung und lade sie neu.
problem-old-browser = Dieser Browser ist zu alt für geteilte Rätsel. Aktualisiere ihn auf Safari 16.4, Firefox 114, Chrome 108 oder neuer.
problem-link-empty = Dieser Link enthält kein Rätsel. Lass ihn dir noch einmal schicken.
problem-link-long = Dieser Link ist zu lang für ein Rätsel.
problem-link-damaged = Dieser Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
problem-puzzle-damaged = Dieses Rätsel ist beschädigt.
problem-wrong-format = { $source ->
   *[file] Diese Datei ist beschädigt oder hat das falsche Format.
    [puzzle] Dieses Rätsel ist beschädigt oder hat das falsche Format.
    [site] Diese Website ist beschädigt oder hat das falsche Format.
    [list] Die Wortliste dieser Website ist beschädigt oder hat das falsche Format.
}
problem-too-new = { $source ->
   *[file] Diese Datei stammt aus einem neueren letterloom. Öffne sie
    [link] Dieser Link stammt aus einem neueren letterloom. Öffne ihn
    [puzzle] Dieses Rätsel stammt aus einem neueren letterloom. Öffne es
    [site] Diese Website stammt aus einem neueren letterloom. Öffne sie
    [list] Die Wortliste dieser Website stammt aus einem neueren letterloom. Öffne sie
} auf einer Website, die auf dem neuesten Stand ist.
problem-solver-starting = Der Löser ist nicht gestartet. Prüfe die Verbindung und versuche es erneut.
problem-solver-failed = Der Löser ist ausgefallen.
before-first-day-title = Noch kein Rätsel
before-first-day = Die ersten Rätsel erscheinen am { $date }.
future-day-title = Noch nicht
future-day = Dieses Rätsel erscheint am { $date }.
after-last-day-title = Der Faden ist zu Ende
after-last-day = Die letzten Rätsel erschienen hier am { $date }.
open-archive = Zum Archiv

## The home page and the archive

home-tagline = Zwei Rätsel am Tag: montags sanft, sonntags verzwickt.
home-tagline-one-game = Ein Rätsel am Tag: montags sanft, sonntags verzwickt.
home-stuck = Du hängst an einer Box von anderswo?
home-action = { $status ->
   *[new] Spielen
    [started] Weiterspielen
    [won] Gelöst
    [lost] Lösung ansehen
    [seen] Trotzdem spielen
}
home-streak = { day-count } in Folge
home-week = Diese Woche
home-weekday = { $weekday }: { day-status }
archive-heading = Archiv:
archive-day = { $game }, { $date }: { day-status }
archive-stars = erratene Geheimwörter

## Statistics

stats-title = Statistik
stats-played = Gespielt
stats-solved = Gelöst
stats-streak = Serie
stats-longest = Rekord
stats-hinted = { $wins ->
    [one] { $wins } Sieg mit Tipps.
   *[other] { $wins } Siege mit Tipps.
}
stats-stars = { $stars ->
    [one] { $stars } Stern für ein erratenes Geheimwort
   *[other] { $stars } Sterne für erratene Geheimwörter
}
stats-storage = Deine Spiele sind in diesem Browser gespeichert. Für einen anderen exportierst du sie hier und importierst die Datei dort.
stats-safari = Safari löscht die Daten einer Website nach einer Woche ohne Besuch, außer du legst sie auf deinen Home-Bildschirm. Deine Spiele ziehen nicht von selbst mit um: Exportiere und importiere sie.
stats-export = Exportieren
stats-import = Importieren
import-added = { game-count } hinzugefügt.
import-advanced = Für { game-count } wurde der Stand aus der Datei mit deinem zusammengeführt.
import-kept = Für { game-count } bleibt dein eigener Stand.
import-left-out = { $games ->
    [one] { $games } beschädigtes Spiel ausgelassen.
   *[other] { $games } beschädigte Spiele ausgelassen.
}
import-unsaved = Dieser Browser konnte { game-count } nicht speichern. Bewahre die Datei also auf.
import-empty = Diese Datei enthält keine Spiele.
import-too-large = Diese Datei ist zu groß für einen Export.
import-unreadable = Diese Datei konnte nicht gelesen werden.
import-damaged = Diese Datei ist beschädigt. Exportiere sie noch einmal.

## Playing either game

game-shared = Ein geteiltes Rätsel
game-theme = Thema: { $name }
game-kind = { $kind ->
   *[replay] Wiederholung
    [uncounted] Ohne Wertung
}
game-help = So geht’s
game-help-close = Spielen
game-first-time = Neu hier? Die Taste ? zeigt die Regeln.
game-hint = Tipp
game-give-up = Aufgeben
game-show-answer = Lösung zeigen
give-up-title = Aufgeben?
give-up-counts = Du siehst die Lösung, und das Spiel zählt als verloren.
give-up-free = Du siehst die Lösung, und deine Statistik bleibt, wie sie ist.
give-up-cancel = Weiterspielen
notice-dismiss = Ausblenden
notice-unsaved = Dieser Browser kann das Spiel nicht speichern. Beim Neuladen geht es verloren.
notice-unsaved-link = Zum Aufbewahren exportieren
notice-replaced-started = Das Rätsel dieses Tages wurde geändert, seit du es angefangen hast. Das Spiel beginnt deshalb von vorn.
notice-replaced-finished = Das Rätsel dieses Tages wurde geändert, seit du es beendet hast.
notice-not-kept = Dein beendetes Spiel wurde nicht gespeichert, dies ist also eine Wiederholung.
notice-result-stands = Dein Ergebnis bleibt: { $result }
notice-new-day = Ein neuer Tag hat begonnen, aber du kannst dieses Rätsel noch beenden.
notice-new-day-link = Zum neuen Rätsel

## The end of either game

result-label = Ergebnis
result-lost = Nicht gelöst.
result-headline-lost = Diesmal nicht
result-headline-hinted = Mit etwas Hilfe
result-headline-uncounted = { $kind ->
   *[replay] Wiederholung beendet
    [uncounted] Spiel beendet
}
result-answer-seen = Du hattest die Lösung gesehen, deshalb zählt dieses Spiel nicht.
result-earlier = Es zählt dein früheres Ergebnis: { $result }
result-streak = Deine Serie: { day-count }
result-share = Teilen
result-copied = Dein Ergebnis ist kopiert. Füge es ein, wo du willst.
result-share-uncounted = { $kind ->
   *[replay] (Wiederholung.)
    [uncounted] (Ohne Wertung.)
}
result-share-answer-seen = (Nach einem Blick auf die Lösung.)
result-next-box = Weiter zur Box
result-next-square = Weiter zum Quadrat
result-next-archive = Noch eins aus dem Archiv

## What a game in a program or a terminal refuses

refusal-game-over = das Spiel ist zu Ende; beginne ein neues
refusal-no-word = es fehlt ein Wort; gib eins ein
refusal-dead-end = { $words ->
    [0] von hier aus geht es nicht ins Ziel; spiele eine andere Box
   *[other] von hier aus geht es nicht ins Ziel; nimm ein Wort zurück
}
refusal-absent = das Spielfeld enthält { $clues } nicht
refusal-repeated = der Versuch enthält { $clues } mehrfach
refusal-ambiguous = { $start } ist der Anfang von { $clues }; gib mehr davon ein
refusal-guess-size = ein Versuch hat { $size } Wörter, nicht { $count }
