### German, model-made. The notes for translators are in ../en/print.ftl.

## A game that a program keeps, as text to share

box-untitled = Eine Buchstabenbox
square-untitled = Levenshtein-Quadrat
share-status = { $status ->
    [won] Gelöst
    [gave-up] Aufgegeben
    [lost] Nicht gelöst
   *[started] Noch im Spiel
}
share-box = { $status ->
    [won] { $hints ->
        [0] Gelöst mit { chain-size-dative }.
       *[other] Gelöst mit { chain-size-dative }, dazu { hint-count }.
    }
   *[started] { share-with-hints }
}
share-with-hints = { $hints ->
    [0] { share-status }.
   *[other] { share-status }, mit { hint-count }.
}
share-square = { $mistakes ->
    [0] { share-with-hints }
   *[other] { share-status }, mit { square-cost-dative }.
}

## Playing in a terminal

terminal-box-goal = { $words ->
    [0] Benutze alle Buchstaben.
   *[other] Benutze alle Buchstaben, in höchstens { word-count-dative }.
}
terminal-box-keys = Gib ein Wort ein, oder: ? Tipp, - zurück, ! von vorn, . aufgeben.
terminal-box-left = { $chain }. Noch offen: { $unused }.
terminal-box-side = Seite { $number }
terminal-box-answer = Eine Lösung: { $chain }
terminal-box-none = Wir können keine Lösung zeigen.
terminal-square-keys = Gib { $size } Wörter oder nur ihre Anfänge ein. Außerdem gehen hint (Tipp), shuffle (mischen) und quit (beenden).
terminal-square-reply = { $outcome ->
    [right] Richtig!
    [one_away] { square-one-away }
   *[wrong] { square-wrong }
    [repeated] Das hast du schon versucht; es kostet nichts.
}
terminal-square-won = Du hast es gelöst!
terminal-square-answer = Die Lösung:

## Pictures and sheets

sheet-box-rules =
    Nutze alle Buchstaben, mindestens { $length } pro Wort.{ $words ->
        [0] { "" }
       *[other] { " " }Ziel: höchstens { word-count }.
    }
    Jedes Wort beginnt, wo das vorige endet. Buchstaben dürfen wiederkehren,
    aber zwei nacheinander dürfen nie auf derselben Seite liegen.
sheet-box-answer = { $title }: eine Lösung
sheet-net = Jedes Quadrat ist eine Fläche des Würfels und eine Seite.
sheet-ring = Gleiche Zahl heißt gleiche Seite:
sheet-cube = Jede Würfelfläche ist eine Seite, auch die offene:
sheet-groups = { $size } Gruppen
sheet-answer-groups = Lösung · { sheet-groups }
sheet-square-answer = { $title }: Lösung
sheet-square-key = Jede Zeile zeigt ein Geheimwort und seine Hinweise. Der umrahmte Buchstabe ist der geänderte; er hat die Farbe des Geheimworts, von dem er geliehen ist.
sheet-borrowed = aus { $lenders }
sheet-hidden-word = Geheimwort
sheet-clues = Seine Hinweise
sheet-secret = Die neuen Buchstaben ergeben eine Lösung.
sheet-secret-rules =
    Der neue Buchstabe eines Wortes ist der, der anders ist als in seinem Geheimwort.
    Unter jedem Kästchen steht eine Zahl. Suche das Wort mit dieser Zahl und schreibe seinen neuen Buchstaben in das Kästchen.
    Zum Beispiel ist HUT aus dem Geheimwort MUT gemacht, also ist H sein neuer Buchstabe. Hat HUT die Zahl 5, dann schreibe H in das Kästchen über der 5.

## The booklet

booklet-untitled = Worträtsel
booklet-name = Name:
booklet-date = Datum:
booklet-boxes = So löst du eine Box
booklet-box = Box
booklet-box-rules =
    Verbinde Buchstaben zu einem Wort mit mindestens { $length } Buchstaben. Du darfst sie mehrmals benutzen.
    Springe für jeden neuen Buchstaben auf eine andere Seite.
    Beginne das nächste Wort mit dem letzten Buchstaben des Wortes davor.
    Mach weiter, bis du alle Buchstaben benutzt hast.
