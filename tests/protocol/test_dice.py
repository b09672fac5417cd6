import hmac
from collections import Counter

from shutbox_protocol import dice
from tests.rig.rulebook import dice_for

SEED = bytes(range(32))


def test_the_commitment_is_the_seeds_sha256():
    assert dice.commitment(bytes(32)).startswith("66687aadf862bd776c8fc18b8e9f8e20")


def test_rolls_follow_the_published_recipe_also_where_a_byte_is_skipped():
    steps = range(1, 500)
    assert any(hmac.digest(SEED, f"a,b:{step}:0".encode(), "sha256")[0] >= 252 for step in steps)
    for step in steps:
        assert list(dice.roll(SEED, "a,b", step, 2)) == dice_for(SEED, "a,b", step, 2)


def test_each_face_comes_up_about_as_often():
    faces = Counter(dice.roll(SEED, "", step, 1)[0] for step in range(60_000))
    chi_squared = sum((seen - 10_000) ** 2 / 10_000 for seen in faces.values())
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and chi_squared < 20.5  # p = 0.001
