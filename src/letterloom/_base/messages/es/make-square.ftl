### Spanish, model-made. The notes for translators are in ../en/make-square.ftl.

## Making a square

make-square-word = Un nombre, una frase corta o una lista
make-square-word-placeholder = En blanco, uno cualquiera
make-square-rule = Regla
make-square-strictest = Automática
make-square-size = Tamaño
make-square-any-size = Automático
make-square-role = La palabra es
make-square-role-option = { $role ->
    [hidden] Oculta
    [clue] Un indicio
    [secret] El secreto
   *[other] Da igual
}
make-square-go = Crear un cuadrado
make-square-another = Otro
make-square-instead = Crear ese
make-square-headline = { $size } × { $size } · { $rule } · { $difficulty }
make-square-set = Hay cuadrado para { $made } de las { $count } palabras.
make-square-spoilt = Contar letras, o una serie de palabras parecidas, delata un grupo. El cuadrado es más fácil de lo indicado.
make-square-none-to-deal = Esta lista de palabras no da ningún cuadrado nuevo de ese tipo. Prueba otra regla u otro tamaño.
make-square-too-alike = Estos indicios se parecen tanto que forman miles de grupos. Elige palabras ocultas más distintas.
make-square-not-on-board = { $word } no cabe en este tablero. Las letras cambiadas de los indicios sí pueden formarlo.
make-square-too-long = { $word } tiene { $length } letras, y un cuadrado de este tamaño puede formar { $most }. Acórtalo o elige un tamaño mayor.
make-square-cannot-spell = No ha salido ningún cuadrado que forme { $word }. Prueba otra palabra, regla o dificultad.
make-square-each = Un cuadrado para cada palabra

## Checking a square

check-groups = Tus grupos, uno por línea, o solo los indicios
check-example = casa: masa cosa cara caso
check-groups-placeholder =
    { check-example }
    pelo: velo palo peso pero
check-fair = Válido, con una sola solución: { $headline }
check-not-ready = Este cuadrado aún no está listo.
check-set = Listos: { $fit } de los { $count } cuadrados.
check-numbered = Cuadrado { $number }

## Checking a square: what must be mended

check-too-long = Son más de { $most } caracteres. Comprueba menos cuadrados cada vez.
check-clue-count = { $count ->
    [one] Hay { $count } palabra.
   *[other] Hay { $count } palabras.
} Pon cada grupo en una línea, como «{ check-example }», o escribe 9, 16, 25 o 36 indicios en cualquier orden.
check-ungrouped = Estos indicios no se reparten en grupos en torno a palabras de la lista. Revisa la ortografía o escribe cada palabra oculta delante de sus indicios.
check-repeated = Todas las palabras deben ser distintas, pero este cuadrado repite { $words }.
check-size = Una palabra oculta tiene de 3 a 6 letras, pero { $hidden } tiene { $size }.
check-hidden-length = Las palabras ocultas deben ser igual de largas, pero { $first } tiene { $size } letras y { $hidden } tiene { $length }.
check-group-size = { $hidden } necesita { $size } indicios y tiene { $count }.
check-group-count = Un cuadrado con palabras de { $size } letras necesita { $size } grupos, y este tiene { $count }.
check-too-different = { $clue } difiere de { $hidden } en { $count } letras, y son demasiadas.
check-not-as-long = { $clue } no tiene la longitud de { $hidden }, y esta regla no añade ni quita letras.
check-not-added-or-dropped = { $clue } no es { $hidden } con una letra de más o de menos.
check-doubles = { $clues } cambian dos letras de { $hidden }, y solo puede hacerlo un indicio por grupo.
check-same-position = { $clues } cambian la misma posición de { $hidden }, y esta regla cambia cada posición una vez.
check-not-unique = Hay una segunda solución, en la que { $clues } ocultan { $hidden }. Sustituye uno de esos indicios.
check-not-fair = Alguien podría dar con una segunda solución, en la que { $clues } salen de { $hidden }, sin saber que una de sus palabras ocultas no está en la lista. Sustituye uno de esos indicios.

## Checking a square: what is worth knowing

check-unlisted = La lista de palabras no incluye { $words }. Si es un nombre propio, no pasa nada; si no, revisa la ortografía.
check-rare = Poca gente conocerá { $words }.
check-unsuitable = Hay quien preferiría no encontrarse con { $words }.
check-needs-looser = La regla tiene que permitir más que un cambio de una letra, a causa de { $clues }.
check-needs-any-position = La regla tiene que permitir que una posición cambie dos veces, a causa de { $clues }, de { $hidden }.
check-shared = { $count ->
    [one] Hay palabras ocultas que comparten letra en la posición { $positions }.
   *[other] Hay palabras ocultas que comparten letra en las posiciones { $positions }.
} Está permitido, pero no en un cuadrado perfecto.
check-unbalanced = { $count ->
    [one] En la posición { $positions }, las palabras ocultas no se prestan las letras por igual.
   *[other] En las posiciones { $positions }, las palabras ocultas no se prestan las letras por igual.
} Está permitido, pero contar letras podría delatar un grupo.
check-perfect = Es un cuadrado perfecto: cada letra nueva viene de otra palabra oculta.
check-no-decoys = No tiene señuelos: no hay otros indicios que formen grupo en torno a una palabra de la lista.
check-decoys = { $count ->
    [one] Tiene { $count } señuelo, un grupo que no lleva a ninguna parte: { $clues }, en torno a { $hidden }.
   *[other] Tiene { $count } señuelos, grupos que no llevan a ninguna parte, como { $clues }, en torno a { $hidden }.
}
