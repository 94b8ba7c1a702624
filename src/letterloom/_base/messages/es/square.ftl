### Spanish, model-made. The notes for translators are in ../en/square.ftl.

## Playing a square

square-title = El Cuadrado
square-blurb = Agrupa las palabras según la palabra oculta de la que salen.
square-chart = Victorias por número de fallos
square-groups = Grupos
square-words = Palabras
square-hints = Pistas
square-submit = Enviar
square-shuffle = Mezclar
square-deselect = Desmarcar
square-too-many = Ya tienes { $size }. Desmarca una primero.
square-too-few = Primero marca { $size } palabras.
square-one-away = Te falla una.
square-wrong = No es un grupo.
square-decoy = Un señuelo: encajan con una palabra oculta, pero { $rest ->
    [stuck] entonces no se pueden agrupar todas las demás.
   *[unknown] no son un grupo de este tablero.
}
square-repeated = El mismo intento solo cuenta una vez.
square-right = Todas salen de { $hidden }.
square-mistakes-left = { $mistakes ->
    [one] Te queda { $mistakes } fallo
   *[other] Te quedan { $mistakes } fallos
}
square-mistakes-left-aloud = { square-mistakes-left }.
square-shuffled = Palabras mezcladas.
square-deselected = No hay nada marcado.
square-hidden-word = Palabra oculta:
square-missed = sin hallar
square-change = { $kind ->
   *[changed] la letra { $position } pasa a ser { $letter }
    [added] se añade { $letter } como letra { $position }
    [dropped] se quita la letra { $position }, la { $letter }
}
square-change-borrowed = la letra { $position } pasa a ser { $letter }, de { $lenders }
square-weave = Las letras nuevas, en forma de flechas. Los grupos de arriba dicen de dónde viene cada una.
square-weave-caption = De dónde vienen las letras nuevas: cada flecha lleva una desde una palabra oculta hasta el grupo que la usa.

## Tentative marks

square-marks = Etiquetas
square-mark = Etiqueta { $mark }
square-marked-word = { $word }, etiqueta { $mark }
square-gather = Juntar
square-gathered = Las palabras etiquetadas ya están en filas.
square-marked = Etiqueta { $mark } puesta.
square-unmarked = Etiqueta quitada.
square-mark-first = Marca palabras y pulsa un número.
square-help-marks = Para probar una idea sin penalización, marca palabras y pulsa un número para etiquetarlas. Ese número las vuelve a marcar y, pulsado otra vez, quita la etiqueta. Juntar las pone en filas.

## Naming a hidden word

square-name-ask = ¡Grupo! ¿Y su palabra oculta?
square-name-label = La palabra oculta de { $clues }
square-name-placeholder = ¿Cuál es?
square-name-skip = Pasar
square-name-confirm = Vale
square-name-skip-all = { $words ->
    [one] Ver la palabra
   *[other] Ver las palabras
}
square-name-right = Sí, todas salen de { $hidden }.
square-name-other = Sí, { $word } encaja. La nuestra era { $hidden }.
square-name-wrong = { $word } no encaja. Prueba otra, no penaliza.
square-name-unlisted = { $word } no está en la lista de palabras.
square-name-length = La palabra oculta tiene { $size } letras.
square-named = ★ acertada
square-named-count = Palabras ocultas acertadas: { $named } de { $size }.
square-name-forfeit = { $words ->
    [one] Aún puedes acertar una palabra oculta y ganar una estrella, pero no si te rindes.
   *[other] Aún puedes acertar { $words } palabras ocultas y ganar estrellas, pero no si te rindes.
}
square-help-naming = Al encontrar un grupo, puedes escribir su palabra oculta y ganar una estrella, salvo que una pista la haya revelado. Equivocarse ahí no penaliza.
terminal-square-name = Escribe su palabra oculta para ganar una estrella, o pulsa Intro para verla. Si sales, pierdes la estrella.
terminal-square-name-wrong = { $word } no es una palabra de la lista que encaje. Prueba otra, no penaliza.

## The rules of a square

