## The feed

# A link at the foot of every page, to the site's Atom feed.
feed-link = Feed
# A heading. $date is a day-title: the day before, or an earlier one.
feed-answers = Answers for { $date }

## A day in print or in the feed. A newspaper's column is narrow, so be brief.

# The rule of the day follows it, as in square-rule.
column-square-rules = Sort the words into { $size } groups of { $size }, and find the hidden word that each group is made from.
column-answers = Yesterday’s answers

## On the Make page: the label of two lines of HTML that show the puzzle inside another site

embed-field = To embed it in a web page
export-misfit = Connections takes four groups of four, so this board of { $size } × { $size } will not fit there.
