### Spanish, model-made. The notes for translators are in ../en/box.ftl.

## Playing a box

box-title = La Caja
box-blurb = Hilvana palabras de lado a lado hasta usar todas las letras.
box-chart = Victorias por número de palabras
box-par = Par { $par }
box-par-is = El par es { $par }.
box-board = La caja. Sus lados son { $sides }.
box-spot = { $count ->
    [one] { $letter }, lado { $sides }
   *[other] { $letter }, lados { $sides }
}
box-spot-used = usada
box-spot-unused = sin usar
box-spot-current = última letra
box-spot-blocked = comparte lado con la última letra
box-entry = Tu palabra
box-entry-placeholder = Escribe, toca o desliza
box-chain = Tus palabras
box-restart = Reiniciar
box-undo = Deshacer
box-delete = Borrar
box-enter = Enviar
box-yesterday = Ayer
box-my-result = Mi resultado
box-play-again = Volver a jugar
box-resume-replay = Seguir la repetición
box-no-word = Primero forma una palabra.
box-list-loading = Cargando la lista de palabras…
box-list-loaded = La lista ya está aquí. Vuelve a pulsar Enviar.
box-entry-empty = Vacío.
box-played = Has jugado { $word }.
box-next-word = Empieza por { $letter }. Sin usar: { $unused }.
box-letter-carried = Tu palabra ya empieza por { $letter }.
box-restarted = Caja reiniciada. Deshacer recupera tus palabras.
box-restart-undone = Has recuperado tus palabras.
box-already-clear = El tablero ya está limpio.
box-thinking = Pensando…
box-help-words = Forma palabras de { $length } letras o más. Escríbelas, toca las letras o desliza el dedo.
box-help-sides = Dos letras seguidas no pueden estar en el mismo lado. Una letra puede volver a usarse después.
box-help-chain = Cada palabra empieza por la última letra de la anterior: { box-chain-example }. En tu resultado, la letra que une dos palabras cuenta una sola vez.
box-chain-example = HILO, OVEJA, AGUJA
box-help-goal = Para ganar, usa todas las letras con el menor número de palabras que puedas.
box-help-copies = Algunas letras aparecen más de una vez, y hay que usar todas las copias.
box-help-corners = Aquí una letra está en varios lados. Las que no pueden seguir se marcan con línea discontinua.
box-help-drag = Al deslizar, gira o detente en cada letra que quieras.
box-help-keys = Intro envía la palabra. Retroceso borra una letra o vuelve a abrir la palabra anterior.
picture-box = La caja { $box }
picture-box-path = La caja { $box } con el recorrido de { $chain }
yesterday-title = La solución de ayer
yesterday-warning-title = ¿La destapamos?
yesterday-warning = No has terminado esa caja. Si ves su solución, resolverla ya no contará.
yesterday-cancel = Todavía no

## A broken rule of the box

fault-too-short = { $word } es demasiado corta: el mínimo es de { letter-count }
fault-not-a-word = { $word } no está en la lista de palabras
fault-banned = { $word } está vetada
fault-too-rare = { $word } es más rara que el nivel { $level }
fault-already-solved = la caja queda resuelta antes de { $word }
fault-wrong-start = { $word } debe empezar por { $letter }
fault-in-word = { $word }: { $reason }
fault-space = juega las palabras de una en una
fault-off-box = la { $letter } no está en la caja
fault-doubled = la { $letter } no puede ir dos veces seguidas
fault-same-side = la { $before } y la { $letter } están en el mismo lado

## Hints for a box

box-hint-rude-starts = ANO CACA CAGA COJO CULO FOLLA JODE MEA MOCO PEDO PENE PIJA PIS PITO POLLA PORNO PUTA PUTO TETA VERGA
box-hint-solved = La caja ya está resuelta.
box-hint-length = Se puede resolver con { word-count }.
box-hint-length-left = Se puede terminar con { word-count } más.
box-hint-unsuggested = Se puede resolver con { word-count }, pero solo usando palabras que no sugerimos.
box-hint-unsuggested-left = Se puede terminar con { word-count } más, pero solo usando palabras que no sugerimos.
box-hint-fewer = Usando palabras que no sugerimos, bastaría con { $words }.
box-hint-fewer-rarer = Usando palabras más raras, bastaría con { $words }.
box-hint-undo-named = { $total ->
    [one] Deshaz { $undo } y podrás resolver la caja con { $total } palabra.
   *[other] Deshaz { $undo } y podrás resolver la caja con { $total } palabras.
}
box-hint-undo-counted = { $total ->
    [one] Deshaz { word-count } y podrás resolver la caja con { $total } palabra.
   *[other] Deshaz { word-count } y podrás resolver la caja con { $total } palabras.
}
box-hint-no-finish = Desde aquí no se puede terminar.
box-hint-no-solution = No hay solución.
box-hint-dead-end = Desde aquí no se puede seguir.
box-hint-fresh-start = Si empiezas de nuevo: { $hint }
box-hint-other-copy = Tus palabras son correctas, pero { $word } necesita otra { $letter } en la posición { $position }.
box-hint-none-left = No quedan más pistas.

## The end of a box