square-goal = Encuentra { $size } grupos de { $size }. Cada uno sale de una palabra oculta que no está en el tablero. Con { mistake-count } se acaba la partida.
square-rule-new = Regla nueva: { $name }
square-size-new = Tamaño nuevo: { $size } × { $size }
square-example = Ej.:
square-example-aloud = Ejemplo: { $origin }
square-groups-to-find = Busca { $size } grupos de { $size }.
square-decoys = Ojo con los señuelos: unas palabras pueden encajar con una palabra oculta y dejar a otras sin grupo.
square-decoys-cost = Enviar un señuelo cuenta como fallo.
square-secret = Secreto
square-secret-rule = Con letras cambiadas se forma un secreto.
square-secret-help = Los huecos son un secreto hecho de letras cambiadas. Se rellenan a medida que encuentras los grupos.
square-secret-is = El secreto es { $secret }.
square-secret-blank = hueco
square-help-keys = Muévete con las flechas, marca con Espacio y envía un grupo completo con Intro. Los números etiquetan y el 0 junta.
square-help-variant = La regla de este tablero: { $name }.
square-rule = Cada palabra es una palabra oculta con { $edits }.
square-rule-or = { $others } o { $last }
square-rule-once = En vez de eso, una palabra de cada grupo puede tener { $edit }.
square-every-position-name = Cada posición
square-every-position-rule = Un grupo cambia cada posición una vez.
square-every-position-lesson = La primera cambia la primera letra; la segunda, la segunda, y así sucesivamente.
square-any-position-name = Cualquier posición
square-any-position-rule = Un grupo puede cambiar una posición más de una vez.
square-any-position-lesson = Varias de ellas cambian la misma posición.
square-edit-changed-phrase = una letra cambiada
square-edit-dropped-phrase = una quitada
square-edit-dropped-name = quita
square-edit-dropped-lesson = { $clue } quita una letra.
square-edit-added-phrase = una añadida
square-edit-added-name = pon
square-edit-added-lesson = { $clue } añade una letra.
square-edit-swapped-phrase = dos intercambiadas
square-edit-swapped-name = trueques
square-edit-swapped-lesson = { $clue } intercambia dos letras.
square-edit-double-phrase = dos letras cambiadas
square-edit-double-name = cambios dobles
square-edit-double-lesson = { $clue } cambia dos letras.
square-examples =
    casa masa tasa cosa cara caso copa
    pelo velo celo palo peso pela pino
    rama cama dama rana ama trama arma ropa
    cola bola sola copa ola colar loca cima
    sal cal mal sol san al sala las sur
    ser ver sur sed
    manta santa menta malta mansa manto
    marco barco parco marzo mareo marca arco macro mango
    carta tarta harta corta carga carpa cara cuarta
square-hidden-length = Cada palabra oculta tiene { $size } letras.
square-letters-shared = Las palabras ocultas pueden tener la misma letra en la misma posición.
square-letters-distinct = No hay dos palabras ocultas con la misma letra en la misma posición.
square-balanced = En todas las posiciones, la letra nueva es la que tiene ahí otra palabra oculta.
square-partly-balanced = En al menos { $balanced } de las { $size } posiciones, la letra nueva es la que tiene ahí otra palabra oculta.

## Hints for a square

square-nudge-leftover = Las palabras que quedan forman un grupo.
square-reason-leftover = Solo queda un grupo.
square-nudge-tally = Busca la letra que tienen justo { $others } palabras en la posición { $position }. { square-tally-trick }
square-tally-trick = Van juntas: si solo una palabra del grupo cambia una letra, las demás la conservan.
square-reason-tally = Solo { $others } palabras tienen { $letter } en la posición { $position }, y solo una más encaja con ellas.
square-nudge-tally-of-letter = Busca las { $others } palabras que tienen { $letter } en la posición { $position }. { square-tally-trick }
square-reason-tally-of-letter = { square-reason-tally }
square-nudge-likest = Busca las palabras que más se parecen a { $clue }.
square-reason-likest = Solo { $others } palabras están a dos cambios de { $clue }.
square-nudge-within-two = { square-nudge-likest }
square-reason-within-two = Solo { $others } palabras están a dos cambios o menos de { $clue }.
square-nudge-within-two-edits = { square-nudge-likest }
square-reason-within-two-edits = Solo { $others } palabras salen de { $clue } al cambiar, añadir o quitar dos letras como mucho.
square-nudge-two-apart = Busca las palabras que difieren de { $clue } en solo dos posiciones.
square-reason-two-apart = { square-reason-likest }
square-nudge-only-group = ¿Qué palabra podría ocultar { $clue }?
square-reason-only-group = { $clue } solo encaja en un grupo.
square-nudge-only-familiar = { square-nudge-only-group }
square-reason-only-familiar = Ningún otro grupo con { $clue } oculta una palabra habitual.
square-nudge-stranding = Busca cada grupo en el que encaja { $clue } y mira qué dejaría fuera.
square-reason-stranding = Cualquier otro grupo en el que encaja { $clue } deja suelta alguna palabra: si tomas { $rival }, { $stranded } se queda sin grupo.
square-nudge-trial = Prueba cada grupo en el que encaja { $clue } y tira del hilo.
square-reason-trial = Cualquier otro grupo en el que encaja { $clue } lleva a un callejón sin salida.
square-clues-hide = { $clues } ocultan { $hidden }.
square-clues-together = { $clues } van juntas.
square-clues-come-from = { $clues } salen de { $hidden }.
square-hint-none-left = Encuentra un grupo para recibir otra pista.

## The end of a square

square-praise = { $mistakes ->
    [0] Impecable
    [1] Hilas fino
    [2] Bien desenredado
   *[other] Por los pelos
}
square-cost = { $hints ->
    [0] { mistake-count }
   *[other] { mistake-count } y { hint-count }
}
square-solved = Resuelto con { square-cost }.
square-lost = Sin resolver: { $found } de { $size } grupos, con { square-cost }.
square-gave-up = Abandono: { $found } de { $size } grupos, con { square-cost }.
square-gave-up-at-once = { $hints ->
    [0] Abandono antes del primer intento.
   *[other] Abandono antes del primer intento, con { hint-count }.
}

## The printed answer of a square that does not borrow all its new letters

sheet-square-edits-key = Cada fila es una palabra oculta con sus indicios. La letra recuadrada se ha cambiado o añadido.
sheet-edit = { $kind ->
    [added] añade { $letters }
    [dropped] quita { $letters }
   *[changed] cambia a { $letters }
}
