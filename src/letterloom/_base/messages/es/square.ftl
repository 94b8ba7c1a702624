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

## Naming a hidden word

square-name-ask = ¡Grupo! ¿Y su palabra oculta?
square-name-label = La palabra oculta de { $clues }
square-name-placeholder = ¿Cuál es?
square-name-skip = Pasar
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
square-help-naming = Al encontrar un grupo, puedes escribir su palabra oculta y ganar una estrella, salvo que una pista la haya revelado. Equivocarse ahí no penaliza.
terminal-square-name = Escribe su palabra oculta para ganar una estrella, o pulsa Intro para verla.
terminal-square-name-wrong = { $word } no es una palabra de la lista que encaje. Prueba otra, no penaliza.

## The rules of a square

square-goal = Encuentra { $size } grupos de { $size }. Cada uno sale de una palabra oculta que no está en el tablero. Con { mistake-count } se acaba la partida.
square-rule-new = Regla nueva: { $name }
square-example = Ej.:
square-example-aloud = Ejemplo: { $origin }
square-groups-to-find = Busca { $size } grupos de { $size }.
square-help-variant = La regla de este tablero: { $variant ->
   *[every-position] cada posición
    [any-position] cualquier posición
    [doubles] cambios dobles
    [swaps] trueques
    [swaps-and-doubles] trueques y cambios dobles
    [add-drop] quita y pon
    [add-drop-and-swaps] quita y pon, con trueques
    [add-drop-and-doubles] quita y pon, con cambios dobles
    [add-drop-and-swaps-and-doubles] quita y pon, con trueques y cambios dobles
}.
square-help-keys = Muévete con las flechas, marca con Espacio y envía un grupo completo con Intro.
square-every-position-name = Cada posición
square-every-position-rule = Cada palabra es una palabra oculta con una letra cambiada, y un grupo cambia cada posición una vez.
square-every-position-examples = casa masa cosa cara caso, pelo velo palo peso pela, ser ver sur sed, sal mal sol san, manta santa menta malta mansa manto
square-every-position-lesson = La primera cambia la primera letra; la segunda, la segunda, y así sucesivamente.
square-any-position-name = Cualquier posición
square-any-position-rule = Cada palabra es una palabra oculta con una letra cambiada, y un grupo puede cambiar una posición más de una vez.
square-any-position-examples = casa masa tasa cosa cara, pato gato rato palo pata, sal cal mal sol, dar mar par dan, pesar besar cesar pasar pisar pegar, carta tarta harta corta carga carpa
square-any-position-lesson = Dos de ellas cambian la primera letra.
square-doubles-name = Cambios dobles
square-doubles-rule = Cada palabra es una palabra oculta con una letra cambiada, pero una de cada grupo puede tener dos.
square-doubles-examples = casa masa tasa cara copa, pato gato rato palo pino, sal cal mal sur, pesar besar cesar pasar pegar pedir
square-doubles-lesson = Dos de ellas cambian la misma posición, y la última cambia dos letras.
square-swaps-name = Trueques
square-swaps-rule = Cada palabra es una palabra oculta con una letra cambiada o con dos letras intercambiadas.
square-swaps-examples = cosa rosa losa copa caso, gato pato rato gajo gota, sal cal mal las, marco barco marzo mareo marca macro
square-swaps-lesson = Dos de ellas cambian la misma posición, y la última intercambia dos letras.
square-swaps-and-doubles-name = Trueques y cambios dobles
square-swaps-and-doubles-rule = Cada palabra es una palabra oculta con una letra cambiada o con dos intercambiadas, pero una de cada grupo puede tener dos letras cambiadas.
square-swaps-and-doubles-examples = cosa rosa losa caso cuna, gato pato rato gota gama, marco barco marzo mareo macro mango
square-swaps-and-doubles-lesson = Dos cambian la misma posición, la penúltima intercambia dos letras y la última cambia dos.
square-add-drop-name = Quita y pon
square-add-drop-rule = Cada palabra es una palabra oculta con una letra cambiada, añadida o quitada.
square-add-drop-examples = cola ola bola copa colar, rama ama cama rana trama, sal al sol sala, mes me mis mesa, carta cara tarta corta carga cuarta
square-add-drop-lesson = La primera quita una letra, la última añade una y las demás cambian una.
square-add-drop-and-swaps-name = Quita y pon, con trueques
square-add-drop-and-swaps-rule = Cada palabra es una palabra oculta con una letra cambiada, añadida o quitada, o con dos letras intercambiadas.
square-add-drop-and-swaps-examples = rama ama arma cama trama, cola ola loca bola colar
square-add-drop-and-swaps-lesson = La primera quita una letra, la segunda intercambia dos y la última añade una.
square-add-drop-and-doubles-name = Quita y pon, con cambios dobles
square-add-drop-and-doubles-rule = Cada palabra es una palabra oculta con una letra cambiada, añadida o quitada, pero una de cada grupo puede tener dos letras cambiadas.
square-add-drop-and-doubles-examples = rama ama ropa cama trama, cola ola cima bola colar
square-add-drop-and-doubles-lesson = La primera quita una letra, la segunda cambia dos y la última añade una.
square-add-drop-and-swaps-and-doubles-name = Quita y pon, con trueques y cambios dobles
square-add-drop-and-swaps-and-doubles-rule = Cada palabra es una palabra oculta con una letra cambiada, añadida o quitada, o con dos intercambiadas, pero una de cada grupo puede tener dos letras cambiadas.
square-add-drop-and-swaps-and-doubles-examples = rama ama arma ropa trama, cola ola loca cima colar
square-add-drop-and-swaps-and-doubles-lesson = La primera quita una letra, la segunda intercambia dos, la tercera cambia dos y la última añade una.
square-hidden-length = Cada palabra oculta tiene { $size } letras.
square-letters-shared = Las palabras ocultas pueden tener la misma letra en la misma posición.
square-letters-distinct = No hay dos palabras ocultas con la misma letra en la misma posición.
square-balanced = En todas las posiciones, la letra nueva es la que tiene ahí otra palabra oculta.
square-partly-balanced = En al menos { $balanced } de las { $size } posiciones, la letra nueva es la que tiene ahí otra palabra oculta.

## Hints for a square

square-nudge-leftover = Las palabras que quedan forman un grupo.
square-reason-leftover = Solo queda un grupo.
square-nudge-tally = Cuenta las letras de la posición { $position }.
square-reason-tally = Solo { $others } palabras tienen { $letter } en la posición { $position }, y solo una más encaja con ellas.
square-nudge-tally-of-letter = Cuenta las palabras que tienen { $letter } en la posición { $position }.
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
square-nudge-stranding = { $clue } encaja en más de un grupo. Mira qué dejaría fuera cada uno.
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

## The printed answer of a square whose letters may be added and dropped

sheet-square-edits-key = Cada fila es una palabra oculta con sus indicios. La letra recuadrada se ha cambiado o añadido.
sheet-edit = { $kind ->
    [added] añade { $letters }
    [dropped] quita { $letters }
   *[changed] cambia a { $letters }
}
