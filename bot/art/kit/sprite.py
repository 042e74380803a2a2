"""Sprites: finished pieces of a picture, in the shared palette, that are cached and pasted."""

from typing import NamedTuple

from PIL import Image

from bot.art.kit.palette import INK, RGB, palette_bytes, shades_on_ink, to_palette

WIDTH, HEIGHT = 720, 400


class Sprite(NamedTuple):
    """An image and the mask of its shape.

    Palette entries cannot be blended, so a pixel is either pasted or not. Edges look smooth because they fade to a
    dark outline inside the mask.
    """

    image: Image.Image
    mask: Image.Image

    @classmethod
    def from_art(cls, art: Image.Image, *, for_card: bool = False) -> "Sprite":
        """Make a sprite from an RGBA drawing."""
        flat = Image.new("RGB", art.size, INK)
        flat.paste(art, mask=art)
        return cls(to_palette(flat, for_card=for_card), _covered(art.getchannel("A"), 96))

    @classmethod
    def from_stencil(cls, stencil: Image.Image, colour: RGB, *, inverse: bool = False) -> "Sprite":
        """Make a sprite from a greyscale shape: in `colour` for pasting on ink or, if `inverse`, the reverse."""
        shades = shades_on_ink(colour)
        image = stencil.point(shades[::-1] if inverse else shades)
        return cls(image.convert("P"), _covered(stencil, 43))

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height

    def paste(self, picture: Image.Image, left: int, top: int) -> None:
        picture.paste(self.image, (left, top), self.mask)

    def paste_centred(self, picture: Image.Image, x: float, y: float) -> None:
        self.paste(picture, round(x - self.width / 2), round(y - self.height / 2))

    def tilted(self, degrees: float) -> "Sprite":
        """A copy turned clockwise. This is too slow to use in the table, which is drawn for every flip."""
        art = self.image.copy()
        art.putpalette(palette_bytes())
        art = art.convert("RGBA")
        art.putalpha(self.mask)
        return Sprite.from_art(art.rotate(-degrees, Image.Resampling.BICUBIC, expand=True))

    def bearing(self, other: "Sprite") -> "Sprite":
        """A copy with `other` pasted on its middle."""
        image = self.image.copy()
        other.paste_centred(image, self.width / 2, self.height / 2)
        return self._replace(image=image)


def _covered(stencil: Image.Image, threshold: int) -> Image.Image:
    return stencil.point([0] * threshold + [255] * (256 - threshold), "1")


def overlaid(width: int, height: int, pieces: list[tuple[Sprite, int, int]]) -> Sprite:
    """Combine several sprites into one. Each piece is a sprite with its left and top."""
    whole = Sprite(Image.new("P", (width, height)), Image.new("1", (width, height)))
    for sprite, left, top in pieces:
        sprite.paste(whole.image, left, top)
        whole.mask.paste(255, (left, top), sprite.mask)
    return whole


def row_width(sprites: list[Sprite], gap: int) -> int:
    return sum(sprite.width + gap for sprite in sprites) - gap


def paste_row(picture: Image.Image, sprites: list[Sprite], x: float, y: float, gap: int) -> None:
    """Paste sprites side by side, centred on a point."""
    left = x - row_width(sprites, gap) / 2
    for sprite in sprites:
        sprite.paste_centred(picture, left + sprite.width / 2, y)
        left += sprite.width + gap
