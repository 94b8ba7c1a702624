### Spanish, model-made. The notes for translators are in ../en/solve.ftl.

## Forms

form-working = Un momento…
form-afresh = Empezar de cero
form-more = Más opciones
form-min-length = Longitud mínima
form-difficulty = Dificultad
form-any-difficulty = Cualquiera
form-file-too-large = Ese archivo es demasiado grande para ser un pasatiempo.
remedy-after-cause = { $cause }; { $remedies }
remedy-either = { $first }, o bien { $second }
remedy-tick = marca «{ $label }»
remedy-untick = desmarca «{ $label }»
remedy-set = pon «{ $label }» en { $value }
remedy-choose = elige «{ $option }» en «{ $label }»
remedy-edit = { $action ->
    [set] rellena «{ $label }»
    [unset] vacía «{ $label }»
    [raise] aumenta «{ $label }»
    [lower] reduce «{ $label }»
   *[change] cambia «{ $label }»
}

## What a server adds

server-silent = El servidor no responde; ¿está en marcha letterloom serve?
server-shape = Forma: si no es la escrita
server-repeats = Repeticiones: cada copia de una letra es una casilla
server-joined = Unidas: una letra escrita dos veces es una sola casilla
server-blocked-left-out = Se omiten los insultos y las obscenidades de la lista incorporada.

## Giving the solver a box

pad-label = La caja, desde arriba y en sentido horario
pad-invitation = Escribe o pega las letras en los círculos
pad-cell = { $side ->
   *[top] Lado superior, letra { $number }
    [right] Lado derecho, letra { $number }
    [bottom] Lado inferior, letra { $number }
    [left] Lado izquierdo, letra { $number }
}
letters-not-plain = Esta página no resuelve ese tipo de caja; el comando letterloom sí.
letters-digit = { $digit } no es una letra; revisa los lados.
letters-missing = La caja tiene { letter-count }; completa las 12 o escribe sus lados así: AIE-RTK-MUL-BOH.
letters-unusual = Esta caja tiene { letter-count } en { $sides } lados, y la habitual tiene 4 lados de 3. Si es un despiste, corrige las letras.
letters-repeated = { $count ->
    [one] La { $repeated } aparece más de una vez; revisa las letras.
   *[other] { $repeated } aparecen más de una vez; revisa las letras.
}
letters-too-many = Esta página resuelve hasta { letter-count }; el comando letterloom resuelve cualquier caja.
file-no-box = Ese archivo no contiene ningún Letter Boxed; elige otro o escribe las letras.
file-damaged = Ese archivo está dañado; elige otro o escribe las letras.
file-not-plain = Esta página no resuelve ese tipo de caja; el comando letterloom sí.
file-date = Fecha
file-answer-dropped = La solución del archivo no cumple estas opciones y se omite.
file-other-letters = Estas no son las letras de { $file }.
file-forget = Quitar el archivo
word-list-full = { $count ->
    [0] Lista de palabras: la completa.
   *[other] Lista de palabras: la completa, más { $extras }.
}
word-list-of-file = { $count ->
    [0] Lista de palabras: la de { $file } ({ word-count }).
   *[other] Lista de palabras: la de { $file } ({ word-count }), más { $extras }.
}

## The solver's page

solve-board = Letras, lado por lado
solve-played = Palabras jugadas
solve-ban = Rechazadas
solve-allow = Admitir también
solve-rare = También palabras raras: nadie las ha revisado
solve-file = O un archivo: un pasatiempo, el JSON del NYT o su página guardada
solve-check = Comprobar
solve-answers = Soluciones
solve-order = Orden de las soluciones
solve-order-name = { $order ->
   *[familiar] Más habituales
    [words] Menos palabras
    [letters] Menos letras
    [official] La solución del archivo
}
solve-order-rule = { $order ->
   *[familiar] Primero las de menos palabras; luego, las más habituales; luego, las de menos letras.
    [words] Primero las de menos palabras; luego, las de menos letras.
    [letters] Primero las de menos letras; luego, las de menos palabras.
}
solve-loaded = Se ha cargado { $board }.
solve-fault = La palabra { $number } incumple una regla. { $fault }.
solve-played-and-banned = { $word } figura como jugada y como rechazada; quítala de uno de los campos.
solve-unlisted = { $word } no está en la lista de palabras. Si es un despiste, corrígelo: lo que sigue parte de ella.
solve-nothing-played = No hay nada que comprobar; escribe las palabras jugadas.
solve-unfinished = No se incumple ninguna regla. Sin usar: { $unused }.
solve-hint = Pista { $number } de { $count }: { $hint }
solve-best-name = { $order ->
   *[familiar] La más habitual
    [words] La de menos palabras
    [letters] La de menos letras
    [official] La solución del archivo
}
solve-best = { $among ->
   *[all] { solve-best-name }: { chain-size }.
    [known] { solve-best-name }, con palabras conocidas: { chain-size }.
    [shown] { solve-best-name }, entre las que mostramos: { chain-size }.
}
solve-best-in-time = { solve-best-name }, entre las encontradas a tiempo: { chain-size }.
solve-none-among = { $among ->
   *[known] No hay solución con palabras conocidas.
    [shown] No hay solución entre las que mostramos.
}
solve-rarer = Con palabras raras: { chain-size }.
solve-show-rare = Ver palabras raras
solve-withheld = Con una palabra que no mostramos: { chain-size }.
solve-share = Compartir o imprimir esta caja
solve-strike = Tachar { $word }
solve-no-solution = Esta caja no tiene solución.
solve-no-finish = Con esas palabras no se puede terminar.
solve-out-of-time = No se ha encontrado ninguna solución a tiempo.
solve-no-own-answer = Esta caja no trae solución, así que el orden es «{ solve-order-name }».

## Por qué no hay nada más corto

explain-words-bare = { explain-no-solution } menos de { $fewest } palabras.
explain-letters-bare = { explain-no-solution } menos de { $letters } letras.
explain-conflict-copies = { explain-no-chain } por todas las copias de { $conflict }.
explain-corners = Ninguna caja de esta forma tiene solución: cada esquina comparte un lado con todas las demás, salvo la opuesta.
explain-dead-ends = Ninguna palabra jugable empieza por estas letras, así que la que acaba en una de ellas termina la cadena: { $letters }.
explain-reach = { $certainty ->
   *[proven] Con { word-count }, el máximo es { $spots } de { $letters } letras: { $chain } deja fuera { $missed }.
    [known] Con { word-count }, el máximo encontrado es { $spots } de { $letters } letras: { $chain } deja fuera { $missed }.
}
explain-reach-all = Con { word-count }, { $chain } pasa por las { $letters }.
explain-unproven = Se agotó un límite antes de demostrar el máximo de letras para cada número de palabras.
explain-played = Aquí todas las cadenas empiezan por las palabras jugadas.
explain-required = Estas cifras cuentan todas las cadenas, lleven o no las palabras exigidas.
explain-graph-title = Las letras y las palabras de { $box }
explain-graph = Cada palabra es una flecha de su primera letra a la última, y una flecha más gruesa representa más palabras.
