### Spanish, model-made. The notes for translators are in ../en/site.ftl.
###
### The reader is "tú". Box: caja. Square: cuadrado. Side: lado. Clue: indicio. Hidden word: palabra
### oculta. Hint: pista. Par: par. Streak: racha. Puzzle: pasatiempo. Game: partida. Familiar, known
### and rare words: habituales, conocidas, raras.

locale = es

## The frame of the site's pages

page-description = Dos pasatiempos de palabras, nuevos cada día.
page-preview = Dos pasatiempos de palabras, nuevos cada día, y un solucionador para cualquier caja.
page-description-one-game = Cada día, un nuevo pasatiempo de palabras.
page-not-started = Los juegos no han arrancado. Necesitan JavaScript y una dirección web, no un archivo: para probar una carpeta, ejecuta en ella { $command }.
page-loading = Cargando…
page-licences = Licencias y créditos
single-not-started = Esta página necesita un navegador que ejecute sus scripts. Guarda el archivo y ábrelo en un navegador.
single-choose = Elige un pasatiempo
single-place = Pasatiempo { $number } de { $count }
single-next = Siguiente pasatiempo
notices-made-with = Estas páginas y sus pasatiempos se han hecho con letterloom.
notices-translation = La traducción al español es obra de un modelo de lenguaje.
nav-label = Sitio
nav-solve = Resolver
solve-title = Resuelve cualquier caja
nav-archive = Archivo
nav-stats = Marcas
nav-make = Crear
make-title = Crea un pasatiempo
not-found-title = Página no encontrada · { $title }
not-found-heading = Esta página no existe

## Counts, which other messages include

word-count = { $words ->
    [one] { $words } palabra
   *[other] { $words } palabras
}
letter-count = { $letters ->
    [one] { $letters } letra
   *[other] { $letters } letras
}
hint-count = { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
}
mistake-count = { $mistakes ->
    [one] { $mistakes } fallo
   *[other] { $mistakes } fallos
}
game-count = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
day-count = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
chain-size = { word-count } y { letter-count }

## Used on several pages

close = Cerrar
copied = Copiado
play-today = Ir a los pasatiempos de hoy
share-text-label = Texto para compartir
share-text-title = Copia esto para compartirlo
day-title = { $weekday }, { $date }
difficulty = { $difficulty ->
    [easy] fácil
    [medium] normal
    [hard] difícil
   *[other] { $difficulty }
}
day-status = { $status ->
   *[new] sin jugar
    [started] a medias
    [won] victoria
    [lost] derrota
    [seen] solución vista
}

## What cannot be opened

problem-title = No se ha podido abrir
problem-unknown = No se ha podido mostrar esta página.
problem-retry = Reintentar
problem-no-day = Esa dirección no corresponde a ningún día.
problem-loading = { $source ->
   *[site] No se ha podido cargar este sitio.
    [puzzle] No se ha podido cargar este pasatiempo.
    [list] No se ha podido cargar la lista de palabras.
} Comprueba la conexión y vuelve a intentarlo.
problem-page-loading = No se ha podido cargar esta página. Comprueba la conexión y recárgala.
problem-old-browser = Este navegador es demasiado antiguo para abrir pasatiempos compartidos. Actualízalo a Safari 16.4, Firefox 114, Chrome 108 o posterior.
problem-link-empty = Este enlace no contiene ningún pasatiempo. Pídelo otra vez.
problem-link-long = Este enlace es demasiado largo para ser un pasatiempo.
problem-link-damaged = Este enlace está cortado o dañado. Pídelo otra vez y cópialo entero.
problem-puzzle-damaged = Este pasatiempo está dañado.
problem-wrong-format = { $source ->
   *[file] Ese archivo está dañado o no es del tipo adecuado.
    [puzzle] Este pasatiempo está dañado o no es de letterloom.
    [site] Este sitio está dañado o no es de letterloom.
    [list] La lista de palabras de este sitio está dañada o no es del tipo adecuado.
}
problem-too-new = { $source ->
   *[file] Ese archivo se hizo con un letterloom más reciente. Ábrelo
    [link] Este enlace se hizo con un letterloom más reciente. Ábrelo
    [puzzle] Este pasatiempo se hizo con un letterloom más reciente. Ábrelo
    [site] Este sitio se hizo con un letterloom más reciente. Ábrelo
    [list] La lista de palabras de este sitio se hizo con un letterloom más reciente. Ábrela
} en un sitio actualizado.
problem-solver-starting = El solucionador no ha arrancado. Comprueba la conexión y vuelve a intentarlo.
problem-solver-failed = El solucionador ha fallado.
before-first-day-title = Aún no hay pasatiempos
before-first-day = Los primeros pasatiempos son los del { $date }.
future-day-title = Todavía no
future-day = Este pasatiempo se abre el { $date }.
after-last-day-title = Se acabó el hilo
after-last-day = Los últimos pasatiempos fueron los del { $date }.
open-archive = Abrir el archivo

## The home page and the archive

