"""A puzzle has one game, whether it is reached by practice, a link, a tab or an import."""

import json
import random
from dataclasses import replace

import pytest
from browser.puzzles import BOX, GROUPS, SQUARE, THREE_LONGER_WORDS, THREE_WORDS, play_document
from browser.test_saved_games import PREFIX, export, import_file, second_tab, store, stored
from daily.linking import link_to, unpacked
from playwright.sync_api import expect

PRACTICE = "#practice/box/4x3/medium/1"
BOX_LINK, SQUARE_LINK = (link_to(play_document(puzzle)) for puzzle in (BOX, SQUARE))
CHAINS = [BOX.solution, THREE_WORDS, THREE_LONGER_WORDS]  # the best first
HIDDEN = [group.hidden for group in SQUARE.board.groups]
WRONG = [[*GROUPS[0][:3], other] for other in GROUPS[1]]


@pytest.fixture
def practiser(visit, published):
    """A player who has been dealt BOX."""
    player = visit(published)
    deal = {"version": 1, "number": 1, "file": play_document(BOX), "recent": []}
    store(player, "deal/box/4x3-medium", json.dumps(deal))
    return player.go(PRACTICE)


def link_from(player, label="Challenge"):
    return player.shared_text(label).split()[-1]


def records(player, game):
    everything = player.page.evaluate("({ ...localStorage })")
    return {
        key.removeprefix(PREFIX): json.loads(text)
        for key, text in everything.items()
        if key.startswith(f"{PREFIX}{game}/")
    }


def carry(source, target):
    import_file(target, export(source))
    expect(target.page.locator("main").get_by_role("status")).not_to_be_empty()


def test_a_reply_meets_the_replay_that_improved_a_practice_game(practiser, visit, published):
    practiser.play(*THREE_WORDS)
    link_from(practiser)
    practiser.press("Play again")
    practiser.play(*BOX.solution)
    practiser.press("Show the answer")
    friend = visit(published, link_from(practiser)).learn()
    friend.play(*THREE_WORDS)
    assert friend.comparison()[0] == "Your friend wins, with fewer words."
    assert practiser.go(link_from(friend)).comparison()[0] == "You win, with fewer words."


def test_a_practice_game_that_was_given_up_and_shared_stays_lost(practiser, visit, published):
    practiser.give_up()
    friend = visit(published, link_from(practiser, "Share"))
    practiser.follow("Another one")
    friend.play(*THREE_WORDS)
    practiser.go(link_from(friend)).press("Play again")
    practiser.play(*BOX.solution)
    assert practiser.comparison()[0] == "Your friend wins."


def test_a_replay_on_a_reply_improves_the_record_of_practice(practiser):
    practiser.play(*THREE_WORDS)
    practiser.go(link_from(practiser)).press("Play again")
    practiser.play(*BOX.solution)
    assert practiser.figures("The Box: practice") == [1, 1]
    expect(practiser.page.get_by_role("row", name="1–2 1", exact=True)).to_be_visible()


def test_going_home_keeps_a_practice_replay(practiser):
    practiser.play(*THREE_WORDS)
    practiser.press("Play again")
    practiser.play("kilometer")
    practiser.go("#today").follow("Practice").follow("Carry on: The Box")
    expect(practiser.chain).to_have_text(["KILOMETER"])


def test_another_one_ends_a_replay_and_back_then_leaves_practice(practiser):
    practiser.play(*THREE_WORDS)
    practiser.press("Play again")
    practiser.play("kilometer")
    practiser.press("My result")
    practiser.page.get_by_role("link", name="Another one").click()
    expect(practiser.word).to_have_value("")
    expect(practiser.word).to_be_visible()
    assert practiser.page.url.endswith("/2")
    practiser.page.go_back()
    practiser.sees("Two puzzles a day")


def test_a_link_and_a_day_with_one_puzzle_are_one_game(visit, published):
    early, late = visit(published, BOX_LINK), visit(published, "#box")
    for player, other_way in [(early, "#box"), (late, BOX_LINK)]:
        player.give_up()
        player.go(other_way).sees("Gave up")
        assert player.figures("The Box") == [1, 0, 0, 0]


def test_an_import_adds_guesses_and_stars_and_keeps_those_that_are_here(visit, published):
    phone, laptop = (visit(published, "#square").learn() for _ in range(2))
    for player in (phone, laptop):
        player.guess(*GROUPS[0])
    laptop.name(HIDDEN[0])
    laptop.take_hint()
    laptop.guess(*GROUPS[2][:3], GROUPS[3][0])
    phone.guess(*GROUPS[1])
    carry(phone, laptop)
    laptop.go("#square")
    for clues in GROUPS[2:]:
        laptop.guess(*clues)
    laptop.sees("Solved, with 1 mistake and 1 hint. Named 1 of 4")
    carry(laptop, phone)
    phone.go("#square").name(HIDDEN[3])
    carry(phone, laptop)
    laptop.go("#square").sees("Solved, with 1 mistake and 1 hint. Named 2 of 4")


