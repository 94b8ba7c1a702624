### German, model-made. The notes for translators are in ../en/make-square.ftl.

## Making a square

make-square-word = Ein Name, ein kurzer Gruß oder eine Liste
make-square-word-placeholder = Leer: irgendein Quadrat
make-square-rule = Regel
make-square-strictest = Automatisch
make-square-size = Größe
make-square-any-size = Automatisch
make-square-role = Das Wort ist
make-square-role-option = { $role ->
    [hidden] Geheimwort
    [clue] Hinweis
    [secret] Lösung
   *[other] Egal
}
make-square-go = Quadrat bauen
make-square-another = Noch eins
make-square-instead = Dieses bauen
make-square-headline = { $size } × { $size } · { $rule } · { $difficulty }
make-square-set = Quadrate für { $made } der { $count } Wörter.
make-square-spoilt = Das Zählen der Buchstaben oder eine Reihe ähnlicher Wörter verrät eine Gruppe. Das Quadrat ist leichter als angegeben.
make-square-none-to-deal = Diese Wortliste gibt kein neues Quadrat dieser Art her. Versuche eine andere Regel oder Größe.
make-square-too-alike = Diese Hinweise ähneln sich so sehr, dass sie Tausende Gruppen bilden. Wähle Geheimwörter, die sich stärker unterscheiden.
make-square-not-on-board = { $word } passt nicht auf dieses Spielfeld. Die geänderten Buchstaben der Hinweise können es stattdessen ergeben.
make-square-too-long = { $word } hat { $length } Buchstaben, und ein Quadrat dieser Größe ergibt höchstens { $most }. Kürze es oder wähle ein größeres.
make-square-cannot-spell = Es fand sich kein Quadrat, das { $word } ergibt. Versuche ein anderes Wort, eine andere Regel oder Schwierigkeit.
make-square-each = Ein Quadrat für jedes Wort

## Checking a square

check-groups = Deine Gruppen, eine je Zeile, oder nur die Hinweise
check-example = wand: hand wind wald wann
check-groups-placeholder =
    { check-example }
    haus: maus laus hals haut
check-fair = Fair, mit nur einer Lösung: { $headline }
check-not-ready = Dieses Quadrat ist noch nicht fertig.
check-set = Fertig: { $fit } der { $count } Quadrate.
check-numbered = Quadrat { $number }

## Checking a square: what must be mended

check-too-long = Das sind mehr als { $most } Zeichen. Prüfe weniger Quadrate auf einmal.
check-clue-count = { $count ->
    [one] Das ist { $count } Wort.
   *[other] Das sind { $count } Wörter.
} Schreibe jede Gruppe in eine Zeile, etwa „{ check-example }“, oder gib 9, 16, 25 oder 36 Hinweise in beliebiger Reihenfolge ein.
check-ungrouped = Diese Hinweise lassen sich nicht um Wörter der Liste gruppieren. Prüfe die Schreibweise oder setze jedes Geheimwort vor seine Hinweise.
check-repeated = Alle Wörter müssen verschieden sein, aber dieses Quadrat wiederholt { $words }.
check-size = Ein Geheimwort hat 3 bis 6 Buchstaben, aber { $hidden } hat { $size }.
check-hidden-length = Die Geheimwörter müssen gleich lang sein, aber { $first } hat { $size } Buchstaben und { $hidden } hat { $length }.
check-group-size = { $hidden } braucht { $size } Hinweise und hat { $count }.
check-group-count = Ein Quadrat aus Wörtern mit { $size } Buchstaben braucht { $size } Gruppen, und dieses hat { $count }.
check-too-different = { $clue } weicht in { $count } Buchstaben von { $hidden } ab, das sind zu viele.
check-not-as-long = { $clue } hat nicht die Länge von { $hidden }, und bei dieser Regel kommt kein Buchstabe hinzu und fällt keiner weg.
check-not-added-or-dropped = { $clue } ist nicht { $hidden } mit einem Buchstaben mehr oder weniger.
check-doubles = { $clues } ändern je zwei Buchstaben von { $hidden }, und das darf nur ein Hinweis pro Gruppe.
check-same-position = { $clues } ändern dieselbe Stelle von { $hidden }, und diese Regel ändert jede Stelle einmal.
check-not-unique = Es gibt eine zweite Lösung, in der { $hidden } hinter { $clues } steckt. Ersetze einen dieser Hinweise.
check-not-fair = Jemand könnte eine zweite Lösung finden, in der { $clues } von { $hidden } stammen, ohne zu wissen, dass eines ihrer Geheimwörter in der Liste fehlt. Ersetze einen dieser Hinweise.

## Checking a square: what is worth knowing

check-unlisted = Die Wortliste kennt { $words } nicht. Bei einem Namen ist das in Ordnung; prüfe sonst die Schreibweise.
check-rare = Nur wenige werden { $words } kennen.
check-unsuitable = Manche würden { $words } lieber nicht lesen.
check-needs-looser = Wegen { $clues } muss die Regel mehr zulassen, als nur einen Buchstaben zu ändern.
check-needs-any-position = Wegen { $clues } aus { $hidden } muss die Regel zulassen, dass sich eine Stelle zweimal ändert.
check-shared = { $count ->
    [one] Geheimwörter haben an Stelle { $positions } einen Buchstaben gemeinsam.
   *[other] Geheimwörter haben an den Stellen { $positions } Buchstaben gemeinsam.
} Das ist erlaubt, nur nicht in einem perfekten Quadrat.
check-unbalanced = { $count ->
    [one] An Stelle { $positions } leihen die Geheimwörter einander ihre Buchstaben nicht gleichmäßig.
   *[other] An den Stellen { $positions } leihen die Geheimwörter einander ihre Buchstaben nicht gleichmäßig.
} Das ist erlaubt, aber das Zählen der Buchstaben kann eine Gruppe verraten.
check-perfect = Es ist ein perfektes Quadrat: Jeder neue Buchstabe ist von einem anderen Geheimwort geliehen.
check-no-decoys = Es hat keine falschen Fährten: Keine anderen Hinweise bilden eine Gruppe um ein Wort der Liste.
check-decoys = { $count ->
    [one] Es hat { $count } falsche Fährte, eine Gruppe, die nicht weiterführt: { $clues } um { $hidden }.
   *[other] Es hat { $count } falsche Fährten, Gruppen, die nicht weiterführen, etwa { $clues } um { $hidden }.
}
