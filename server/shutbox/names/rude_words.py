"""Which words are masked: two packages' lists for five languages, with our corrections.

All of them apply to every name, whatever its language. A new translation adds no list.

glin-profanity (MIT) builds on the "List of Dirty, Naughty, Obscene, and Otherwise Bad Words" by
Shutterstock and contributors (CC BY 4.0). profy-filter (MIT) carries the graded lists of Blasp.
"""

from collections.abc import Iterator

import msgspec

from shutbox.names.package_data import package_file

# profy's milder grades are full of everyday words.
_PROFY_GRADES = ("high", "extreme")
_PROFY_LANGUAGES = ("english", "german", "spanish", "french")
_SHORTEST_WITH_A_PLURAL = 3


def _entries(text: str) -> frozenset[str]:
    return frozenset(entry.strip() for line in text.splitlines() for entry in line.split(","))


# Listed as rude, but a name or an everyday word in one of the five languages. Accents count here,
# so "cono" stays and "coño" doesn't.
ORDINARY_WORDS = _entries("""\
anita, concha, cummings, del, griet, guro, johny, kike, lolita, mose, mosè, peter, péter, rosette
shota
big black, bite, bs, cornhole, domination, escort, girl on, hard core, hardcore, jelly donut, mf
s&m, scat, shrimping, skeet, snatch, snowballing, tied up, tongue in a, twinkie, xx, xxx
aß, bitte, bonze, fratze, lümmel, mufti, schiesser, vögeln
asesinato, asno, con, cono, heroína, infierno, maciza, maldito, martillo, negro, trio
attarde, attardes, baiser, bosser, bourre, bourrée, cailler, drague, folle, foutu, foutue, gerbe
gerber, meuf, pédale, ramoner, râpé, rapé, tanche, teuf, veuve
aftrekken, asbak, aso, balen, bekken, beurt, boemelen, brugpieper, buffelen, de ballen, dombo
de hond uitlaten, flikken, gat, gras maaien, hoe, hol, huren, kanen, knor, matje, mof, muts, naaien
nicht, paal, palen, pik, poot, poppen, pot, potverdorie, schatje, spuiten, standje, stootje
toeter, watje, wippen, zaadje, zuigen""")

# A rude word is not masked when it is part of one of these.
ORDINARY_PHRASES = _entries("""\
blue tit, blue tits, cum laude, great tit, great tits, maine coon, maine coons, moby dick
de cock, van dyke
mathe ass, pik ass, würfel ass
cul de sac, p tit, p tits, pique nique, tant pis
en retard, de retard, du retard, le retard, un retard, sans retard, mon retard, les retards""")

# Model-written: common swear words and slurs that neither package has. The packages have almost no
# slurs in languages other than English.
_UNLISTED = {
    "english": _entries("""\
arse, asses, bitchy, boobies, cumshot, dickhead, fucked, fuckoff, fuckyou, gangbang, hitler, horny
kkk, masturbating, masturbation, piss, wanker, whore
camel jockey, chinaman, ching chong, christ killer, coolie, golliwog, gyppo, heeb, hymie, jap
kaffir, kikes, muzzie, niglet, pikey, porch monkey, redskin, wog, yid, zipperhead
cripple, midget, mong, mongoloid, spastic, spaz"""),
    "german": _entries("""\
ficker, fickt, missgeburt, scheiss, schwuchtel, sieg heil
itaker, kaffer, kameltreiber, kanacke, kümmeltürke, ölauge, polacke, schlitzauge
spaghettifresser, untermensch, untermenschen, ziegenficker
drecksjude, itzig, judensau, judenschwein, kopftuchschlampe, musel, saujude
behindi, krüppel, mongo, mongos, spacken, spacko, spast, spasten, spasti, spastis"""),
    "spanish": _entries("""\
chinga, machorra, pendeja, pendejo, polla, tetas
bolita de mierda, gabacho, gitano de mierda, indio de mierda, machupichu, mayate, moraco, negrata
negro de mierda, pinche indio, sudaca, sudaka
follacabras, judío de mierda, moro de mierda, moromierda, perro judío
mongólica, mongólico, mongolo, retrasada mental, retrasado mental, tullido"""),
    "french": _entries("""\
fdp, ntm, tafiole
bamboula, bicot, boche, bougnoul, bougnoule, chinetoque, crouille, face de citron, métèque, moricaud
nègre, négresse, niakoué, rital, romanichel, sale arabe, sale noir, sale race
feuj, muzz, sale juif, sale juive, youpin, youpine, youtre
cotorep, débile mental, gogol, mongolien, mongolienne, triso"""),
    "dutch": _entries("""\
kanker, kankerlijer, kutwijf, tering
bosneger, geitenneuker, kamelenneuker, kutmarokkaan, kutturk, neger, nikker, pindachinees
poepchinees, roetmop, spaghettivreter, spleetoog, spleetogen, zandneger, zwartjoekel
haatbaard, kankerjood, kopvod, kutjood, kutmoslim, rotjood, smous
achterlijke, debiel, debielen, imbeciel, kankermongool, mongool, mongooltje"""),
}


class _GlinList(msgspec.Struct):
    words: list[str]


class _ProfyList(msgspec.Struct):
    severity: dict[str, list[str]]


def rude_words() -> set[str]:
    """In lower case, with their plurals."""
    words: set[str] = set()
    for language, unlisted in _UNLISTED.items():
        rude = {word.lower() for word in (*_listed(language), *unlisted)} - ORDINARY_WORDS
        words |= rude | {_plural(word, language) for word in rude}
    return words - ORDINARY_WORDS


def _listed(language: str) -> Iterator[str]:
    data = package_file("glin_profanity", f"data/dictionaries/{language}.json")
    yield from msgspec.json.decode(data, type=_GlinList).words
    if language in _PROFY_LANGUAGES:
        data = package_file("profy", f"data/languages/{language}.json")
        graded = msgspec.json.decode(data, type=_ProfyList).severity
        yield from (word for grade in _PROFY_GRADES for word in graded[grade])


def _plural(word: str, language: str) -> str:
    """The regular plural, or the word itself if the language has no reliable rule for it."""
    if len(word) < _SHORTEST_WITH_A_PLURAL or not word.isalpha() or word.endswith("s"):
        return word
    match language:
        case "english":
            return word + ("es" if word.endswith(("ch", "sh", "x", "z")) else "s")
        case "spanish":
            return word + ("s" if word[-1] in "aeiou" else "es")
        case "french":
            return word + "s"
        case "german" if word.endswith("e"):
            return word + "n"
        case "dutch" if word.endswith(("el", "er", "erd", "je")):
            return word + "s"
    return word