booklet-box-repeats = Manche Buchstaben stehen in mehreren Kreisen. Du musst jeden Kreis benutzen.
booklet-box-example = Hier ist ein Beispiel. Folge den Pfeilen, dann liest du { $first }. Das Wort endet mit { $letter }, also beginnt das nächste mit { $letter }. Mit { $rest } sind dann alle weißen Buchstaben benutzt.
booklet-box-short-example = Diese drei Wörter schließen aneinander an: { box-chain-example }.
booklet-min-length = In dieser Box gelten Wörter ab { $length } Buchstaben.
booklet-par = { $words ->
    [0] Benutze alle Buchstaben.
   *[other] Schaffst du alle Buchstaben mit höchstens { word-count-dative }?
}
booklet-box-letters = Mit { word-count-dative } geht es so:
booklet-box-bank = { $words ->
    [one] Du schaffst es mit einem dieser Wörter.
   *[other] Du schaffst es mit { $words } dieser Wörter.
}
booklet-squares = So löst du ein Quadrat
booklet-square = Quadrat
booklet-square-rules =
    Die Wörter sind durcheinander. Ordne sie in Gruppen und benutze jedes Wort einmal.
    Alle Wörter einer Gruppe sind aus einem Geheimwort gemacht. Finde heraus, wie es heißt.
    Vorsicht: Ein Wort kann zu zwei Geheimwörtern passen, gehört aber nur in eine Gruppe.
booklet-square-groups = Bilde { $size } Gruppen mit je { $size } Wörtern.
booklet-square-mixed = Bei jedem Quadrat steht, wie seine Wörter gemacht sind.
booklet-square-example = Hier ist ein Beispiel. Diese Gruppe ist aus dem Geheimwort { $hidden } gemacht:
booklet-square-short-example = Aus { $hidden } werden zum Beispiel { $clues }.
booklet-edit = { $edit ->
   *[changed] aus { $old } wird { $new }
    [added] { $new } kommt dazu
    [dropped] { $old } fällt weg
    [swapped] tausche { $old }
    [double] { $new } statt { $old }
}
booklet-graded = { $title } ({ $level })
booklet-square-group = Seine Gruppe
booklet-square-bank = Die Geheimwörter sind { $words }.
booklet-answers = Lösungen
booklet-other-answers = Eine Box kann viele Lösungen haben. Richtig sind alle echten Wörter, die sich an die Regeln halten.
booklet-no-answer = Es wurde keine Lösung aus bekannten Wörtern gefunden.
booklet-listed = In jedem Rätsel steckt ein Wort aus deiner Liste.
booklet-list = Deine Liste: { $words }
booklet-box-listed = { $place ->
   *[first] Beginne mit einem Wort aus deiner Liste. Finde dann noch ein Wort, das alle übrigen Buchstaben benutzt.
    [last] Benutze alle Buchstaben mit zwei Wörtern. Das zweite ist ein Wort aus deiner Liste.
}
booklet-secrets = So findest du die Lösung

## A book, which is for adults

book-count = { $count } Rätsel
book-contents = Inhalt
book-rules = Regeln
book-puzzle = Rätsel { $number }
book-box-rules =
    Benutze alle Buchstaben in einer Kette von Wörtern mit mindestens { $length } Buchstaben. Buchstaben dürfen sich wiederholen.
    Aufeinanderfolgende Buchstaben müssen von verschiedenen Seiten stammen.
    Jedes Wort beginnt mit dem letzten Buchstaben des vorigen.
    Par ist ein gutes Ziel für die Zahl der Wörter. Oft geht es mit weniger.
book-par = { $words ->
    [0] Benutze alle Buchstaben.
   *[other] Par: { word-count }
}
book-square-rules =
    { $size ->
        [0] Ordne die Wörter in gleich große Gruppen.
       *[other] Ordne die Wörter in { $size } Gruppen zu je { $size }.
    }
    Jede Gruppe geht auf ein Geheimwort zurück, das du erschließen musst.
    { square-decoys }
