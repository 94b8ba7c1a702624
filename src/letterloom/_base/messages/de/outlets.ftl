### German, model-made. The notes for translators are in ../en/outlets.ftl.

## The feed

feed-link = Atom-Feed
feed-answers = Lösungen vom { $date }

## A day in print or in the feed

column-square-rules = Ordne die Wörter in { $size } Gruppen zu je { $size } und finde zu jeder das Geheimwort, aus dem sie entstanden ist.
column-answers = Die Lösungen von gestern

## On the Make page

embed-field = Zum Einbetten in eine Webseite
export-misfit = Connections nimmt vier Vierergruppen, deshalb passt dieses Feld mit { $size } × { $size } Wörtern dort nicht hinein.
