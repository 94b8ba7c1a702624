### German, model-made. The notes for translators are in ../en/box.ftl.

## Playing a box

box-title = Die Box
box-blurb = Fädle Wörter von Seite zu Seite, bis jeder Buchstabe benutzt ist.
box-chart = Siege nach Zahl der Wörter
box-par = Par { $par }
box-par-is = Par ist { $par }.
box-board = Die Box. Ihre Seiten sind { $sides }.
box-spot = { $count ->
    [one] { $letter }, Seite { $sides }
   *[other] { $letter }, Seiten { $sides }
}
box-spot-used = benutzt
box-spot-unused = unbenutzt
box-spot-current = letzter Buchstabe
box-spot-blocked = teilt eine Seite mit dem letzten Buchstaben
box-entry = Dein Wort
box-entry-placeholder = Schreiben, tippen, ziehen
box-chain = Deine Wörter
box-restart = Von vorn
box-undo = Zurück
box-delete = Löschen
box-enter = Eingabe
box-yesterday = Gestern
box-my-result = Mein Ergebnis
box-play-again = Noch mal spielen
box-resume-replay = Wiederholung fortsetzen
box-no-word = Bilde zuerst ein Wort.
box-list-loading = Die Wortliste wird geladen …
box-list-loaded = Die Wortliste ist da. Drücke noch einmal Eingabe.
box-entry-empty = Leer.
box-played = { $word } gespielt.
box-next-word = Beginne mit { $letter }. Noch offen: { $unused }.
box-letter-carried = Dein Wort beginnt schon mit { $letter }.
box-restarted = Alles auf Anfang. „Zurück“ holt deine Wörter wieder.
box-restart-undone = Deine Wörter sind wieder da.
box-already-clear = Das Spielfeld ist schon leer.
box-thinking = Einen Moment …
box-help-words = Bilde Wörter mit mindestens { $length } Buchstaben: per Tastatur, durch Antippen oder durch Ziehen.
box-help-sides = Zwei Buchstaben nacheinander dürfen nicht auf derselben Seite liegen. Später darfst du einen Buchstaben erneut benutzen.
box-help-chain = Jedes Wort beginnt mit dem letzten Buchstaben des vorigen: { box-chain-example }. Ein Buchstabe, der zwei Wörter verbindet, zählt im Ergebnis nur einmal.
box-chain-example = GARN, NADEL, LEINEN
box-help-goal = Du gewinnst, wenn alle Buchstaben benutzt sind – mit möglichst wenigen Wörtern.
box-help-copies = Kommt ein Buchstabe mehrfach vor, musst du ihn an jedem Platz benutzen.
box-help-corners = Hier liegt ein Buchstabe auf mehreren Seiten. Was nicht folgen darf, wird gestrichelt.
box-help-drag = Halte beim Ziehen auf jedem gewünschten Buchstaben an oder biege dort ab.
box-help-keys = Die Eingabetaste spielt ein Wort. Die Rücktaste löscht einen Buchstaben oder öffnet das vorige Wort wieder.
picture-box = Die Box { $box }
picture-box-path = Die Box { $box } mit dem Weg von { $chain }
yesterday-title = Die Lösung von gestern
yesterday-warning-title = Wirklich verraten?
yesterday-warning = Du hast diese Box noch nicht beendet. Sobald du die Lösung siehst, kann sie nicht mehr zählen.
yesterday-cancel = Noch nicht

## A broken rule of the box

fault-too-short = { $word } ist zu kurz: Ein Wort braucht { letter-count-object }
fault-not-a-word = { $word } steht nicht in der Wortliste
fault-banned = { $word } ist gesperrt
fault-too-rare = { $word } ist seltener als Stufe { $level }
fault-already-solved = die Box ist schon vor { $word } gelöst
fault-wrong-start = { $word } muss mit { $letter } beginnen
fault-in-word = { $word }: { $reason }
fault-space = immer nur ein Wort auf einmal
fault-off-box = { $letter } kommt in der Box nicht vor
fault-doubled = { $letter } darf nicht auf sich selbst folgen
fault-same-side = { $before } und { $letter } liegen auf derselben Seite

## Hints for a box

