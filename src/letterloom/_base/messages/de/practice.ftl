### German, model-made. The notes for translators are in ../en/practice.ftl.

## Sending a challenge

challenge-send = Duell
challenge-copied = Das Duell ist kopiert. Schicke es weiter.
challenge-failed = Es gibt keinen Link zum Senden
challenge-dare-box = { $hints ->
    [0] Gelöst mit { chain-size-dative }. Schaffst du es besser?
   *[other] Gelöst mit { chain-size-dative }, dazu { hint-count }. Schaffst du es besser?
}
challenge-dare-perfect = Gelöst mit { chain-size-dative }, besser geht es nicht. Schaffst du das auch?
challenge-dare-square = { $mistakes ->
    [0] { $hints ->
        [0] Ohne Fehler gelöst. Schaffst du das auch?
       *[other] Ohne Fehler gelöst, mit { hint-count }. Schaffst du es besser?
    }
   *[other] Gelöst mit { square-cost-dative }. Schaffst du es besser?
}
challenge-dare-unsolved = An diesem Rätsel bin ich gescheitert. Schaffst du es?

## Answering one

challenge-title = Ein Duell
challenge-greeting-box = { $hints ->
    [0] Dein Gegenüber hat es mit { chain-size-dative } gelöst. Du bist dran.
   *[other] Dein Gegenüber hat es mit { chain-size-dative } gelöst und { hint-count } gebraucht. Du bist dran.
}
challenge-greeting-square = Dein Gegenüber hat es mit { square-cost-dative } gelöst. Du bist dran.
challenge-greeting-unsolved = Dein Gegenüber ist daran gescheitert. Löse es, und du gewinnst.
challenge-day = Es ist das Rätsel vom { $date }.
challenge-target-box = Zu schlagen: { chain-size }
challenge-target-perfect = Zu erreichen: { chain-size }
challenge-target-square = Dein Gegenüber: { square-cost }
challenge-target-unsolved = Löse es, und du gewinnst
challenge-unread = Das Ergebnis in diesem Link war nicht lesbar, aber hier ist das Rätsel.
challenge-you = Du
challenge-friend = Gegenüber
challenge-yes = Ja
challenge-no = Nein
challenge-measure = { $measure ->
   *[solved] Gelöst
    [words] Wörter
    [letters] Buchstaben
    [mistakes] Fehler
    [hints] Tipps
}
challenge-won = { $decider ->
   *[solved] Du gewinnst.
    [words] Du gewinnst mit weniger Wörtern.
    [letters] Du gewinnst mit weniger Buchstaben.
    [mistakes] Du gewinnst mit weniger Fehlern.
    [hints] Du gewinnst mit weniger Tipps.
}
challenge-lost = { $decider ->
   *[solved] Dein Gegenüber gewinnt.
    [words] Dein Gegenüber gewinnt mit weniger Wörtern.
    [letters] Dein Gegenüber gewinnt mit weniger Buchstaben.
    [mistakes] Dein Gegenüber gewinnt mit weniger Fehlern.
    [hints] Dein Gegenüber gewinnt mit weniger Tipps.
}
challenge-drawn = { $decider ->
   *[nothing] Unentschieden.
    [nobody] Das Rätsel hat euch beide geschlagen.
}

## Practice

practice-title = Training
practice-another = Noch eins
practice-offer = Mit neuem Rätsel trainieren
practice-intro = Spiele so viele neue Rätsel, wie du magst. Deine Serien bleiben unberührt.
practice-start = { $status ->
   *[new] Spielen
    [started] Weiterspielen
}
practice-change = Andere Art wählen
practice-choice = { $choice ->
   *[shape] Form
    [difficulty] Schwierigkeit
    [size] Größe
    [rule] Regel
}
practice-shape = { $shape ->
   *[classic] Klassisch
    [triangle] Dreieck
    [pentagon] Fünfeck
    [hexagon] Sechseck
    [cube] Würfel
}
practice-size = { $size } × { $size }
practice-record = { $game }: Training
practice-imported = { game-count } zu deiner Trainingsbilanz hinzugefügt.
