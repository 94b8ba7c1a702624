"""Drafts of a box around some words: likely to have a short solution, which the solver checks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from letterloom._base.errors import InputError, use
from letterloom._base.random import Random
from letterloom.box._making.colouring import Budget, Layout, OutOfStepsError, place
from letterloom.box._model.shape import Shape
from letterloom.box._solving.familiar import Vocabulary

_LOOKS = 500  # words looked at for each one that is added
_GOOD_GAIN = 5
_MOST_DIFFERENT = 18
_TRIES = 3
_STEPS = 150


def draft(
    words: Sequence[str],
    fallback: Layout | None,
    shape: Shape,
    repeats: bool,
    vocabulary: Vocabulary,
    random: Random,
) -> str | None:
    """A letter for each spot, so that the words, and some that link with them, can be traced."""
    chosen = list(words)
    layout = lay_out(chosen, shape, repeats, random) or fallback
    if layout is None:
        return None
    # With repeats, copies fill some of the spots, and the rarest letters can stay off the box.
    different = min(shape.spots - shape.spots // 6, _MOST_DIFFERENT) if repeats else shape.spots
    for _ in range(len(words) + different // 3):
        links = _links(chosen, different, vocabulary, random)
        grown = ((link, lay_out([*chosen, link], shape, repeats, random)) for link in links)
        link, better = next(((link, found) for link, found in grown if found), ("", None))
        if not better:
            break
        chosen.append(link)
        layout = better
    return _filled(layout, repeats, vocabulary.letter_bag, random)


def lay_out(words: Sequence[str], shape: Shape, repeats: bool, random: Random) -> Layout | None:
    try:
        return place(words, shape, repeats, Budget(_STEPS), random)
    except OutOfStepsError:
        return None


def _links(words: list[str], spots: int, vocabulary: Vocabulary, random: Random) -> list[str]:
    """A few words that join two loose ends, or else go on from one, and use up spare spots."""
    ends, starts = [word[-1] for word in words], [word[0] for word in words]
    for number, word in enumerate(words):
        if word[-1] in starts and starts.count(word[-1]) > (starts[number] == word[-1]):
            starts[starts.index(word[-1])] = ends[number] = ""
    ends, starts = list(filter(None, ends)), list(filter(None, starts))
    used = frozenset("".join(words))
    if len(ends) <= 1 and len(used) >= spots:
        return []
    if len(ends) > 1:
        by_last = _by_last_letter(vocabulary, random.choice(ends))
        candidates = [*chain.from_iterable(by_last.get(last, ()) for last in sorted(set(starts)))]
    elif starts and not random.below(3):
        candidates = vocabulary.with_end(-1, starts[0])
    else:
        candidates = vocabulary.with_end(0, random.choice(ends or [words[-1][-1]]))
    stride = 1 + len(candidates) // _LOOKS
    scored: dict[tuple[int, bool], list[str]] = {}
    room = spots - len(used)
    can_finish = room <= _GOOD_GAIN + 3
    for word, letters in candidates[random.below(stride) :: stride]:
        gain = len(letters - used)
        if gain <= room and word not in words:
            # Past a point, filling more spots at once only favours long and clumsy words.
            shortfall = room - gain if can_finish else max(0, _GOOD_GAIN - gain)
            is_clumsy = len(word) - gain > _GOOD_GAIN
            scored.setdefault((shortfall, is_clumsy), []).append(word)
    best: list[str] = []
    for equals in map(scored.__getitem__, sorted(scored)[:2]):
        while equals and len(best) < _TRIES:
            best.append(equals.pop(random.below(len(equals))))
    return best


@lru_cache(64)
def _by_last_letter(
    vocabulary: Vocabulary, first: str
) -> dict[str, list[tuple[str, frozenset[str]]]]:
    found: dict[str, list[tuple[str, frozenset[str]]]] = {}
    for entry in vocabulary.with_end(0, first):
        found.setdefault(entry[0][-1], []).append(entry)
    return found


def _filled(layout: Layout, repeats: bool, bag: str, random: Random) -> str:
    letters = layout.copy()
    for spot, letter in enumerate(letters):
        if not letter:
            fresh = [other for other in bag if other not in letters]
            if not (fresh or (repeats and bag)):
                raise InputError(
                    f"the word list has too few letters for {len(letters)} spots",
                    use(repeats=True),
                    "use a smaller shape",
                )
            copies = [other for other in bag if other in letters] if repeats else []
            letters[spot] = random.choice(copies or fresh)
    return "".join(letters)
