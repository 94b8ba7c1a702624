### Spanish, model-made. The notes for translators are in ../en/proof.ftl.

## An editor's proof of the days to come

proof-title = Pruebas de { $title }
proof-summary = { day-count } desde el { $date }, { $flagged } con avisos.
proof-column = { $column ->
   *[day] Día
    [puzzle] Pasatiempo
    [answer] Solución
    [grade] Nivel
    [flags] Avisos
}
proof-game = { $game ->
   *[box] Caja ({ $grade })
    [square] Cuadrado ({ $grade })
}
proof-words = { $words ->
    [one] La única palabra que puede mostrar la caja
   *[other] Las { $words } palabras que puede mostrar la caja
}
proof-best-known = la mejor con palabras habituales: { $answer }
proof-shortest = la más corta: { $answer }
proof-box-grade = { difficulty }, par { $par }, puntuación { $score }
proof-square-grade = { $decoys ->
    [one] { $rules }, { difficulty }, dureza { $toughness }, { $decoys } señuelo
   *[other] { $rules }, { difficulty }, dureza { $toughness }, { $decoys } señuelos
}
proof-rule = { $rule ->
   *[perfect] perfecto
    [any-index] cualquier posición
    [two-changes] cambios dobles
    [transpose] trueques
    [add-drop] quita y pon
    [shared-letters] letras compartidas
    [plain] libre
    [unbalanced] { $positions } sin equilibrar
}

## Flags

proof-giveaway = contar letras delata un grupo: { $letter } en la posición { $position }
proof-run = una serie delata un grupo: { $list }
proof-pair = no deben ir juntas: { $list }
proof-unfair = ambiguo: admite otra agrupación
proof-stricter = su variante no se nota: el tablero es de tipo { $rules }
proof-word-flag = { $flag ->
    [banned] con veto: { $list }
    [unsuitable] mejor evitar: { $list }
   *[rare] de uso raro: { $list }
}
proof-repeated-word = repetida: { $word }, también el { $date }
proof-repeated = { $part ->
    [hidden-set] conjunto oculto repetido: { $list }, a { day-count }
    [hidden-words] palabras ocultas repetidas: { $list }, a { day-count }
    [group] grupo repetido: { $list }, a { day-count }
   *[hidden-word] palabra oculta repetida: { $list }, a { day-count }
}
