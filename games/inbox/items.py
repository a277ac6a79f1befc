"""Words notices for their reader, and gives each its next step, as things stand now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.html import format_html

from games.common.api import Json
from games.models import Game, Notice, Player, Reaction, Tournament
from games.rankings.challenge_results import Outcome, Side
from games.records import results

Kind = Notice.Kind

_ANSWERS = {
    "won": (
        "{player} answered your {game} challenge with {theirs} of {cards} cards. "
        "You won, with {mine}."
    ),
    "lost": "{player} beat your {game} challenge, with {theirs} of {cards} cards to your {mine}.",
    "tied": "{player} tied your {game} challenge, with {mine} of {cards} cards.",
}
_ANSWERS_WITH_EQUAL_SCORES = _ANSWERS | {
    "won": "{player} matched your {mine} of {cards} cards at {game}, but you won the tie-break.",
    "lost": "{player} matched your {mine} of {cards} cards at {game}, and won the tie-break.",
}


class Step(NamedTuple):
    label: str
    url: str


@dataclass
class Item:
    notice: Notice
    sentence: str
    values: Mapping[str, object] = field(default_factory=dict)
    steps: Sequence[Step] = ()  # The main one first.
    is_waiting: bool = False  # Whether someone waits for the reader to take that step.
    offers_follow: bool = False
    offers_reaction: bool = False
    reaction: str = ""  # The phrase that the reader has sent.

    @property
    def text(self) -> str:
        return self.sentence.format(**self.values, **self._names())

    @property
    def html(self) -> str:
        names = {key: format_html("<bdi>{}</bdi>", name) for key, name in self._names().items()}
        return format_html(self.sentence, **self.values, **names)

    def as_json(self) -> Json:
        notice = self.notice
        return {
            "id": notice.pk,
            "kind": notice.kind,
            "text": self.text,
            "url": self.steps[0].url,
            "action": self.steps[0].label,
            "read": notice.is_read,
            "from": notice.sender and notice.sender.code,
            "at": notice.created_at.timestamp(),
        }

    def _names(self) -> dict[str, str]:
        """Text that a player has typed."""
        notice = self.notice
        return {
            "player": notice.sender.shown_name if notice.sender else "",
            "name": str(notice.tournament or notice.club or ""),
        }


class _Reader(NamedTuple):
    """What the reader has done about their notices."""

    scores: dict[tuple[int | None, int | None], int]  # By challenger and deal.
    reactions: dict[tuple[int | None, int | None], str]  # By receiver and deal.
    friends: set[int]
    clubs: set[int]


def notices_of(player: Player) -> QuerySet[Notice]:
    """Newest first. Someone who has left a private club no longer reads of its tournaments."""
    visible = Tournament.objects.visible_to(player.pk).filter(
        pk__in=player.notices.values("tournament")
    )
    found = player.notices.filter(Q(tournament=None) | Q(tournament__in=visible))
    related = ("sender", "deal", "game", "race", "tournament", "club")
    return found.select_related(*related).order_by("-pk")


def describe(player: Player, notices: Sequence[Notice]) -> list[Item]:
    if not notices:
        return []
    reader = _read(player, {each.deal_id for each in notices if each.deal_id})
    return [_WORDING[each.kind](each, reader) for each in notices]


def _read(player: Player, deals: set[int]) -> _Reader:
    answers = Game.objects.filter(player=player, deal__in=deals, challenger__isnull=False)
    worst_first = reversed(results.of_games(answers))
    reactions = player.reactions.filter(deal__in=deals)
    return _Reader(
        scores={(each.challenger_id, each.deal_id): each.score for each in worst_first},
        reactions={(each.receiver_id, each.deal_id): each.phrase for each in reactions},
        friends=set(player.follows.values_list("friend", flat=True)),
        clubs=set(player.memberships.values_list("club", flat=True)),
    )


def _challenge(notice: Notice, reader: _Reader) -> Item:
    assert notice.deal
    assert notice.game
    rules, link = notice.deal.rules, f"{notice.deal.get_absolute_url()}?beat={notice.game.code}"
    mine = reader.scores.get((notice.sender_id, notice.deal_id))
    theirs = notice.values["result"][0]
    values = {"game": rules.name, "cards": rules.goal, "theirs": theirs, "mine": mine}
    if mine is None:
        sentence = "{player} challenges you to beat {theirs} of {cards} cards at {game}."
        return Item(notice, sentence, values, [Step("Play the deal", link)], is_waiting=True)
    sentence = (
        "{player} challenged you to beat {theirs} of {cards} cards at {game}. You scored {mine}."
    )
    steps = [_send_one_back(notice), Step("See the scores", link)]
    return _with_reactions(Item(notice, sentence, values, steps), reader)


def _answer(notice: Notice, reader: _Reader) -> Item:
    assert notice.deal
    mine, theirs = (Side._make([*notice.values[key], None]) for key in ("to_beat", "result"))
    sentences = _ANSWERS_WITH_EQUAL_SCORES if mine.score == theirs.score else _ANSWERS
    rules = notice.deal.rules
    values = {
        "game": rules.name,
        "cards": rules.goal,
        "mine": mine.score,
        "theirs": theirs.score,
    }
    steps = [_send_one_back(notice), Step("See the scores", notice.deal.get_absolute_url())]
    item = Item(notice, sentences[Outcome("", mine, theirs).verdict], values, steps)
    return _with_reactions(item, reader)


def _reaction(notice: Notice, reader: _Reader) -> Item:
    assert notice.deal
    phrase = Reaction.Phrase(notice.values["phrase"]).label
    sentence = "{player} says “{phrase}” about your game of {game}."
    steps = [_send_one_back(notice, "Challenge")]
    return Item(notice, sentence, {"phrase": phrase, "game": notice.deal.rules.name}, steps)


def _follower(notice: Notice, reader: _Reader) -> Item:
    assert notice.sender
    step = Step("Challenge", f"/friends/{notice.sender.code}")
    offers_follow = notice.sender_id not in reader.friends
    return Item(notice, "{player} now follows you.", steps=[step], offers_follow=offers_follow)


def _race_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.race
    values, url = {"game": notice.race.rules.name}, notice.race.get_absolute_url()
    if notice.race.starts_at:
        sentence = "{player} invited you to a race at {game}, which has since started."
        return Item(notice, sentence, values, [Step("See the race", url)])
    sentence = "{player} invites you to a race at {game}."
    return Item(notice, sentence, values, [Step("Join the race", url)], is_waiting=True)


def _tournament_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    url = notice.tournament.get_absolute_url()
    if notice.tournament.has_closed:
        sentence = "{player} invited you to the tournament {name}, which has since closed."
        return Item(notice, sentence, steps=[Step("See the standings", url)])
    sentence = "{player} invites you to the tournament {name}."
    return Item(notice, sentence, steps=[Step("See the tournament", url)], is_waiting=True)


def _club_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.club
    assert notice.sender
    if notice.club_id in reader.clubs:
        sentence = "{player} invited you to the club {name}, and you are a member."
        return Item(notice, sentence, steps=[Step("See the club", notice.club.get_absolute_url())])
    if notice.subject != notice.club.join_code:
        sentence = "{player} invited you to a club, but that invitation no longer works."
        step = Step("See their profile", notice.sender.get_absolute_url())
        return Item(notice, sentence, steps=[step])
    steps = [Step("Join the club", notice.club.join_url)]
    return Item(notice, "{player} invites you to the club {name}.", steps=steps, is_waiting=True)


def _tournament_opened(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    url = notice.tournament.get_absolute_url()
    if notice.tournament.has_closed:
        sentence = "The tournament {name} opened, and has since closed."
        return Item(notice, sentence, steps=[Step("See the standings", url)])
    return Item(notice, "The tournament {name} is open.", {}, [Step("Play", url)], is_waiting=True)


def _tournament_result(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    sentence = "You finished {name} in place {rank} of {players}, with a total of {total}."
    if notice.values["rank"] == 1 and notice.values["total"]:
        sentence = "You won {name}, with a total of {total}."
    steps = [Step("See the standings", notice.tournament.get_absolute_url())]
    return Item(notice, sentence, notice.values, steps)


def _with_reactions(item: Item, reader: _Reader) -> Item:
    item.offers_reaction = True
    item.reaction = reader.reactions.get((item.notice.sender_id, item.notice.deal_id), "")
    return item


def _send_one_back(notice: Notice, label: str = "Send one back") -> Step:
    assert notice.sender
    assert notice.deal
    return Step(label, f"/friends/{notice.sender.code}?variant={notice.deal.variant}")


_WORDING = {
    Kind.CHALLENGE.value: _challenge,
    Kind.ANSWER.value: _answer,
    Kind.REACTION.value: _reaction,
    Kind.FOLLOWER.value: _follower,
    Kind.RACE_INVITATION.value: _race_invitation,
    Kind.TOURNAMENT_INVITATION.value: _tournament_invitation,
    Kind.CLUB_INVITATION.value: _club_invitation,
    Kind.TOURNAMENT_OPENED.value: _tournament_opened,
    Kind.TOURNAMENT_RESULT.value: _tournament_result,
}
