"""Names for people who should not choose their own: a colour and an animal, with its picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle
from random import Random
from typing import get_args

from shutbox_protocol.parties.party import Colour, Language, Picture

# Only emoji that tablets from 2016 can draw, and no animal that is an insult in these languages.
# After each noun but the English is its gender. The Dutch for "de" is m, and for "het" n.
_ANIMALS = {
    emoji: dict(zip(get_args(Language), nouns, strict=True))
    for emoji, *nouns in (
        line.split(", ")
        for line in """\
🦊, Fox, Fuchs m, Zorro m, Renard m, Vos m
🐻, Bear, Bär m, Oso m, Ours m, Beer m
🐼, Panda, Panda m, Panda m, Panda m, Panda m
🦁, Lion, Löwe m, León m, Lion m, Leeuw m
🐯, Tiger, Tiger m, Tigre m, Tigre m, Tijger m
🐱, Cat, Katze f, Gato m, Chat m, Kat m
🐶, Puppy, Welpe m, Cachorro m, Chiot m, Puppy m
🐰, Rabbit, Hase m, Conejo m, Lapin m, Konijn n
🐭, Mouse, Maus f, Ratón m, Souris f, Muis m
🐹, Hamster, Hamster m, Hámster m, Hamster m, Hamster m
🐨, Koala, Koala m, Koala m, Koala m, Koala m
🐸, Frog, Frosch m, Rana f, Grenouille f, Kikker m
🐧, Penguin, Pinguin m, Pingüino m, Pingouin m, Pinguïn m
🦉, Owl, Eule f, Búho m, Hibou m, Uil m
🦆, Duck, Ente f, Pato m, Canard m, Eend m
🐥, Chick, Küken n, Pollito m, Poussin m, Kuiken n
🐴, Horse, Pferd n, Caballo m, Cheval m, Paard n
🦄, Unicorn, Einhorn n, Unicornio m, Licorne f, Eenhoorn m
🐝, Bee, Biene f, Abeja f, Abeille f, Bij m
🦋, Butterfly, Falter m, Mariposa f, Papillon m, Vlinder m
🐢, Turtle, Schildkröte f, Tortuga f, Tortue f, Schildpad m
🐙, Octopus, Krake m, Pulpo m, Pieuvre f, Octopus m
🦀, Crab, Krabbe f, Cangrejo m, Crabe m, Krab m
🐟, Fish, Fisch m, Pez m, Poisson m, Vis m
🐬, Dolphin, Delfin m, Delfín m, Dauphin m, Dolfijn m
🦈, Shark, Hai m, Tiburón m, Requin m, Haai m
🐊, Crocodile, Krokodil n, Cocodrilo m, Crocodile m, Krokodil m
🐘, Elephant, Elefant m, Elefante m, Éléphant m, Olifant m
🐺, Wolf, Wolf m, Lobo m, Loup m, Wolf m
🦌, Deer, Hirsch m, Ciervo m, Cerf m, Hert n
🦅, Eagle, Adler m, Águila f, Aigle m, Arend m
🐉, Dragon, Drache m, Dragón m, Dragon m, Draak m
🐑, Lamb, Lamm n, Cordero m, Agneau m, Lam n
🐆, Leopard, Leopard m, Leopardo m, Léopard m, Luipaard n
🐞, Ladybird, Käfer m, Catarina f, Coccinelle f, Kever m
🐜, Ant, Ameise f, Hormiga f, Fourmi f, Mier m
""".splitlines()
    )
}
# For each language and gender, the colours in the order of `Colour`.
_COLOURS = {
    "en": "Red Blue Green Yellow Purple Pink",
    "de m": "Roter Blauer Grüner Gelber Lila Rosa",
    "de f": "Rote Blaue Grüne Gelbe Lila Rosa",
    "de n": "Rotes Blaues Grünes Gelbes Lila Rosa",
    "es m": "rojo azul verde amarillo morado rosa",
    "es f": "roja azul verde amarilla morada rosa",
    "fr m": "rouge bleu vert jaune violet rose",
    "fr f": "rouge bleue verte jaune violette rose",
    "nl m": "Rode Blauwe Groene Gele Paarse Roze",
    "nl n": "Rood Blauw Groen Geel Paars Roze",
}
PICTURES = [Picture(emoji, colour) for emoji in _ANIMALS for colour in get_args(Colour)]


def free_picture(taken: Iterable[Picture], luck: Random) -> Picture:
    """One that nobody has while there are any, with an animal that the fewest have."""
    return next(free_pictures(taken, luck))


def free_pictures(taken: Iterable[Picture], luck: Random) -> Iterator[Picture]:
    """The same for any number of newcomers, at the cost of one."""
    pictures = Counter(taken)
    animals = Counter(picture.emoji for picture in pictures.elements())
    ranks = {}
    for picture in sorted(luck.sample(PICTURES, len(PICTURES)), key=pictures.__getitem__):
        ranks[picture] = pictures[picture], animals[picture.emoji]
        animals[picture.emoji] += 1
    return cycle(sorted(ranks, key=ranks.__getitem__))


def name_of(picture: Picture, language: Language) -> str:
    noun, _, gender = _ANIMALS[picture.emoji][language].partition(" ")
    colours = _COLOURS[f"{language} {gender}".strip()].split()
    colour = colours[get_args(Colour).index(picture.colour)]
    return f"{noun} {colour}" if language in ("es", "fr") else f"{colour} {noun}"
