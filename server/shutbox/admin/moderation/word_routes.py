"""The routes by which admins mask a word, or allow one."""

from functools import partial

from shutbox.admin.admins import Admin
from shutbox.admin.moderation.words import Words, with_word
from shutbox.admin.moderation.words_room import WordsRoom
from shutbox.names.masking import can_be_masked
from shutbox.names.text import clean_word
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminWords, DeedKind, WordChoice
from shutbox_protocol.errors import Refusal

_DEEDS: dict[str | None, DeedKind] = {
    "masked": "masked_word",
    "allowed": "allowed_word",
    None: "forgot_word",
}

routes = Routes("admin")


@routes.add("GET /api/admin/words", "The words that admins have masked and allowed.")
async def read(admin: Admin, room: WordsRoom) -> AdminWords:
    return _shown(await room.read())


@routes.add("POST /api/admin/words", "Mask a word or a phrase, allow it, or take it off the lists.")
async def choose(admin: Admin, room: WordsRoom, body: WordChoice) -> AdminWords:
    word = clean_word(body.word)
    if body.among == "masked" and not can_be_masked(word):
        message = "Give one word or phrase, with a letter in it, or one emoji."
        raise Refusal("bad_message", message, "not_a_word")
    if await room.change(partial(with_word, word=word, among=body.among)):
        await admin.did(_DEEDS[body.among], word)
    return _shown(await room.follow())


def _shown(words: Words) -> AdminWords:
    return AdminWords(words.masked, words.allowed)