def test_the_fourth_mistake_ends_a_square_whichever_browser_it_was_made_in(visit, published):
    phone, laptop = (visit(published, "#square").learn() for _ in range(2))
    for guess in WRONG[:3]:
        laptop.guess(*guess)
    for guess in (WRONG[3], GROUPS[2]):
        phone.guess(*guess)
    carry(phone, laptop)
    laptop.go("#square").sees("0 of 4 groups")
    assert laptop.figures("The Square") == [1, 0, 0, 0]


def test_a_square_that_was_lost_elsewhere_cannot_be_won_here(visit, published):
    phone, laptop = (visit(published, "#square").learn() for _ in range(2))
    for guess in WRONG:
        phone.guess(*guess)
    laptop.guess(*GROUPS[0])
    carry(phone, laptop)
    assert laptop.figures("The Square") == [1, 0, 0, 0]
    [record] = records(laptop, "square").values()
    assert record["replay"]["progress"]["guesses"] == [GROUPS[0]]


def test_an_import_keeps_a_box_that_went_another_way_and_the_hints_of_both(visit, published):
    phone, laptop = visit(published, "#box"), visit(published, "#box")
    phone.take_hint()
    phone.play("milk")
    laptop.play("kilometer")
    carry(phone, laptop)
    laptop.go("#box").play("rhubarb")
    laptop.sees("Solved in 2 words, 15 letters, with 1 hint.")
    laptop.press("Resume replay")
    expect(laptop.chain).to_have_text(["MILK"])


def test_a_tab_that_could_not_save_erases_nothing_of_another(visit, published):
    one = visit(published, "#square").learn()
    other = second_tab(one)
    one.page.evaluate("void (localStorage.__proto__.kept = Storage.prototype.setItem)")
    one.page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException() })")
    one.guess(*GROUPS[0])
    other.guess(*WRONG[0][1:], GROUPS[2][0])
    one.sees("3 mistakes left")
    one.page.evaluate("void (Storage.prototype.setItem = localStorage.kept)")
    one.guess(*GROUPS[1])
    expect(other.asking).to_have_count(2)
    other.sees("3 mistakes left")


def test_the_copies_that_an_earlier_release_kept_apart_become_one(practiser):
    practiser.give_up()
    [(key, lost)] = records(practiser, "box").items()
    del lost["tallied"]
    typed_in = lost["progress"] | {"chain": list(BOX.solution), "gaveUp": False, "peeked": False}
    won = lost | {"progress": typed_in, "result": {"won": True, "score": 2, "hints": 0}}
    store(practiser, "box/practice-4x3-medium", json.dumps(lost))
    store(practiser, key, json.dumps(won))
    practiser.go(BOX_LINK).sees("Gave up")
    assert list(records(practiser, "box")) == [key]
    assert practiser.figures("The Box: practice") == [1, 0]


@pytest.mark.parametrize("where", ["aside", "replay"])
@pytest.mark.parametrize("is_imported", [False, True])
def test_a_game_that_an_earlier_release_kept_in_anothers_record_goes_on(
    visit, published, where, is_imported
):
    player, key = visit(published, "#box"), f"box/{published.day}"
    player.play("kilometer")
    ours = {name: json.loads(stored(player, key))[name] for name in ("puzzle", "progress")}
    former = ours | {"version": 1, "puzzle": "x", "result": {"won": True, "score": 4, "hints": 0}}
    former[where] = [ours] if where == "aside" else ours
    player.go("#stats").page.evaluate("localStorage.clear()")
    if is_imported:
        file = {"format": "letterloom-player", "version": 1, "games": {key: former}}
        import_file(player, json.dumps(file))
        player.is_told("Added 1 game.")
    else:
        store(player, key, json.dumps(former))
    player.go("#box").play("rhubarb")
    player.sees("the one that counts: Solved in 4 words.")


def test_a_game_on_a_replaced_puzzle_goes_on_from_its_link(visit, published):
    player = visit(published, "#box")
    player.play("kilometer")
    other = play_document(replace(BOX, solution=THREE_WORDS))
    player.page.route("**/days/*-box.json", lambda route: route.fulfill(json=other))
    player.reload().play("milk")
    expect(player.go(BOX_LINK).chain).to_have_text(["KILOMETER"])