home-tagline = Dos pasatiempos al día: suaves el lunes, enrevesados el domingo.
home-tagline-one-game = Un pasatiempo al día: suave el lunes, enrevesado el domingo.
home-stuck = ¿Se te resiste una caja de otro sitio?
home-action = { $status ->
   *[new] Jugar
    [started] Seguir
    [won] Conseguido
    [lost] Ver la solución
    [seen] Jugar igualmente
}
home-streak = { $days ->
    [one] Racha de { $days } día
   *[other] { $days } días seguidos
}
home-week = Esta semana
home-weekday = { $weekday }: { day-status }
archive-heading = Archivo:
archive-day = { $game }, { $date }: { day-status }
archive-stars = palabras ocultas acertadas

## Statistics

stats-title = Tus marcas
stats-played = Partidas
stats-solved = Ganadas
stats-streak = Racha
stats-longest = Récord
stats-hinted = { $wins ->
    [one] { $wins } victoria con pistas.
   *[other] { $wins } victorias con pistas.
}
stats-stars = { $stars ->
    [one] { $stars } estrella por acertar una palabra oculta
   *[other] { $stars } estrellas por acertar palabras ocultas
}
stats-storage = Tus partidas se guardan en este navegador. Para llevarlas a otro, expórtalas aquí e importa el archivo allí.
stats-safari = Safari borra los datos de un sitio tras una semana sin visitarlo, salvo que lo añadas a tu pantalla de inicio. Tus partidas no pasan allí solas, así que expórtalas e impórtalas.
stats-export = Exportar
stats-import = Importar
import-added = { $games ->
    [one] Se ha añadido { $games } partida.
   *[other] Se han añadido { $games } partidas.
}
import-advanced = En { game-count } se ha sumado el progreso del archivo al tuyo.
import-kept = En { game-count } se ha conservado tu copia.
import-left-out = { $games ->
    [one] Se ha omitido { $games } partida dañada.
   *[other] Se han omitido { $games } partidas dañadas.
}
import-unsaved = Este navegador no ha podido guardar { game-count }, así que conserva el archivo.
import-empty = Ese archivo no contiene partidas.
import-too-large = Ese archivo es demasiado grande para ser una exportación.
import-unreadable = No se ha podido leer ese archivo.
import-damaged = Ese archivo está dañado. Vuelve a exportarlo.

## Playing either game

game-shared = Un pasatiempo compartido
game-theme = Tema: { $name }
game-kind = { $kind ->
   *[replay] Repetición
    [uncounted] No cuenta
}
game-help = Cómo se juega
game-help-close = Jugar
game-first-time = ¿Es tu primera vez? El botón ? muestra las reglas.
game-hint = Pista
game-give-up = Rendirse
game-show-answer = Ver la solución
give-up-title = ¿Te rindes?
give-up-counts = Verás la solución y la partida contará como perdida.
give-up-free = Verás la solución y tus marcas no cambiarán.
give-up-cancel = Seguir jugando
notice-dismiss = Cerrar
notice-unsaved = Este navegador no puede guardar la partida: si recargas, se perderá.
notice-unsaved-link = Expórtala para conservarla
notice-replaced-started = El pasatiempo de este día ha cambiado desde que lo empezaste, así que la partida empieza de nuevo.
notice-replaced-finished = El pasatiempo de este día ha cambiado desde que lo terminaste.
notice-not-kept = La partida que terminaste no se guardó, así que esta es una repetición.
notice-result-stands = Tu resultado se mantiene: { $result }
notice-new-day = Ha empezado otro día, pero aún puedes terminar este pasatiempo.
notice-new-day-link = Ir al nuevo pasatiempo

## The end of either game

result-label = Resultado
result-lost = Sin resolver.
result-headline-lost = Otra vez será
result-headline-hinted = Con un empujoncito
result-headline-uncounted = { $kind ->
   *[replay] Fin de la repetición
    [uncounted] Fin de la partida
}
result-answer-seen = Ya habías visto la solución, así que no cuenta.
result-earlier = El resultado que cuenta es el anterior: { $result }
result-streak = Tu racha: { day-count }
result-share = Compartir
result-copied = Resultado copiado. Pégalo donde quieras.
result-share-uncounted = { $kind ->
   *[replay] (Repetición).
    [uncounted] (No cuenta).
}
result-share-answer-seen = (Tras ver la solución).
result-next-box = Ahora, la caja
result-next-square = Ahora, el cuadrado
result-next-archive = Jugar otro del archivo

## What a game in a program or a terminal refuses

refusal-game-over = la partida ha terminado; empieza otra
refusal-no-word = no hay ninguna palabra que jugar; escribe una
refusal-dead-end = { $words ->
    [0] desde aquí no se puede terminar; prueba con otra caja
   *[other] desde aquí no se puede terminar; deshaz una palabra
}
refusal-absent = el tablero no contiene { $clues }
refusal-repeated = el intento repite { $clues }
refusal-ambiguous = { $start } es el comienzo de { $clues }; escribe más letras
refusal-guess-size = un intento tiene { $size } palabras, no { $count }
