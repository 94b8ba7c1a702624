### Spanish, model-made. The notes for translators are in ../en/make.ftl.

## The Make page

make-tab = { $tab ->
   *[box] Caja
    [square] Cuadrado
    [check] Grupos
    [open] Abrir
}
make-children = Para niños: solo palabras que se conocen a los diez años

## A class's list

list-too-long = Esa lista es demasiado larga; escribe hasta { $most } palabras cada vez.
list-empty = Esa lista no tiene palabras.
list-remove = Quitar { $word }
list-note = { $note ->
   *[heading] Se tomó como encabezado: { $lines }
    [column] Se omitieron estas columnas: { $lines }
    [word] Se conservó solo la palabra, como en: { $lines }
    [first-name] Se conservó solo el nombre de pila, como en: { $lines }
}
list-unclear = { $refuse ->
   *[phrases] «{ $line }» puede ser varias palabras o una sola expresión; escribe una palabra por línea.
    [columns] Esa lista tiene varias columnas, como en «{ $line }»; titula la correcta «Nombre» o «Palabra», o escribe una palabra por línea.
    [not-a-list] «{ $line }» no es una lista sencilla; escribe una palabra por línea.
}

## Making a box

make-words = Un nombre o unas pocas palabras
make-words-placeholder = Por ejemplo, Carmen
make-box-options = Forma y opciones
make-sides = Lados
make-cube = Las 12 aristas de un cubo
make-size = Letras por lado
make-other-shape = Otra forma: irregular o cualquier cubo
make-repeats = Repeticiones: una letra puede estar en varios sitios
make-each = Una caja por palabra, como para una clase
make-any-box = Una al azar, sin mis palabras
make-solution = Solución
make-no-solution = Esta caja no trae solución.
make-shortcuts = { $count ->
    [0] Sin atajos: con palabras cotidianas, nada más la resuelve en { word-count } o menos.
    [one] { $count } atajo con palabras cotidianas
   *[other] { $count } atajos con palabras cotidianas
}
make-more-shortcuts = Y { $count } más.
make-partners = Otras palabras en vez de { $added }
make-box-set = { $made ->
    [one] { $made } caja, de una lista de { $count }.
   *[other] { $made } cajas, de una lista de { $count }.
}
make-left-out = No hay caja para { $word }. { $reason }
make-unchecked = Las demás palabras no se han revisado en este idioma. Léelas antes de compartir el pasatiempo.

## Why there is no box

make-too-large = Esta página crea cajas de hasta { letter-count }; elige una forma más pequeña.
make-not-a-word = No se puede usar { $word }: solo se admiten letras.
make-too-short = { $word } es demasiado corta: el mínimo es de { letter-count }.
no-box-double = { $word } tiene doble { $letter }, y una letra no puede ir dos veces seguidas.
no-box-letters = Son { $letters } letras distintas, y en la caja caben { $spots }.
no-box-copies = Aun repitiendo letras, no bastan las { $spots } casillas de la caja.
no-box-crowd = { $letters } aparecen todas unas junto a otras, así que necesitan más de { $sides } lados.
no-box-touching = Se coloquen como se coloquen las letras, dos que van seguidas comparten lado.
no-box-dealt = No se ha encontrado una caja así; elige otra forma u otra dificultad.
no-box-undecided = No se ha encontrado la manera de colocar estas letras.
no-box-answer = { $count ->
    [one] La palabra cabe, pero no se han encontrado palabras cotidianas que completen la caja con ella.
   *[other] Las palabras caben, pero no se ha encontrado una solución que las use todas.
}

offer-repeats = Permitir letras repetidas
offer-shape = Usar { $sides } lados de { $size }
offer-shape-and-repeats = Usar { $sides } lados de { $size }, con repeticiones
offer-fewer = Usar solo { $words }

## Opening a link or a file

open-text = El enlace de un pasatiempo, o varios
open-go = Abrir
open-file = O un archivo con uno o más pasatiempos
open-count = { $count } pasatiempos.
open-too-many = Son { $count } pasatiempos y el límite es { $most }; abre menos cada vez.
open-other-shape = Esta página no puede dibujar esa forma a partir de un archivo; abre su enlace.
open-wrong-answer = La solución de ese archivo no resuelve su caja; corrígela o quítala.
open-unfit-square = Ese pasatiempo no se puede compartir. { $fault }

## Links, files and paper

output-title = Título
output-message = Un mensaje para quien lo termine
output-picture = Imagen
output-print = Imprimir
output-page = Página para enviar
output-file = Archivo
output-list = Imprimir la lista de palabras en la hoja
output-help = Ayuda en papel
output-help-option = { $kind ->
   *[none] Ninguna
    [letters] Iniciales y longitudes
    [bank] Un banco de palabras
}
sheet-numbered-sides = Las letras con el mismo número comparten lado.
link-try = Probar
link-share = Compartir
link-field = Enlace
link-play = Jugar
link-edit = Editar
link-site = Sitio del enlace
link-local = { $reach ->
   *[machine] Este enlace solo se abre en este equipo, así que nadie podrá jugar desde otro lugar.
    [network] Este enlace solo se abre en tu propia red, así que nadie podrá jugar desde fuera.
} Indica un sitio publicado en «{ link-site }» o usa «{ output-page }».
link-long = Este enlace tiene { $length } caracteres, y algunas aplicaciones de mensajería solo admiten { $most }. Envíalo por correo o envía el archivo.
download-connections = JSON de Connections
download-answer = Solución en SVG
download-note = El archivo omite algunos caracteres. El enlace, la imagen y la copia impresa los conservan.
