import subprocess
import sys
from pathlib import Path

import fontpkg
import pytest

from bot.art import can_draw, in_forms_of, lettered
from bot.art.kit import fonts
from bot.art.kit.fonts import advance, glyph, has_glyph
from bot.art.kit.text import letters_of, line

NO_FONT_HAS_THIS = "\U0010ffff"


def run(program):
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-"],
        input=program.encode(),
        check=True,
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
    ).stdout


def test_nothing_that_can_be_drawn_is_blank_or_a_fonts_empty_box():
    codes = (*range(0x21, 0x3400), *range(0x3400, 0x30000, 37))
    letters = [letter for letter in map(chr, codes) if fonts._font_of(letter) and letters_of(letter) == [letter]]
    assert len(letters) > 3000
    for letter in letters:
        assert all(info.codepoint for info in fonts._font_of(letter)._shaped(letter).glyph_infos), letter
        assert glyph(letter).stencil.getbbox(), letter


@pytest.mark.parametrize("letter", [NO_FONT_HAS_THIS, "ა", "🎉"])
def test_a_letter_that_no_font_has_leaves_no_mark(letter):
    assert not has_glyph(letter)
    assert line([letter], 23, 100).getbbox() is None


def test_a_script_that_needs_shaping_is_refused_even_though_a_font_has_it():
    assert fonts._Font(str(fontpkg.path("Noto Sans"))).has("क")
    assert not can_draw("क")


@pytest.mark.parametrize("pair", ["AV", "To", "Га"])
def test_pairs_are_kerned(pair):
    assert advance(*pair) < advance(pair[0]) - 2


def test_letters_that_a_font_would_join_keep_their_own_room():
    assert advance("f", "i") == pytest.approx(advance("f"), abs=2)


def test_a_loose_accent_sits_over_its_capital():
    plain, accented = glyph("Ẹ"), glyph("Ẹ\N{COMBINING GRAVE ACCENT}")
    over_the_capital = (0, 0, plain.stencil.width, fonts.MARGIN - 2)
    assert accented.stencil.crop(over_the_capital).getbbox()
    assert plain.stencil.crop(over_the_capital).getbbox() is None
    assert accented.stencil.width == pytest.approx(plain.stencil.width, abs=5)


@pytest.mark.parametrize("height", [17, 20, 23, 46])
def test_capitals_have_the_height_asked_for_and_are_centred(height):
    stencil = line("HE", height, 400)
    left, top, right, bottom = stencil.point(lambda shade: shade > 127).getbbox()
    assert (left, right, bottom - top, top) == (0, stencil.width, height, stencil.height - bottom)


def test_a_letter_that_overhangs_its_neighbours_is_whole_at_either_end():
    assert glyph("j").left < 0
    assert line("j", fonts.CAPITAL_HEIGHT, 400).tobytes() == glyph("j").stencil.tobytes()


def test_pictures_are_the_same_without_libraqm():
    program = """
import sys
from bot import art, engine
sys.stdout.buffer.write(art.draw_table(engine.public_view(engine.deal("art")), names=("AVA Tofi", "Ẹ̀bùn さくら")))
"""
    assert run(program) == run("from PIL import ImageFont; ImageFont.core.HAVE_RAQM = False" + program)


def test_the_cjk_font_is_opened_only_for_a_text_that_needs_it():
    run("""
from pathlib import Path
import noto_cjk_sans_jp_bold as package
from bot import art, engine
real, package.FONT_PATH = package.FONT_PATH, Path("missing.otf")
art.draw_table(engine.public_view(engine.deal("art")), names=("Аня 🌸★", "علي"))
assert art.can_draw("2 → ♛ × ★")
package.FONT_PATH = real
assert art.can_draw("さくら")
""")


def test_chinese_is_drawn_in_its_own_forms():
    def drawn(language):
        return line(letters_of(in_forms_of(language, "骨")), 40, 100).tobytes()

    assert len({drawn(language) for language in ("ja", "zh-CN", "zh-TW")}) == 3 and drawn("ja") == drawn("en")
    assert lettered(name := in_forms_of("zh-TW", "小骨 Tom")) == name


@pytest.mark.parametrize("letters", ["İıIi", "ğgşsçc", "ệếềểễêe", "ựứưuđd", "ґгєїi", "łlżźz"])
def test_turkish_vietnamese_ukrainian_and_polish_marks_are_drawn(letters):
    assert can_draw(letters) and len({line([each], 40, 100).tobytes() for each in letters}) == len(letters)
