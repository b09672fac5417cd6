"""Which words are masked: glin-profanity's lists for our five languages, with our corrections."""

import json
from importlib.metadata import distribution
from pathlib import Path

_LISTS = ("english", "german", "spanish", "french", "dutch")


def _entries(text: str) -> frozenset[str]:
    return frozenset(entry.strip() for line in text.splitlines() for entry in line.split(","))


# Listed as rude, but a name or an everyday word in one of the five languages. Accents count here,
# so "cono" stays and "coño" doesn't. A phrase protects the rude word inside it.
ORDINARY = _entries("""\
anita, concha, cummings, del, griet, guro, johny, kike, lolita, mose, peter, péter, rosette, shota
big black, bite, bs, cornhole, domination, escort, girl on, hard core, hardcore, jelly donut, mf
s&m, scat, skeet, snatch, snowballing, tied up, tongue in a, twinkie, xx, xxx
blue tit, cum laude, great tit, maine coon, moby dick
bitte, bonze, fratze, lümmel, mufti, schiesser, vögeln, mathe ass, pik ass, würfel ass
asesinato, asno, con, cono, heroína, infierno, maciza, maldito, martillo, negro, trio
baiser, bosser, bourrée, cailler, drague, folle, gerbe, gerber, meuf, pédale, ramoner, râpé
tanche, teuf, veuve, cul de sac, p tit, p tits, tant pis
aftrekken, asbak, aso, balen, bekken, beurt, boemelen, brugpieper, buffelen, de ballen, dombo
de hond uitlaten, flikken, gat, gras maaien, hoe, hol, kanen, knor, matje, mof, muts, naaien, nicht
paal, palen, pik, poot, pot, potverdorie, schatje, spuiten, standje, stootje, toeter, watje, wippen
zaadje""")

# Among the first that anyone would try, and yet not listed.
_UNLISTED = _entries("""\
arse, asses, bitchy, boobies, dickhead, fag, fucked, fuckoff, fuckyou, hitler, kkk, piss, shithole
wanker, whore
ficker, fickt, missgeburt, scheiss, spast
chinga, chingada, joder, pendeja, pendejo, polla, puto, tetas
fdp, niquer, ntm
kanker, kankerlijer, kutwijf, tering""")


def rude_words() -> set[str]:
    # Only the package's data is read. Importing it would cost each process 0.1 s and 6 MB.
    folder = str(distribution("glin-profanity").locate_file("glin_profanity/data/dictionaries"))
    lists = (json.loads(Path(folder, f"{name}.json").read_bytes()) for name in _LISTS)
    listed = {word for each in lists for word in each["words"]}
    return {word for word in listed | _UNLISTED if word.lower() not in ORDINARY}
