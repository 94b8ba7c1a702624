### Spanish, model-made. The notes for translators are in ../en/print.ftl.

## A game that a program keeps, as text to share

box-untitled = Una caja de letras
square-untitled = Cuadrado de Levenshtein
share-status = { $status ->
    [won] Conseguido
    [gave-up] Abandono
    [lost] Sin resolver
   *[started] En juego
}
share-box = { $status ->
    [won] { $hints ->
        [0] Resuelta en { chain-cost }.
       *[other] Resuelta en { chain-cost }, con { hint-count }.
    }
   *[started] { share-with-hints }
}
share-with-hints = { $hints ->
    [0] { share-status }.
   *[other] { share-status }, con { hint-count }.
}
share-square = { $mistakes ->
    [0] { share-with-hints }
   *[other] { share-status }, con { square-cost }.
}

## Playing in a terminal

terminal-box-goal = { $words ->
    [0] Usa todas las letras.
   *[other] Usa todas las letras, en { word-count } o menos.
}
terminal-box-keys = Escribe una palabra, o bien: ? pista, - deshacer, ! reiniciar, . rendirse.
terminal-box-left = { $chain }. Sin usar: { $unused }.
terminal-box-side = lado { $number }
terminal-box-answer = Una solución: { $chain }
terminal-box-none = No tenemos ninguna solución que mostrar.
terminal-square-keys = Escribe { $size } palabras, o solo su comienzo. También valen hint (pista), shuffle (mezclar) y quit (salir).
terminal-square-reply = { $outcome ->
    [right] ¡Correcto!
    [one_away] { square-one-away }
   *[wrong] { square-wrong }
    [repeated] Eso ya lo has probado; no penaliza.
}
terminal-square-won = ¡Lo has resuelto!
terminal-square-answer = La solución:

## Pictures and sheets

sheet-box-rules =
    Usa todas las letras en palabras de { $length } o más.{ $words ->
        [0] { "" }
       *[other] { " " }Objetivo: { word-count } o menos.
    }
    Cada palabra empieza donde acaba la anterior. Puedes repetir letras,
    pero dos seguidas nunca pueden estar en el mismo lado.
sheet-box-answer = { $title }: una solución
sheet-net = Cada cuadrado es una cara del cubo, y un lado.
sheet-ring = Las letras con el mismo número comparten lado:
sheet-cube = Cada cara del cubo es un lado, también la abierta:
sheet-groups = { $size } grupos
sheet-answer-groups = solución · { sheet-groups }
sheet-square-answer = { $title }: solución
sheet-square-key = Cada fila es una palabra oculta con sus indicios. La letra recuadrada es la que cambia; lleva el color de la palabra oculta que la presta.
sheet-borrowed = de { $lenders }
sheet-hidden-word = Palabra oculta
sheet-clues = Sus indicios
sheet-secret = Las letras nuevas forman un secreto.
sheet-secret-rules =
    La letra nueva de una palabra es la que la distingue de su palabra oculta.
    Debajo de cada casilla hay un número. Busca la palabra con ese número y escribe su letra nueva en la casilla.
    Por ejemplo, COL sale de la palabra oculta SOL, así que su letra nueva es la C. Si COL lleva el número 5, escribe una C en la casilla que tiene un 5 debajo.

## The booklet

booklet-untitled = Pasatiempos de palabras
booklet-name = Nombre:
booklet-date = Fecha:
booklet-boxes = Cómo se resuelve una caja
booklet-box = Caja
booklet-box-rules =
    Une letras para formar una palabra de { $length } letras o más. Puedes repetir letras.
    Salta a otro lado con cada letra nueva.
    Empieza la siguiente palabra por la última letra de la anterior.
    Sigue hasta que hayas usado todas las letras.
booklet-box-repeats = Algunas letras están en más de un círculo. Tienes que usar todos los círculos.
booklet-box-example = Mira este ejemplo. Sigue las flechas para leer { $first }. Acaba en { $letter }, así que la siguiente palabra empieza por { $letter }. Con { $rest } se usan todas las letras blancas.
booklet-box-short-example = Estas tres palabras van encadenadas: { box-chain-example }.
booklet-min-length = En esta caja valen palabras de { $length } letras o más.
booklet-par = { $words ->
    [0] Usa todas las letras.
   *[other] ¿Puedes usar todas las letras en { word-count } o menos?
}
booklet-box-letters = Puedes hacerlo con { word-count }, así:
booklet-box-bank = { $words ->
    [one] Puedes hacerlo con una de estas palabras.
   *[other] Puedes hacerlo con { $words } de estas palabras.
}
booklet-squares = Cómo se resuelve un cuadrado
booklet-square = Cuadrado
booklet-square-rules =
    Las palabras están mezcladas. Repártelas en grupos, usando cada una solo una vez.
    Todas las palabras de un grupo salen de una palabra oculta. Descubre cuál es.
    Ojo: una palabra puede encajar con dos palabras ocultas, pero solo va en un grupo.
booklet-square-groups = Haz { $size } grupos de { $size } palabras.
booklet-square-mixed = Cada cuadrado te dice cómo se forman sus palabras.
booklet-square-example = Mira este ejemplo. Este grupo sale de la palabra oculta { $hidden }:
booklet-square-short-example = Por ejemplo, de { $hidden } salen { $clues }.
booklet-edit = { $edit ->
   *[changed] cambia { $old } por { $new }
    [added] añade { $new }
    [dropped] quita { $old }
    [swapped] intercambia { $old }
    [double] cambia { $old } por { $new }
}
booklet-graded = { $title } ({ $level })
booklet-square-group = Su grupo
booklet-square-bank = Las palabras ocultas son { $words }.
booklet-answers = Soluciones
booklet-other-answers = Una caja puede tener muchas soluciones. Vale cualquier palabra que exista y cumpla las reglas.
booklet-no-answer = No se ha encontrado solución con palabras conocidas.
booklet-listed = Cada pasatiempo esconde una de las palabras de tu lista.
booklet-list = Tu lista: { $words }
booklet-box-listed = { $place ->
   *[first] Empieza por una palabra de tu lista. Luego añade otra palabra que use todas las letras que quedan.
    [last] Usa todas las letras con dos palabras. La segunda es una palabra de tu lista.
}
booklet-secrets = Cómo se descubre un secreto

## A book, which is for adults

book-count = { $count ->
    [one] { $count } pasatiempo
   *[other] { $count } pasatiempos
}
book-contents = Índice
book-rules = Reglas
book-puzzle = Pasatiempo { $number }
book-box-rules =
    Usa todas las letras en una cadena de palabras de { $length } letras o más. Las letras se pueden repetir.
    Dos letras seguidas deben ser de lados distintos.
    Cada palabra empieza por la última letra de la anterior.
    El par es un buen número de palabras al que aspirar. A menudo se puede mejorar.
book-par = { $words ->
    [0] Usa todas las letras.
   *[other] Par: { word-count }
}
book-square-rules =
    { $size ->
        [0] Reparte las palabras en grupos del mismo tamaño.
       *[other] Reparte las palabras en { $size } grupos de { $size }.
    }
    Cada grupo procede de una palabra oculta, que tienes que deducir.
    { square-decoys }
