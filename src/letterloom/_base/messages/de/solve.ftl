### German, model-made. The notes for translators are in ../en/solve.ftl.

## Forms

form-working = Einen Moment …
form-afresh = Neu anfangen
form-more = Weitere Optionen
form-min-length = Mindestlänge
form-difficulty = Schwierigkeit
form-any-difficulty = Beliebig
form-file-too-large = Diese Datei ist zu groß für ein Rätsel.
remedy-after-cause = { $cause }; { $remedies }
remedy-either = { $first } oder { $second }
remedy-tick = aktiviere „{ $label }“
remedy-untick = deaktiviere „{ $label }“
remedy-set = setze „{ $label }“ auf { $value }
remedy-choose = stelle „{ $label }“ auf „{ $option }“
remedy-edit = { $action ->
    [set] fülle „{ $label }“ aus
    [unset] leere „{ $label }“
    [raise] erhöhe „{ $label }“
    [lower] verringere „{ $label }“
   *[change] ändere „{ $label }“
}

## What a server adds

server-silent = Der Server antwortet nicht. Läuft letterloom serve?
server-shape = Form: falls anders als geschrieben
server-repeats = Wiederholungen: Jedes Vorkommen eines Buchstabens ist ein Feld
server-joined = Verbunden: Ein zweimal geschriebener Buchstabe ist ein einziges Feld
server-blocked-left-out = Beleidigungen und Obszönitäten der eingebauten Liste sind ausgelassen.

## Giving the solver a box

pad-label = Die Box, von oben im Uhrzeigersinn
pad-invitation = Buchstaben in die Kreise tippen oder einfügen
pad-cell = { $side ->
   *[top] Obere Seite, Buchstabe { $number }
    [right] Rechte Seite, Buchstabe { $number }
    [bottom] Untere Seite, Buchstabe { $number }
    [left] Linke Seite, Buchstabe { $number }
}
letters-not-plain = Diese Seite kann eine solche Box nicht lösen; der Befehl letterloom kann es.
letters-digit = { $digit } ist kein Buchstabe; prüfe die Seiten.
letters-missing = Die Box hat { letter-count-object }; trage alle 12 ein oder schreibe ihre Seiten so: AIE-RTK-MUL-BOH.
letters-unusual = Diese Box hat { letter-count-object } auf { $sides } Seiten, üblich sind 4 Seiten mit je 3. Falls das ein Versehen ist, korrigiere die Buchstaben.
letters-repeated = { $count ->
    [one] { $repeated } kommt mehrmals vor; prüfe die Buchstaben.
   *[other] { $repeated } kommen mehrmals vor; prüfe die Buchstaben.
}
letters-too-many = Diese Seite löst Boxen mit bis zu { letter-count-object }; der Befehl letterloom löst jede Box.
file-no-box = Diese Datei enthält kein Letter-Boxed-Rätsel; wähle eine andere oder gib die Buchstaben ein.
file-damaged = Diese Datei ist beschädigt; wähle eine andere oder gib die Buchstaben ein.
file-not-plain = Diese Seite kann eine solche Box nicht lösen; der Befehl letterloom kann es.
file-date = Datum
file-answer-dropped = Die Lösung aus der Datei passt nicht zu diesen Optionen und entfällt.
file-other-letters = Das sind nicht die Buchstaben aus { $file }.
file-forget = Datei weglegen
word-list-full = { $count ->
    [0] Wortliste: die vollständige.
   *[other] Wortliste: die vollständige, dazu { $extras }.
}
word-list-of-file = { $count ->
    [0] Wortliste: { word-count } aus { $file }.
   *[other] Wortliste: { word-count } aus { $file }, dazu { $extras }.
}

## The solver's page

