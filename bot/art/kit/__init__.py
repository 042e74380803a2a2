"""What the pictures are made from: the palette, cards, emblems and text, and the PNG writer."""
