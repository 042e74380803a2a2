"""Lists are joined, and words fitted to names, as each language does it."""

import pytest

from bot.discord_ui.features.settings import settings_frame
from bot.discord_ui.localizer import Localizer
from bot.model.records.career import Usage
from bot.model.settings import GuildSettings

SPANISH = Localizer("es")


@pytest.mark.parametrize("name", ["Iris", "iris_7", "Íñigo", "Hilda", "Yvonne", "_Iris_", "🌸 Inés", "𝓘𝓻𝓲𝓼", "Iris א"])
def test_spanish_says_e_before_an_i_sound(name):
    for last in (name, f"**{SPANISH.name(name)}**"):
        assert SPANISH.all_of(["Ana", last]) == f"Ana e {last}"


@pytest.mark.parametrize("name", ["Hierro", "Yago", "Luis", "さくら", "🌸"])
def test_spanish_says_y_before_any_other(name):
    assert SPANISH.all_of(["Iris", f"**{name}**"]) == f"Iris y **{name}**"


@pytest.mark.parametrize(
    ("last", "link"),
    [("**Óscar**", "u"), ("Horacio", "u"), ("8 rondas", "u"), ("11", "u"), ("110", "o"), ("<@812>", "o"), ("Bo", "o")],
)
def test_spanish_says_u_before_an_o_sound(last, link):
    assert SPANISH.all_of(["Ana", last], "list-or") == f"Ana {link} {last}"


@pytest.mark.parametrize(
    ("language", "every", "either", "some"),
    [
        ("en", "A, B and C", "A, B, or C", "A, B and 3 more"),
        ("de", "A, B und C", "A, B oder C", "A, B und 3 weitere"),
        ("es", "A, B y C", "A, B o C", "A, B y 3 más"),
        ("fr", "A, B et C", "A, B ou C", "A, B et 3 autres"),
        ("pt-BR", "A, B e C", "A, B ou C", "A, B e mais 3"),
        ("ru", "A, B и C", "A, B или C", "A, B и ещё 3"),
        ("ja", "A、BとC", "A、B、またはC", "A、Bほか3人"),
    ],
)
def test_commas_and_links(language, every, either, some):
    say = Localizer(language)
    assert (say.all_of("ABC"), say.all_of("ABC", "list-or"), say.some_of("AB", 5)) == (every, either, some)
    assert (say.all_of("A"), say.some_of("ABC", 3)) == ("A", every)


@pytest.mark.parametrize(("people", "ending"), [(2, "<@0>, <@1>"), (23, "<@18>, <@19> y 3 más")])
def test_no_link_comes_before_a_mention_as_its_sound_is_unknown(people, ending):
    frame = settings_frame(
        SPANISH, GuildSettings(), range(people), [Usage(0, 0)] * 2, saved=False, can_give_role=True, can_post=True
    )
    assert frame.fields[-1].value.endswith(ending)


@pytest.mark.parametrize(("name", "title"), [("Émile", "Bilan d’Émile"), ("Zoé", "Bilan de Zoé")])
def test_french_elides_de_before_a_vowel(name, title):
    assert Localizer("fr")("stats-title", name=name) == title