solve-board = Buchstaben, Seite für Seite
solve-played = Gespielte Wörter
solve-ban = Abgelehnte Wörter
solve-allow = Auch erlauben
solve-rare = Auch seltene Wörter: Niemand hat sie geprüft
solve-file = Oder eine Rätseldatei, das JSON der NYT oder ihre gespeicherte Seite
solve-check = Prüfen
solve-answers = Lösungen
solve-order = Reihenfolge der Lösungen
solve-order-name = { $order ->
   *[familiar] Am geläufigsten
    [words] Wenigste Wörter
    [letters] Wenigste Buchstaben
    [official] Die Lösung aus der Datei
}
solve-order-rule = { $order ->
   *[familiar] Geordnet nach Zahl der Wörter, dann nach Geläufigkeit, dann nach Zahl der Buchstaben.
    [words] Geordnet nach Zahl der Wörter, dann der Buchstaben.
    [letters] Geordnet nach Zahl der Buchstaben, dann der Wörter.
}
solve-loaded = { $board } geladen.
solve-fault = Wort { $number } verletzt eine Regel. { $fault }.
solve-played-and-banned = { $word } ist zugleich gespielt und abgelehnt; entferne es aus einem der Felder.
solve-unlisted = { $word } steht nicht in der Wortliste. Falls das ein Versehen ist, korrigiere es: Das Folgende baut darauf auf.
solve-nothing-played = Es gibt nichts zu prüfen; gib die gespielten Wörter ein.
solve-unfinished = Keine Regel ist verletzt. Noch offen: { $unused }.
solve-hint = Tipp { $number } von { $count }: { $hint }
solve-best = { $among ->
   *[all] { solve-order-name }: { chain-size }.
    [known] { solve-order-name } (aus bekannten Wörtern): { chain-size }.
    [shown] { solve-order-name } (unter denen, die wir zeigen): { chain-size }.
}
solve-best-in-time = { solve-order-name } (unter den rechtzeitig gefundenen): { chain-size }.
solve-none-among = { $among ->
   *[known] Es gibt keine Lösung aus bekannten Wörtern.
    [shown] Es gibt keine Lösung unter denen, die wir zeigen.
}
solve-rarer = Mit seltenen Wörtern: { chain-size }.
solve-show-rare = Seltene Wörter zeigen
solve-withheld = Mit einem Wort, das wir nicht zeigen: { chain-size }.
solve-share = Diese Box teilen oder drucken
solve-strike = { $word } streichen
solve-no-solution = Diese Box hat keine Lösung.
solve-no-finish = Nach diesen Wörtern geht es nicht ins Ziel.
solve-out-of-time = In der verfügbaren Zeit wurde keine Lösung gefunden.
solve-no-own-answer = Dieser Box liegt keine Lösung bei, deshalb gilt die Reihenfolge „{ solve-order-name }“.

## Warum es nichts Kürzeres gibt

explain-words-bare = { explain-no-solution } weniger als { $fewest } Wörter.
explain-letters-bare = { explain-no-solution } weniger als { $letters } Buchstaben.
explain-conflict-copies = { explain-no-chain } jedes Exemplar von { $conflict }.
explain-corners = Keine Box dieser Form ist lösbar: Eine Ecke teilt mit jeder anderen eine Seite, nur nicht mit der gegenüberliegenden.
explain-dead-ends = Mit diesen Buchstaben beginnt kein spielbares Wort, also ist die Kette zu Ende, wenn ein Wort auf einen davon endet: { $letters }.
explain-reach = { $certainty ->
   *[proven] Mit { word-count-dative } sind es höchstens { $spots } von { $letters } Buchstaben: { $chain } lässt { $missed } aus.
    [known] Mit { word-count-dative } wurden höchstens { $spots } von { $letters } Buchstaben gefunden: { $chain } lässt { $missed } aus.
}
explain-reach-all = Mit { word-count-dative } erreicht { $chain } alle { $letters }.
explain-unproven = Ein Limit war erreicht, bevor die Höchstzahl der Buchstaben für jede Zahl von Wörtern bewiesen war.
explain-played = Jede Kette hier beginnt mit den gespielten Wörtern.
explain-required = Diese Zahlen gelten für jede Kette, ob mit oder ohne die verlangten Wörter.
explain-graph-title = Die Buchstaben und Wörter von { $box }
explain-graph = Jedes Wort ist ein Pfeil von seinem ersten zu seinem letzten Buchstaben, und ein dickerer Pfeil steht für mehr Wörter.
