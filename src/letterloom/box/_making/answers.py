"""The first step in making a box: its answer. Its twin is maker/box/answers.js."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import chain

from letterloom._base.deadline import check_deadlines
from letterloom._base.random import Dice, Random
from letterloom._base.supply import is_for_practice
from letterloom.box._making.partners import DOUBLE, GAP, POLICY, Partners, partners_in
from letterloom.box._model.box import MIN_LENGTH, Box
from letterloom.box._model.shape import Shape
from letterloom.box._play.rating import usual_length
from letterloom.words import WordList, normalize
from letterloom.words._letters import letters_of
from letterloom.words._marks import familiar_level

CLASSIC = Shape.parse("4x3")
_FIRST_STAND_IN = 0xE000  # characters for private use


@dataclass(frozen=True, kw_only=True)
class BoxWish:
    """The answer has every word to `include`, or one or two of the `theme`.

    The words added come from `words`, which knows their audience, up to a `level`.
    `partners_for` names an entry of the policy's `partners`.
    """

    words: WordList
    shape: Shape = CLASSIC
    include: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    repeats: bool = False
    min_length: int = MIN_LENGTH
    level: int | None = None
    most_words: int | None = None
    longest_partner: int | None = None
    partners_for: str = ""
    own_must_lead: bool = False
    is_daily: bool = False

    def partners(self) -> Iterator[Partners]:
        level = familiar_level(self.words) if self.level is None else self.level
        usual = "beside_own_words" if self.include or self.theme else "alone"
        return partners_in(self.words, level, self.partners_for or usual)

    def box(self, letters: str) -> Box:
        shape, language = self.shape, self.words.language
        return Box(letters=letters, shape=shape, min_length=self.min_length, language=language)


@dataclass(frozen=True, kw_only=True)
class Draft:
    """An answer and its `path`, which has a different character for each spot that it visits.

    A copy of a letter has a stand-in there, and `stand_ins` translates those back.
    """

    answer: tuple[str, ...]
    path: str
    stand_ins: dict[int, str]

    @property
    def letters(self) -> str:
        return "".join(dict.fromkeys(self.path.translate(self.stand_ins)))


class Answers:
    """Answers that have a letter for each spot. Whether they can be laid out is the next step."""

    def __init__(self, wish: BoxWish, is_hard: bool, avoid: Set[str], dice: Dice) -> None:
        self._wish, self._avoid, self._dice = wish, avoid, dice
        self._own, self._theme = [*map(letters_of, wish.include)], [*map(letters_of, wish.theme)]
        self._rivals = POLICY["rivals"]["for_hard"] if is_hard else 1
        self._seen: set[str] = set()

    def rounds(self) -> Iterator[Iterator[Draft]]:
        """Best first: fewer words, then the setter's own in the lead, then the kind of partner."""
        wish, own = self._wish, len(self._own)
        usual = usual_length(wish.shape.spots)
        most = usual if wish.shape == CLASSIC and not own else 2 * own + 2 + wish.shape.spots // 3
        theme = [Partners(self._theme)] if len(self._theme) > 1 else []
        may_follow = (own or self._theme) and not wish.own_must_lead
        for length in range(max(own, usual - bool(own)), (wish.most_words or most) + 1):
            for leads in (True, False) if may_follow else (True,):
                kinds = chain(theme, wish.partners())
                for partners in kinds if length > own else [Partners([])]:
                    yield self._round(length, leads, partners)

    def _round(self, length: int, leads: bool, partners: Partners) -> Iterator[Draft]:
        wish, openings = self._wish, self._theme or partners.words
        tries = _tries(length, 1 if self._own else len(openings))
        for attempt in range(tries):
            check_deadlines()
            given = self._own or [self._pick(openings, self._rivals, [], partners)]
            unneeded = attempt * (POLICY["copies"]["most_unneeded"] + 1) // tries
            copies = _fewest_copies(wish, given) + unneeded if wish.repeats else 0
            words = _with_gaps(given, length, leads, self._dice) if all(given) else []
            if len(words) == length and self._complete(words, wish.shape.spots - copies, partners):
                draft = _draft(wish, words, copies, self._dice)
                if draft and draft.path not in self._seen:
                    self._seen.add(draft.path)
                    yield draft

    def _complete(self, words: list[str], letters: int, partners: Partners) -> bool:
        """One try at filling the gaps. A large box needs its rare letters early."""
        for_link = max(self._rivals, POLICY["rivals"]["for_each_letter_past_ten"] * (letters - 10))
        for gaps in range(words.count(GAP), 0, -1):
            fitting = partners.fitting(words, letters)
            rivals = for_link if gaps > 1 else self._rivals
            # Or the few words that start with Y would follow every opening that ends in it.
            if not self._own and self._dice.below(POLICY["least_choice"]) >= len(fitting):
                return False
            if not (word := self._pick(fitting, rivals, words, partners)):
                return False
            words[words.index(GAP)] = word
        return len(set("".join(words))) == letters

    def _pick(self, among: list[str], rivals: int, beside: list[str], partners: Partners) -> str:
        """Of so many words at random, the one whose new letters are the rarest, if any is free."""
        drawn, had = [self._dice.choice(among) for _ in range(rivals) if among], "".join(beside)
        free = [word for word in drawn if word not in self._avoid and word not in beside]
        return max(free, key=lambda word: partners.rarity(set(word).difference(had)), default=GAP)