box-hint-rude-starts = ANAL ARSCH FICK FURZ HOMO HURE KACK KOT MONGO NAZI NEGER PISS POPO PORNO PUFF SAU TITT
box-hint-solved = Die Box ist schon gelöst.
box-hint-length = Es geht mit { word-count-dative }.
box-hint-length-left = { $words ->
    [one] Es geht mit { $words } weiteren Wort.
   *[other] Es geht mit { $words } weiteren Wörtern.
}
box-hint-unsuggested = Es geht mit { word-count-dative }, aber nur mit Wörtern, die wir nicht vorschlagen.
box-hint-unsuggested-left = { $words ->
    [one] Es geht mit { $words } weiteren Wort, aber nur mit einem, das wir nicht vorschlagen.
   *[other] Es geht mit { $words } weiteren Wörtern, aber nur mit solchen, die wir nicht vorschlagen.
}
box-hint-fewer = Mit Wörtern, die wir nicht vorschlagen, ginge es mit { $words }.
box-hint-fewer-rarer = Mit selteneren Wörtern ginge es mit { $words }.
box-hint-undo-named = { $total ->
    [one] Nimm { $undo } zurück, dann kannst du die Box mit { $total } Wort lösen.
   *[other] Nimm { $undo } zurück, dann kannst du die Box mit { $total } Wörtern lösen.
}
box-hint-undo-counted = { $total ->
    [one] Nimm { word-count } zurück, dann kannst du die Box mit { $total } Wort lösen.
   *[other] Nimm { word-count } zurück, dann kannst du die Box mit { $total } Wörtern lösen.
}
box-hint-no-finish = Von hier aus geht es nicht ins Ziel.
box-hint-no-solution = Es gibt keine Lösung.
box-hint-dead-end = Von hier aus geht es nicht weiter.
box-hint-fresh-start = Wenn du neu anfängst: { $hint }
box-hint-other-copy = Deine Wörter stimmen, aber { $word } braucht an Stelle { $position } ein anderes { $letter }.
box-hint-none-left = Mehr Tipps gibt es nicht.

## The end of a box

box-solved-briefly = Gelöst mit { word-count-dative }.
box-solved = { $hints ->
    [0] Gelöst mit { chain-size-dative }.
   *[other] Gelöst mit { chain-size-dative }, dazu { hint-count }.
}
box-gave-up = { $hints ->
    [0] Aufgegeben nach { word-count-dative }.
   *[other] Aufgegeben nach { word-count-dative } und { hint-count }.
}
box-gave-up-at-once = { $hints ->
    [0] Aufgegeben ohne ein gespieltes Wort.
   *[other] Aufgegeben ohne ein gespieltes Wort, nach { hint-count }.
}
box-praise-best = Kein Stich zu viel
box-praise-fewest-words = Meisterhaft
box-praise-under-par = Unter Par
box-praise-on-par = Genau Par
box-praise-solved = Der Knoten ist geplatzt
box-beats-best = Das schlägt unsere Bestmarke von { chain-size-dative }.
box-equals-best = { $certainty ->
   *[proven] Besser geht es nicht.
    [known] Wir kennen nichts Besseres.
}
box-compare-best = { $certainty ->
   *[proven] Zum Vergleich die bestmögliche Lösung: { chain-size }.
    [known] Zum Vergleich die beste, die wir kennen: { chain-size }.
}
box-compare-rare = { $certainty ->
   *[proven] Die bestmögliche mit selteneren Wörtern: { chain-size }.
    [known] Die beste, die wir mit selteneren Wörtern kennen: { chain-size }.
}
box-best-familiar = Die beste Lösung aus geläufigen Wörtern: { chain-size }.
box-equals-familiar = Mit geläufigen Wörtern geht es nicht besser.
answer-ours = Unsere Lösung: { chain-size }
answer-none = Dieser Box liegt keine Lösung bei.
answer-familiar = { $certainty ->
   *[proven] Die beste aus geläufigen Wörtern: { chain-size }
    [known] Die beste uns bekannte aus geläufigen Wörtern: { chain-size }
}
answer-shortest = { $certainty ->
   *[proven] Die kürzeste: { chain-size }
    [known] Die kürzeste bekannte: { chain-size }
}
answer-shortest-rare = { $certainty ->
   *[proven] Die kürzeste, mit selteneren Wörtern: { chain-size }
    [known] Die kürzeste bekannte, mit selteneren Wörtern: { chain-size }
}
answer-look-up = Nachschlagen

## The review of a box