class Friend:
    """Someone who plays at random, and remembers what their result should be."""

    def __init__(self, player, game, addresses):
        self.player, self.game, self.addresses = player, game, addresses
        self.result, self.has_seen = None, False  # a box's place in CHAINS, or "lost"

    def facts(self):
        """Every guess, star, hint and sight of the answer that the browser has kept."""
        found = set()
        for record in records(self.player, self.game).values():
            for game in filter(None, [record, record.get("replay")]):
                progress, hints = game["progress"], game["progress"]["hints"]
                found |= {("guess", *sorted(guess)) for guess in progress.get("guesses", [])}
                found |= {("star", word) for word in progress.get("named", []) if word}
                found |= {"answer seen"} if progress.get("peeked") else set()
                if self.game == "box":
                    found |= {("hint", number) for number in range(hints)}
                else:
                    found |= {("hint", one, hints[:n].count(one)) for n, one in enumerate(hints)}
        return found

    def offers(self, label):
        return self.player.button(label).is_visible()

    def play_box(self, chance):
        for label in ("Play again", "Resume replay"):
            if self.offers(label):
                self.player.press(label)
        if chance.random() < 0.3:
            self.player.take_hint()
        place = chance.randrange(len(CHAINS))
        self.player.word.focus()
        self.player.play(*CHAINS[place])
        if self.result is None or not (self.has_seen or self.result == "lost"):
            self.result = min(place, len(CHAINS) if self.result is None else self.result)

    def play_square(self, chance):
        if self.player.asking.count():
            label = self.player.asking.last.get_attribute("aria-label").lower()
            self.player.name(next(HIDDEN[n] for n, clues in enumerate(GROUPS) if clues[0] in label))
        left = [clues for clues in GROUPS if self.offers(clues[0].upper())]
        if left and chance.random() < 0.3:
            self.player.press("Hint")
        if len(left) > 1 and chance.random() < 0.3:
            self.player.guess(*left[0][:3], chance.choice(left[1]))
        elif left:
            self.player.guess(*chance.choice(left))

    def reveal(self):
        if self.offers("Give up"):
            self.player.give_up()
            self.result = "lost" if self.result is None else self.result
        elif self.offers("Show the answer"):
            self.player.press("Show the answer")
        self.has_seen = True

    def take_from(self, other):
        carry(other.player, self.player)
        self.has_seen |= other.has_seen
        if self.result is None:
            self.result = other.result
        elif {self.result, other.result}.isdisjoint(["lost", None]):
            self.result = min(self.result, other.result)


def compare(friends):
    """Each opens the other's challenge, and they must be shown the same."""
    links = [link_from(one.player.go(one.addresses[0])) for one in friends]
    for one, link in zip(friends, links, strict=True):
        mark = unpacked(link)["challenge"]
        if one.game == "box":
            chain = () if one.result == "lost" else CHAINS[one.result]
            assert mark.get("letters", 1) == len("".join(chain)) - len(chain) + 1
    (ours, our_rows), (theirs, their_rows) = (
        one.player.go(link).comparison() for one, link in zip(friends, links[::-1], strict=True)
    )
    mirrored = {"You win": "Your friend wins", "Your friend wins": "You win"}
    start = next((words for words in mirrored if ours.startswith(words)), "")
    assert theirs == mirrored.get(start, "") + ours.removeprefix(start)
    assert their_rows == [[name, second, first] for name, first, second in our_rows]
    for one, link in zip(friends, links[::-1], strict=True):
        one.addresses.append(link)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["box", "square"])
def test_no_sequence_loses_anything_and_both_see_one_winner(
    practiser, visit, published, game, seed
):
    chance, other = random.Random(seed), visit(published)
    if game == "box":
        friends = [Friend(practiser, game, [PRACTICE]), Friend(other, game, [])]
        friends[0].play_box(chance)
        link = link_from(practiser, "Share")
    else:
        friends = [Friend(player.go("#square").learn(), game, []) for player in (practiser, other)]
        friends[0].addresses.append("#square")
        link = SQUARE_LINK
    for one in friends:
        one.addresses.append(link)

    steps = ["play"] * 7 + ["import"] * 3 + ["compare"]
    chance.shuffle(steps)
    steps.insert(chance.randrange(6, len(steps)), "reveal")
    for step in steps:
        one, two = chance.sample(friends, 2)
        before = [one.facts() | (two.facts() if step == "import" else set()), two.facts()]
        one.player.go(chance.choice(one.addresses))
        if step == "play":
            getattr(one, f"play_{game}")(chance)
        elif step == "reveal":
            one.reveal()
        elif step == "import":
            one.take_from(two)
        elif one.offers("Challenge") and two.player.go(link).button("Challenge").is_visible():
            compare(friends)
        assert before[0] <= one.facts() and before[1] <= two.facts(), step
        assert len(records(one.player, game)) <= 1
    for one in friends:
        one.player.go(link)
        one.reveal()
    compare(friends)