def _tries(length: int, openings: int) -> int:
    """Long answers take longer to try, and few openings are soon exhausted."""
    least, most = POLICY["tries"]["around_words"], POLICY["tries"]["from_nothing"]
    return int(min(least * openings, max(least, most // max(1, length - 1) ** 3)))


def _with_gaps(given: list[str], length: int, leads: bool, dice: Random) -> list[str]:
    """The words, with a gap between two that do not chain, and more gaps up to a length."""
    left, words = given.copy() if leads else dice.shuffled(given), list[str]()
    while left:
        follower = next((word for word in left if words and word[0] == words[-1][-1]), None)
        words += [GAP] * bool(words and not follower)
        words.append(left.pop(left.index(follower or left[0])))
    while len(words) < length:
        words.insert(len(words) - dice.below(len(words) + (not leads)), GAP)
    return words


def _fewest_copies(wish: BoxWish, given: Sequence[str]) -> int:
    """The spots that repeat a letter: one for a double, and more on a large box."""
    policy, spots = POLICY["copies"], wish.shape.spots
    doubles = {letter for word in given for letter in DOUBLE.findall(word)}
    asked_for = 0 if wish.include else spots // policy["spots_for_each"]
    different = max(policy["most_different_letters"], len(set("".join(given))))
    return int(max(len(doubles), asked_for, spots - different))


def _draft(wish: BoxWish, words: list[str], copies: int, dice: Random) -> Draft | None:
    """If the words suit, and visit the last spot with the last of them."""
    added = [word for word in words if word not in map(letters_of, wish.include)]
    longest, spots = wish.longest_partner or max(map(len, words)), wish.shape.spots
    if not all(wish.min_length <= len(word) <= longest and len({*word}) < spots for word in added):
        return None
    letters = words[0] + "".join(word[1:] for word in words[1:])
    if wish.is_daily and is_for_practice(set(letters)):
        return None
    path, stand_ins = _with_stand_ins(letters, copies, dice)
    before_last = path[: len(path) - len(words[-1]) + 1]
    if not len(set(before_last)) < len(set(path)) == spots:
        return None
    answer = tuple(normalize(word, language=wish.words.language) for word in words)
    return Draft(answer=answer, path=path, stand_ins=stand_ins)


def _with_stand_ins(letters: str, copies: int, dice: Random) -> tuple[str, dict[int, str]]:
    """Each copy becomes a letter of its own, so the answer is sure to visit it."""
    stand_ins: dict[int, str] = {}
    for letter in dict.fromkeys(DOUBLE.findall(letters)):
        code = _FIRST_STAND_IN + len(stand_ins)
        letters, stand_ins[code] = letters.replace(2 * letter, letter + chr(code)), letter
    path = [*letters]
    again = [n for n, one in enumerate(path) if one in path[:n] and ord(one) not in stand_ins]
    while again and len(stand_ins) < copies:
        code, step = _FIRST_STAND_IN + len(stand_ins), again.pop(dice.below(len(again)))
        path[step], stand_ins[code] = chr(code), path[step]
    return "".join(path), stand_ins