review-title = Analyse
review-failed = Keine Analyse
review-reveal = Wörter zeigen
review-length = { $words ->
    [1] einem Wort
    [2] zwei Wörtern
    [3] drei Wörtern
    [4] vier Wörtern
    [5] fünf Wörtern
    [6] sechs Wörtern
    [7] sieben Wörtern
    [8] acht Wörtern
    [9] neun Wörtern
   *[other] { $words } Wörtern
}
review-rank = { $rank ->
    [1] die kürzeste
    [2] die zweitkürzeste
    [3] die drittkürzeste
    [4] die viertkürzeste
    [5] die fünftkürzeste
   *[other] nach Kürze auf Platz { $rank }
}
review-only-solution = Das ist die einzige Lösung mit { review-length }.
review-ranked = Das ist eine von { $count } Lösungen mit { review-length }, und zwar { review-rank }.
review-unranked = Das ist eine von { $count } Lösungen mit { review-length }.
review-uncounted = Das ist eine von mehr als { $count } Lösungen mit { review-length }.
review-kept = Nach { $word } war eine Lösung mit { word-count-dative } weiter möglich.
review-solved = { $word } hat die Box gelöst.
review-lost = Nach { $word } ging es bestenfalls mit { word-count-dative }.
review-dead-end = Nach { $word } führte kein Weg mehr ins Ziel.
review-better = { $chain } hätte eine Lösung mit { word-count-dative } ergeben.
review-better-hidden = Ein anderes Wort hätte eine Lösung mit { word-count-dative } ergeben.
review-better-unsuggested = Ein Wort, das wir nicht vorschlagen, hätte eine Lösung mit { word-count-dative } ergeben.
review-best-familiar = Die beste Lösung aus geläufigen Wörtern ({ chain-size }): { $chain }.
review-familiar = { $certainty ->
   *[proven] Die beste Lösung aus geläufigen Wörtern: { chain-size }.
    [known] Die beste gefundene Lösung aus geläufigen Wörtern: { chain-size }.
}
review-familiar-named = { $certainty ->
   *[proven] Die beste Lösung aus geläufigen Wörtern ({ chain-size }): { $chain }.
    [known] Die beste gefundene Lösung aus geläufigen Wörtern ({ chain-size }): { $chain }.
}

## A chain that the command or a program has checked

chain-cost = { word-count } und { letter-count-object }
verdict-unused = { $count ->
    [one] Keine Regel ist verletzt, aber { $unused } fehlt noch.
   *[other] Keine Regel ist verletzt, aber { $unused } fehlen noch.
}
verdict-lacking = Die Box ist gelöst, aber ohne { $lacking }.
verdict-solved = Gelöst mit { chain-size-dative }.
verdict-equals-best = Besser geht es nicht.
verdict-best = { $certainty ->
   *[proven] Die beste Lösung hat { chain-cost }.
    [known] Die beste gefundene Lösung hat { chain-cost }.
}
verdict-familiar = Die beste aus geläufigen Wörtern hat { chain-cost }.
verdict-rare = { $certainty ->
   *[proven] Mit selteneren Wörtern hat die beste { chain-cost }.
    [known] Mit selteneren Wörtern hat die beste gefundene { chain-cost }.
}
verdict-by-letters = { $certainty ->
   *[proven] Zählen nur die Buchstaben, hat die beste { chain-cost }.
    [known] Zählen nur die Buchstaben, hat die beste gefundene { chain-cost }.
}

## Warum es nichts Kürzeres gibt

explain-no-solution = { $scope ->
   *[all] Keine Lösung hat
    [narrowed] Unter diesen Bedingungen hat keine Lösung
}
explain-no-chain = { $scope ->
   *[all] Keine Wortkette erreicht
    [narrowed] Unter diesen Bedingungen erreicht keine Wortkette
}
explain-one-word = Ein Wort löst diese Box, also kommt keine Lösung mit weniger aus.
explain-words = { explain-no-solution } weniger als { $fewest } Wörter, denn mit { word-count-dative } erreicht man höchstens { $spots } der { $letters } Buchstaben.
explain-letters = { explain-no-solution } weniger als { $letters } Buchstaben: Die beste erreicht alle { $spots } und muss zu { $revisited } zurückkehren.
explain-letters-once = { explain-no-solution } weniger als { $letters } Buchstaben, denn so viele hat die Box.
explain-conflict = { $count ->
    [1] { explain-no-chain } { $conflict }.
   *[other] { explain-no-chain } zugleich { $conflict }.
}
explain-unreachable = Unter diesen Bedingungen kann kein Wort { $unreachable } benutzen.
solve-unreachable = Kein Wort kann { $unreachable } benutzen.
