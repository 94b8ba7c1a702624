### French, model-made. The notes for translators are in ../en/outlets.ftl.

## The feed

feed-link = Flux
feed-answers = Solutions du { $date }

## A day in print or in the feed

column-square-rules = Classez les mots en { $size } groupes de { $size } et trouvez le mot caché dont chaque groupe est issu.
column-answers = Les solutions d’hier

## On the Make page

embed-field = Pour l’intégrer à une page web
export-misfit = Connections accepte quatre groupes de quatre, donc cette grille de { $size } × { $size } n’y entrera pas.
