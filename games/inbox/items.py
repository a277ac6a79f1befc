"""Words notices for their reader, and gives each its next step, as things stand now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.common.api import Json
from games.inbox.ages import age_of
from games.models import Game, Notice, Player, Reaction, Tournament
from games.rankings.challenge_results import Outcome, Side
from games.records import results

Kind = Notice.Kind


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
        return self.sentence % {**self.values, **self._names()}

    @property
    def html(self) -> str:
        names = {key: format_html("<bdi>{}</bdi>", name) for key, name in self._names().items()}
        values = {key: escape(value) for key, value in self.values.items()}
        return mark_safe(escape(self.sentence) % (values | names))

    @property
    def age(self) -> str:
        return age_of(self.notice.created_at)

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
            "name": notice.tournament.title if notice.tournament else str(notice.club or ""),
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
    values = {"game": rules.title, "their_cards": _cards(theirs, rules.goal), "mine": mine}
    if mine is None:
        sentence = _("%(player)s challenges you to beat %(their_cards)s at %(game)s.")
        return Item(notice, sentence, values, [Step(_("Play the deal"), link)], is_waiting=True)
    sentence = _(
        "%(player)s challenged you to beat %(their_cards)s at %(game)s. You scored %(mine)s."
    )
    steps = [_send_one_back(notice), Step(_("See the scores"), link)]
    return _with_reactions(Item(notice, sentence, values, steps), reader)


def _answer(notice: Notice, reader: _Reader) -> Item:
    assert notice.deal
    mine, theirs = (Side._make([*notice.values[key], None]) for key in ("to_beat", "result"))
    rules = notice.deal.rules
    values = {
        "game": rules.title,
        "my_cards": _cards(mine.score, rules.goal),
        "mine": mine.score,
        "their_cards": _cards(theirs.score, rules.goal),
    }
    steps = [_send_one_back(notice), Step(_("See the scores"), notice.deal.get_absolute_url())]
    return _with_reactions(Item(notice, _answer_sentence(mine, theirs), values, steps), reader)


def _answer_sentence(mine: Side, theirs: Side) -> str:
    verdict = Outcome("", mine, theirs).verdict
    if verdict == "tied":
        return _("%(player)s tied your %(game)s challenge, with %(my_cards)s.")
    if mine.score == theirs.score and verdict == "won":
        return _("%(player)s matched your %(my_cards)s at %(game)s, but you won the tie-break.")
    if mine.score == theirs.score:
        return _("%(player)s matched your %(my_cards)s at %(game)s, and won the tie-break.")
    if verdict == "won":
        return _(
            "%(player)s answered your %(game)s challenge with %(their_cards)s. "
            "You won, with %(mine)s."
        )
    return _("%(player)s beat your %(game)s challenge, with %(their_cards)s to your %(mine)s.")


def _cards(score: int, goal: int) -> str:
    # Translators: In the inbox, this is also what "their_cards" and "my_cards" hold.
    text = ngettext("%(score)s of %(count)s card", "%(score)s of %(count)s cards", goal)
    return text % {"score": score, "count": goal}


def _reaction(notice: Notice, reader: _Reader) -> Item:
    assert notice.deal
    phrase = Reaction.Phrase(notice.values["phrase"]).label
    sentence = _("%(player)s says “%(phrase)s” about your game of %(game)s.")
    steps = [_send_one_back(notice, pgettext("verb", "Challenge"))]
    return Item(notice, sentence, {"phrase": phrase, "game": notice.deal.rules.title}, steps)


def _follower(notice: Notice, reader: _Reader) -> Item:
    assert notice.sender
    step = Step(pgettext("verb", "Challenge"), f"/friends/{notice.sender.code}")
    offers_follow = notice.sender_id not in reader.friends
    return Item(notice, _("%(player)s now follows you."), steps=[step], offers_follow=offers_follow)


def _race_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.race
    values, url = {"game": notice.race.rules.title}, notice.race.get_absolute_url()
    if notice.race.starts_at:
        sentence = _("%(player)s invited you to a race at %(game)s, which has since started.")
        return Item(notice, sentence, values, [Step(_("See the race"), url)])
    sentence = _("%(player)s invites you to a race at %(game)s.")
    return Item(notice, sentence, values, [Step(_("Join the race"), url)], is_waiting=True)


def _tournament_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    url = notice.tournament.get_absolute_url()
    if notice.tournament.has_closed:
        sentence = _("%(player)s invited you to the tournament %(name)s, which has since closed.")
        return Item(notice, sentence, steps=[Step(_("See the standings"), url)])
    sentence = _("%(player)s invites you to the tournament %(name)s.")
    return Item(notice, sentence, steps=[Step(_("See the tournament"), url)], is_waiting=True)


def _club_invitation(notice: Notice, reader: _Reader) -> Item:
    assert notice.club
    assert notice.sender
    if notice.club_id in reader.clubs:
        sentence = _("%(player)s invited you to the club %(name)s, and you are a member.")
        return Item(
            notice, sentence, steps=[Step(_("See the club"), notice.club.get_absolute_url())]
        )
    if notice.subject != notice.club.join_code:
        sentence = _("%(player)s invited you to a club, but that invitation no longer works.")
        step = Step(_("See their profile"), notice.sender.get_absolute_url())
        return Item(notice, sentence, steps=[step])
    steps = [Step(_("Join the club"), notice.club.join_url)]
    return Item(
        notice, _("%(player)s invites you to the club %(name)s."), steps=steps, is_waiting=True
    )


def _tournament_opened(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    url = notice.tournament.get_absolute_url()
    if notice.tournament.has_closed:
        sentence = _("The tournament %(name)s opened, and has since closed.")
        return Item(notice, sentence, steps=[Step(_("See the standings"), url)])
    return Item(
        notice,
        _("The tournament %(name)s is open."),
        {},
        [Step(pgettext("verb", "Play"), url)],
        is_waiting=True,
    )


def _tournament_result(notice: Notice, reader: _Reader) -> Item:
    assert notice.tournament
    sentence = _(
        "You finished %(name)s in place %(rank)s of %(players)s, with a total of %(total)s."
    )
    if notice.values["rank"] == 1 and notice.values["total"]:
        sentence = _("You won %(name)s, with a total of %(total)s.")
    steps = [Step(_("See the standings"), notice.tournament.get_absolute_url())]
    return Item(notice, sentence, notice.values, steps)


def _with_reactions(item: Item, reader: _Reader) -> Item:
    item.offers_reaction = True
    item.reaction = reader.reactions.get((item.notice.sender_id, item.notice.deal_id), "")
    return item


def _send_one_back(notice: Notice, label: str = "") -> Step:
    assert notice.sender
    assert notice.deal
    return Step(
        label or _("Send one back"), f"/friends/{notice.sender.code}?variant={notice.deal.variant}"
    )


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
