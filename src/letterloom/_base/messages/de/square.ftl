### German, model-made. The notes for translators are in ../en/square.ftl.

## Playing a square

square-title = Das Quadrat
square-blurb = Ordne die Wörter den Geheimwörtern zu, von denen sie stammen.
square-chart = Siege nach Zahl der Fehler
square-groups = Gruppen
square-words = Wörter
square-hints = Tipps
square-submit = Prüfen
square-shuffle = Mischen
square-deselect = Abwählen
square-too-many = Du hast schon { $size }. Wähle erst eins ab.
square-too-few = Wähle erst { $size } Wörter aus.
square-one-away = Eins daneben.
square-wrong = Keine Gruppe.
square-decoy = Eine Falle: Sie passen zu einem Geheimwort, aber { $rest ->
    [stuck] dann gehen die übrigen nicht auf.
   *[unknown] sie sind keine Gruppe dieses Rätsels.
}
square-repeated = Derselbe Versuch zählt nur einmal.
square-right = Sie stammen alle von { $hidden }.
square-mistakes-left = Noch { mistake-count }
square-mistakes-left-aloud = Noch { mistake-count } übrig.
square-shuffled = Gemischt.
square-deselected = Nichts ist ausgewählt.
square-hidden-word = Geheimwort:
square-missed = verpasst
square-change = { $kind ->
   *[changed] Buchstabe { $position } ist jetzt { $letter }
    [added] { $letter } kommt als Buchstabe { $position } hinzu
    [dropped] Buchstabe { $position }, das { $letter }, fällt weg
}
square-change-borrowed = Buchstabe { $position } ist jetzt { $letter }, aus { $lenders }
square-weave = Die neuen Buchstaben als Pfeile. In den Gruppen darüber steht, woher jeder kommt.
square-weave-caption = Woher die neuen Buchstaben kommen: Jeder Pfeil bringt einen von einem Geheimwort zu der Gruppe, die ihn benutzt.

## Tentative marks

square-marks = Markierungen
square-mark = Markierung { $mark }
square-marked-word = { $word }, Markierung { $mark }
square-gather = Ordnen
square-gathered = Markierte Wörter stehen jetzt in Reihen.
square-marked = Mit { $mark } markiert.
square-unmarked = Die Markierung ist entfernt.
square-mark-first = Wähle Wörter und dann eine Zahl.
square-help-marks = Um eine Idee kostenlos auszuprobieren, wähle Wörter aus und markiere sie mit einer Zahl. Dieselbe Zahl wählt sie wieder aus, und noch einmal gedrückt entfernt sie die Markierung. Ordnen stellt markierte Wörter in Reihen.

## Naming a hidden word

square-name-ask = Eine Gruppe! Kennst du ihr Geheimwort?
square-name-label = Das Geheimwort von { $clues }
square-name-placeholder = Geheimwort?
square-name-skip = Weiter
square-name-confirm = OK
square-name-skip-all = { $words ->
    [one] Wort zeigen
   *[other] Wörter zeigen
}
square-name-right = Ja, sie stammen alle von { $hidden }.
square-name-other = Ja, { $word } passt. Wir hatten { $hidden }.
square-name-wrong = { $word } passt nicht. Raten kostet nichts.
square-name-unlisted = { $word } steht nicht in der Wortliste.
square-name-length = Ein Geheimwort hat { $size } Buchstaben.
square-named = ★ erraten
square-named-count = { $named } von { $size } Geheimwörtern erraten.
square-name-forfeit = { $words ->
    [one] Du kannst noch ein Geheimwort für einen Stern erraten, nach dem Aufgeben nicht mehr.
   *[other] Du kannst noch { $words } Geheimwörter für Sterne erraten, nach dem Aufgeben nicht mehr.
}
square-help-naming = Hast du eine Gruppe gefunden, kannst du für einen Stern ihr Geheimwort eingeben, sofern kein Tipp es verraten hat. Falsch raten kostet dabei nichts.
terminal-square-name = Gib für einen Stern ihr Geheimwort ein, oder drücke nur die Eingabetaste, um es zu sehen. Wenn du aufhörst, verfällt der Stern.
terminal-square-name-wrong = { $word } ist kein passendes Wort aus der Liste. Raten kostet nichts.

