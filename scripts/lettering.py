#!/usr/bin/env python3
"""Builds the themes' three small fonts in assets/fonts from the drawings below. It needs `pip install fonttools`."""

import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

# Each block has a row of characters, and under each its drawing, five dots wide and seven high.
DRAWINGS = """
A     B     C     D     E     F     G     H     I     J     K     L     M
.###. ####. .###. ####. ##### ##### .###. #...# .###. ..### #...# #.... #...#
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. ....# #..#. #.... ##.##
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.#
##### ####. #.... #...# ####. ####. #.### ##### ..#.. ....# ##... #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #.#.. #.... #...#
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .###. ####. ##### #.... .#### #...# .###. .###. #...# ##### #...#

N     O     P     Q     R     S     T     U     V     W     X     Y     Z
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

0     1     2     3     4     5     6     7     8     9     +     ×     %
.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. ..... ..... ##..#
#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# ..#.. #...# ##..#
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# ..#.. .#.#. ...#.
#...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .#### ##### ..#.. ..#..
#...# ..#.. .#... ....# ##### ....# #...# .#... #...# ....# ..#.. .#.#. .#...
#...# ..#.. #.... ....# ...#. #...# #...# .#... #...# ....# ..#.. #...# #..##
.###. .###. ##### ####. ...#. .###. .###. .#... .###. .###. ..... ..... #..##

.     ,     :     !     '     -     /     (     )     ?     —     −     ·
..... ..... ..... #.... #.... ..... ..#.. .#... #.... .###. ..... ..... .....
..... ..... ..... #.... #.... ..... ..#.. #.... .#... #...# ..... ..... .....
..... ..... #.... #.... ..... ..... .#... #.... .#... ....# ..... ..... .....
..... ..... ..... #.... ..... ###.. .#... #.... .#... ..##. ##### ####. #....
..... .#... ..... #.... ..... ..... .#... #.... .#... ..#.. ..... ..... .....
..... .#... #.... ..... ..... ..... #.... #.... .#... ..... ..... ..... .....
#.... #.... ..... #.... ..... ..... #.... .#... #.... ..#.. ..... ..... .....
"""
# The side of a dot. Capitals are then about as tall as those of the game's main font, which has 1000 units to the em.
DOT = 104
WIDTH = 96


def glyphs():
    for block in DRAWINGS.strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for index, character in enumerate(names):
            yield character, [row[index] for row in rows]
    yield " ", ["....."] * 7


def boxes(style, row, y):
    """The left and right edges of each mark in a row, and the gap above it, in dots."""
    if style == "dots":
        return [(x, x + 0.9, 0.1) for x, mark in enumerate(row) if mark == "#"]
    # Only the lower rows are striped, like the sun of the arcade theme, so that small figures can still be read.
    gap = 0.2 if style == "striped" and y < 3 else 0
    return [(run.start(), run.end() + (0.7 if style == "striped" else 0.45), gap) for run in re.finditer("#+", row)]


def build(style):
    slant = 0.2 if style == "striped" else 0
    outlines, metrics, characters = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}, {}
    for character, rows in glyphs():
        name, pen, lefts = f"uni{ord(character):04X}", TTGlyphPen(None), []
        # A comma hangs below the line, or it would be taken for a full stop.
        for y, row in enumerate(reversed(rows), start=-2 if character == "," else 0):
            for left, right, gap in boxes(style, row, y):
                corners = [(left, y), (left, y + 1 - gap), (right, y + 1 - gap), (right, y)]
                points = [(round((x + slant * (y - 3.5)) * WIDTH), round(y * DOT)) for x, y in corners]
                lefts.append(points[0][0])
                pen.moveTo(points[0])
                for point in points[1:]:
                    pen.lineTo(point)
                pen.closePath()
        # Digits and letters keep their width, so that a changing figure stands still.
        dots = 5 if character.isalnum() else max(1, *(len(row.rstrip(".")) for row in rows))
        outlines[name] = pen.glyph()
        metrics[name] = (round((dots + (1.1 if style == "dots" else 1.4)) * WIDTH), min(lefts, default=0))
        characters.update({ord(character): name, ord(character.lower()): name})
    font = FontBuilder(1000, isTTF=True)
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(outlines))
    font.setupCharacterMap(characters)
    font.setupGlyf(outlines)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=1160, descent=-288)
    font.setupNameTable({"familyName": f"Minowell {style.title()}", "styleName": "Bold"})
    font.setupOS2(usWeightClass=700, sTypoAscender=1160, sTypoDescender=-288, usWinAscent=1160, usWinDescent=288)
    font.setupPost(keepGlyphNames=False)
    font.save(Path(__file__).parent.parent / f"assets/fonts/minowell-{style}.ttf")


for style in ["pixel", "dots", "striped"]:
    build(style)
