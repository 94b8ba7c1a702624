### Spanish, model-made. The notes for translators are in ../en/outlets.ftl.

## The feed

feed-link = Canal Atom
feed-answers = Soluciones del { $date }

## A day in print or in the feed

column-square-rules = Reparte las palabras en { $size } grupos de { $size } y descubre la palabra oculta de la que sale cada grupo.
column-answers = Soluciones de ayer

## On the Make page

embed-field = Para insertarlo en una página web
export-misfit = Connections admite cuatro grupos de cuatro, así que este tablero de { $size } × { $size } no cabe allí.