## The rules of a square

square-goal = Finde { $size } Gruppen zu je { $size } Wörtern. Jede stammt von einem Geheimwort, das nicht auf dem Spielfeld steht. Nach { mistake-count-dative } ist Schluss.
square-rule-new = Neue Regel: { $name }
square-size-new = Neue Größe: { $size } × { $size }
square-example = z. B.
square-example-aloud = Beispiel: { $origin }
square-groups-to-find = Finde { $size } Gruppen zu je { $size }.
square-decoys = Vorsicht, Fallen: Wörter können zu einem Geheimwort passen und doch andere ohne Gruppe lassen.
square-decoys-cost = Eine Falle zählt als Fehler.
square-secret = Lösung
square-secret-rule = Geänderte Buchstaben ergeben eine Lösung.
square-secret-help = Die Lücken sind eine Lösung aus geänderten Buchstaben. Sie füllen sich, wenn du die Gruppen findest.
square-secret-is = Die Lösung ist { $secret }.
square-secret-blank = leer
square-help-keys = Die Pfeiltasten bewegen, die Leertaste wählt aus, die Eingabetaste prüft eine volle Auswahl. Zifferntasten markieren, 0 ordnet.
square-help-variant = Die Regel dieses Rätsels: { $name }.
square-rule = Jedes Wort ist ein Geheimwort mit { $edits }.
square-rule-or = { $others } oder { $last }
square-rule-once = Pro Gruppe darf es stattdessen ein Wort mit { $edit } geben.
square-every-position-name = Jede Stelle
square-every-position-rule = Eine Gruppe ändert jede Stelle einmal.
square-every-position-lesson = Das erste ändert den ersten Buchstaben, das zweite den zweiten und so weiter.
square-any-position-name = Beliebige Stelle
square-any-position-rule = Eine Gruppe darf eine Stelle mehrmals ändern.
square-any-position-lesson = Mehrere davon ändern dieselbe Stelle.
square-edit-changed-phrase = einem geänderten Buchstaben
square-edit-dropped-phrase = einem weniger
square-edit-dropped-name = Minus
square-edit-dropped-lesson = { $clue } lässt einen Buchstaben weg.
square-edit-added-phrase = einem mehr
square-edit-added-name = Plus
square-edit-added-lesson = { $clue } fügt einen Buchstaben hinzu.
square-edit-swapped-phrase = zwei vertauschten
square-edit-swapped-name = Platztausch
square-edit-swapped-lesson = { $clue } vertauscht zwei Buchstaben.
square-edit-double-phrase = zwei geänderten Buchstaben
square-edit-double-name = Doppelwechsel
square-edit-double-lesson = { $clue } ändert zwei Buchstaben.
square-examples =
    wand hand sand wind wald wann warm
    last fast rast lust laut lass
    lied lieb lief lies lid glied leid land
    lauf kauf laub laut auf laufe faul lamm
    hut mut gut hat huf hof
    rot tot not rat roh tor
    arm arg art am warm
    reise leise weise reihe reife reist reis preise riese reich
    leben geben heben loben lesen leber eben kleben laden
square-hidden-length = Jedes Geheimwort hat { $size } Buchstaben.
square-letters-shared = Geheimwörter dürfen an derselben Stelle denselben Buchstaben haben.
square-letters-distinct = Keine zwei Geheimwörter haben an derselben Stelle denselben Buchstaben.
square-balanced = An jeder Stelle ist ein neuer Buchstabe einer, den ein anderes Geheimwort dort hat.
square-partly-balanced = An mindestens { $balanced } der { $size } Stellen ist ein neuer Buchstabe einer, den ein anderes Geheimwort dort hat.

