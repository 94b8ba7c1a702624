### Spanish, model-made. The notes for translators are in ../en/practice.ftl.

## Sending a challenge

challenge-send = Retar
challenge-copied = Reto copiado. Envíaselo a alguien.
challenge-failed = No hay enlace que enviar
challenge-dare-box = { $hints ->
    [0] Resuelta en { word-count } y { letter-count }: supéralo.
   *[other] Resuelta en { word-count } y { letter-count }, con { hint-count }: supéralo.
}
challenge-dare-perfect = Resuelta en { word-count } y { letter-count }, lo mejor posible: iguálalo.
challenge-dare-square = { $mistakes ->
    [0] { $hints ->
        [0] Resuelto sin fallos: iguálalo.
       *[other] Resuelto sin fallos y con { hint-count }: supéralo.
    }
   *[other] Resuelto con { square-cost }: supéralo.
}
challenge-dare-unsolved = Este pasatiempo ha podido conmigo. ¿Lo resuelves tú?

## Answering one

challenge-title = Un reto
challenge-greeting-box = { $hints ->
    [0] Tu rival la resolvió en { word-count } y { letter-count }. Te toca.
   *[other] Tu rival la resolvió en { word-count } y { letter-count }, con { hint-count }. Te toca.
}
challenge-greeting-square = Tu rival lo resolvió con { square-cost }. Te toca.
challenge-greeting-unsolved = Tu rival no pudo con este pasatiempo. Resuélvelo y ganas.
challenge-day = Es el pasatiempo del { $date }.
challenge-target-box = A batir: { chain-size }
challenge-target-perfect = A igualar: { chain-size }
challenge-target-square = Tu rival: { square-cost }
challenge-target-unsolved = Resuélvelo y ganas
challenge-unread = No se ha podido leer el resultado de este enlace, pero aquí tienes su pasatiempo.
challenge-you = Tú
challenge-friend = Rival
challenge-yes = Sí
challenge-no = No
challenge-measure = { $measure ->
   *[solved] Resuelto
    [words] Palabras
    [letters] Letras
    [mistakes] Fallos
    [hints] Pistas
}
challenge-won = { $decider ->
   *[solved] Ganas tú.
    [words] Ganas tú, con menos palabras.
    [letters] Ganas tú, con menos letras.
    [mistakes] Ganas tú, con menos fallos.
    [hints] Ganas tú, con menos pistas.
}
challenge-lost = { $decider ->
   *[solved] Gana tu rival.
    [words] Gana tu rival, con menos palabras.
    [letters] Gana tu rival, con menos letras.
    [mistakes] Gana tu rival, con menos fallos.
    [hints] Gana tu rival, con menos pistas.
}
challenge-drawn = { $decider ->
   *[nothing] Empate.
    [nobody] Ni tú ni tu rival: gana el pasatiempo.
}

## Practice

practice-title = Práctica
practice-another = Otra
practice-offer = Practicar con uno nuevo
practice-intro = Juega todos los pasatiempos nuevos que quieras. No afectan a tus rachas.
practice-start = { $status ->
   *[new] Jugar
    [started] Seguir
}
practice-change = Elegir otro tipo
practice-choice = { $choice ->
   *[shape] Forma
    [difficulty] Dificultad
    [size] Tamaño
    [rule] Regla
}
practice-shape = { $shape ->
   *[classic] Clásica
    [triangle] Triángulo
    [pentagon] Pentágono
    [hexagon] Hexágono
    [cube] Cubo
}
practice-size = { $size } × { $size }
practice-record = { $game }: práctica
practice-imported = Tu historial de práctica suma { game-count } más.