box-solved-briefly = Resuelta en { word-count }.
box-solved = { $hints ->
    [0] Resuelta en { chain-size }.
   *[other] Resuelta en { chain-size }, con { hint-count }.
}
box-gave-up = { $hints ->
    [0] Abandono tras { word-count }.
   *[other] Abandono tras { word-count }, con { hint-count }.
}
box-gave-up-at-once = { $hints ->
    [0] Abandono sin jugar ninguna palabra.
   *[other] Abandono sin jugar ninguna palabra, con { hint-count }.
}
box-praise-best = Ni una puntada sin hilo
box-praise-fewest-words = Lo has bordado
box-praise-under-par = Bajo par
box-praise-on-par = Justo en el par
box-praise-solved = Todo bien atado
box-beats-best = Superas nuestra mejor marca, de { chain-size }.
box-equals-best = { $certainty ->
   *[proven] No se puede mejorar.
    [known] No conocemos nada mejor.
}
box-compare-best = { $certainty ->
   *[proven] Compara con la mejor posible: { chain-size }.
    [known] Compara con la mejor que conocemos: { chain-size }.
}
box-compare-rare = { $certainty ->
   *[proven] Con palabras más raras, la mejor posible tiene { chain-size }.
    [known] Con palabras más raras, la mejor que conocemos tiene { chain-size }.
}
box-best-familiar = Con palabras habituales, la mejor tiene { chain-size }.
box-equals-familiar = Con palabras habituales no se puede mejorar.
answer-ours = Nuestra solución: { chain-size }
answer-none = Esta caja no trae solución.
answer-familiar = { $certainty ->
   *[proven] La mejor con palabras habituales: { chain-size }
    [known] La mejor que conocemos con palabras habituales: { chain-size }
}
answer-shortest = { $certainty ->
   *[proven] La más corta: { chain-size }
    [known] La más corta que conocemos: { chain-size }
}
answer-shortest-rare = { $certainty ->
   *[proven] La más corta, con palabras más raras: { chain-size }
    [known] La más corta que conocemos, con palabras más raras: { chain-size }
}
answer-look-up = Ver en el diccionario

## The review of a box

review-title = Análisis
review-failed = No hay análisis
review-reveal = Ver las palabras
review-length = { $words ->
    [1] una palabra
    [2] dos palabras
    [3] tres palabras
    [4] cuatro palabras
    [5] cinco palabras
    [6] seis palabras
    [7] siete palabras
    [8] ocho palabras
    [9] nueve palabras
   *[other] { $words } palabras
}
review-rank = { $rank ->
    [1] la más corta
    [2] la segunda más corta
    [3] la tercera más corta
    [4] la cuarta más corta
    [5] la quinta más corta
   *[other] la { $rank }.ª más corta
}
review-only-solution = Es la única solución de { review-length }.
review-ranked = Es una de las { $count } soluciones de { review-length }, { review-rank }.
review-unranked = Es una de las { $count } soluciones de { review-length }.
review-uncounted = Es una de las más de { $count } soluciones de { review-length }.
review-kept = Tras { $word } aún se podía terminar en { word-count }.
review-solved = Con { $word } quedó resuelta.
review-lost = Tras { $word } se podía terminar, como poco, en { word-count }.
review-dead-end = Tras { $word } ya no se podía terminar.
review-better = { $chain } la habría resuelto en { word-count }.
review-better-hidden = Otra palabra la habría resuelto en { word-count }.
review-better-unsuggested = Una palabra que no sugerimos la habría resuelto en { word-count }.
review-best-familiar = Con palabras habituales, la mejor tiene { chain-size }: { $chain }.
review-familiar = { $certainty ->
   *[proven] Con palabras habituales, la mejor tiene { chain-size }.
    [known] Con palabras habituales, la mejor encontrada tiene { chain-size }.
}
review-familiar-named = { $certainty ->
   *[proven] Con palabras habituales, la mejor tiene { chain-size }: { $chain }.
    [known] Con palabras habituales, la mejor encontrada tiene { chain-size }: { $chain }.
}

## A chain that the command or a program has checked

chain-cost = { word-count } y { letter-count }
verdict-unused = { $count ->
    [one] No se incumple ninguna regla, pero queda sin usar la { $unused }.
   *[other] No se incumple ninguna regla, pero quedan sin usar { $unused }.
}
verdict-lacking = La caja está terminada, pero sin { $lacking }.
verdict-solved = Resuelta en { chain-cost }.
verdict-equals-best = No hay solución mejor.
verdict-best = { $certainty ->
   *[proven] La mejor tiene { chain-cost }.
    [known] La mejor encontrada tiene { chain-cost }.
}
verdict-familiar = Con palabras habituales, la mejor tiene { chain-cost }.
verdict-rare = { $certainty ->
   *[proven] Con palabras más raras, la mejor tiene { chain-cost }.
    [known] Con palabras más raras, la mejor encontrada tiene { chain-cost }.
}
verdict-by-letters = { $certainty ->
   *[proven] Si solo cuentan las letras, la mejor tiene { chain-cost }.
    [known] Si solo cuentan las letras, la mejor encontrada tiene { chain-cost }.
}

## Por qué no hay nada más corto

explain-no-solution = { $scope ->
   *[all] Ninguna solución tiene
    [narrowed] En estas condiciones, ninguna solución tiene
}
explain-no-chain = { $scope ->
   *[all] Ninguna cadena de palabras pasa
    [narrowed] En estas condiciones, ninguna cadena de palabras pasa
}
explain-one-word = Una sola palabra resuelve esta caja, así que ninguna solución tiene menos.
explain-words = { explain-no-solution } menos de { $fewest } palabras, porque con { word-count } se pasa como mucho por { $spots } de las { $letters } letras.
explain-letters = { explain-no-solution } menos de { $letters } letras: la mejor pasa por las { $spots } y tiene que volver a { $revisited }.
explain-letters-once = { explain-no-solution } menos de { $letters } letras, porque son las que tiene la caja.
explain-conflict = { $count ->
    [1] { explain-no-chain } por { $conflict }.
   *[other] { explain-no-chain } a la vez por { $conflict }.
}
explain-unreachable = En estas condiciones, ninguna palabra puede usar { $unreachable }.
solve-unreachable = Ninguna palabra puede usar { $unreachable }.