## Hints for a square

square-nudge-leftover = Die übrigen Wörter bilden eine Gruppe.
square-reason-leftover = Nur eine Gruppe ist noch übrig.
square-nudge-tally = Suche den Buchstaben, den genau { $others } Wörter an Stelle { $position } haben. { square-tally-trick }
square-tally-trick = Sie gehören zusammen: Ändert nur ein Wort einer Gruppe einen Buchstaben, behalten ihn die anderen.
square-reason-tally = Nur { $others } Wörter haben ein { $letter } an Stelle { $position }, und nur ein weiteres passt zu ihnen.
square-nudge-tally-of-letter = Suche die { $others } Wörter mit { $letter } an Stelle { $position }. { square-tally-trick }
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Suche die Wörter, die { $clue } am ähnlichsten sind.
square-reason-likest = Nur { $others } Wörter sind zwei Änderungen von { $clue } entfernt.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Nur { $others } Wörter sind höchstens zwei Änderungen von { $clue } entfernt.
square-nudge-within-two-edits = { square-nudge-likest }
square-reason-within-two-edits = Nur { $others } Wörter entstehen aus { $clue }, wenn man höchstens zwei Buchstaben ändert, hinzufügt oder weglässt.
square-nudge-two-apart = Suche die Wörter, die an genau zwei Stellen von { $clue } abweichen.
square-reason-two-apart = { square-reason-likest }
square-nudge-only-group = Welches Wort könnte hinter { $clue } stecken?
square-reason-only-group = { $clue } passt nur in eine Gruppe.
square-nudge-only-familiar = { square-nudge-only-group }
square-reason-only-familiar = Hinter keiner anderen Gruppe mit { $clue } steckt ein geläufiges Wort.
square-nudge-stranding = Suche jede Gruppe, in die { $clue } passt, und sieh nach, was übrig bliebe.
square-reason-stranding = Jede andere Gruppe, in die { $clue } passt, lässt ein Wort ohne Gruppe: Nimmst du { $rival }, bleibt { $stranded } allein.
square-nudge-trial = Probiere jede Gruppe aus, in die { $clue } passt, und denke sie zu Ende.
square-reason-trial = Jede andere Gruppe, in die { $clue } passt, führt in eine Sackgasse.
square-clues-hide = Hinter { $clues } steckt { $hidden }.
square-clues-together = { $clues } gehören zusammen.
square-clues-come-from = { $clues } stammen von { $hidden }.
square-hint-none-left = Finde eine Gruppe, dann gibt es den nächsten Tipp.

## The end of a square

square-praise = { $mistakes ->
    [0] Makellos
    [1] Fein gesponnen
    [2] Gut entwirrt
   *[other] Am seidenen Faden
}
square-cost = { $hints ->
    [0] { mistake-count }
   *[other] { mistake-count } und { hint-count }
}
square-cost-dative = { $hints ->
    [0] { mistake-count-dative }
   *[other] { mistake-count-dative } und { hint-count }
}
square-solved = Gelöst mit { square-cost-dative }.
square-lost = Nicht gelöst: { $found } von { $size } Gruppen gefunden, mit { square-cost-dative }.
square-gave-up = Aufgegeben: { $found } von { $size } Gruppen gefunden, mit { square-cost-dative }.
square-gave-up-at-once = { $hints ->
    [0] Aufgegeben vor dem ersten Versuch.
   *[other] Aufgegeben vor dem ersten Versuch, nach { hint-count }.
}

## The printed answer of a square that does not borrow all its new letters

sheet-square-edits-key = Jede Zeile zeigt ein Geheimwort und seine Hinweise. Ein umrahmter Buchstabe ist geändert oder hinzugefügt.
sheet-edit = { $kind ->
    [added] plus { $letters }
    [dropped] ohne { $letters }
   *[changed] geändert in { $letters }
}
