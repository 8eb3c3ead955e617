"""Invented place names, put together from the parts that each country's names are made of."""

from battles.maps.generator.land import Dice

FLEMISH = (
    "Aal Beke Bors Dender Eik Hoog Kessel Linde Meer Molen Oost Ravel Steen Veld Wester Zand",
    "beek brugge dael donk gem hout hoven kerke rode voorde",
)
WALLOON = (
    "Aubre Belle Bray Cor Fonte Fres Gene Haute Lan Mar Mont Orme Quer Ros Thi Vau",
    "court champ lieu mont nelle noy ricq sart val ville",
)
ENGLISH = (
    "Alder Ash Birch Bram Cold Elm Fair Hart Haw Kings Mill Oak Red Stan Thorn Wey",
    "borough bury dale field ham haven ley stead ton wick",
)
SETTLERS = (
    "Abbot Barlow Carver Dunn Ellery Gault Hale Mercer Pruitt Sayre Tolliver Whitlock",
    "Corner Cross Farm Mill Rest Store Tavern",
)


def place_name(dice: Dice, seaboard: bool) -> str:
    parts = dice.pick((ENGLISH, ENGLISH, SETTLERS) if seaboard else (FLEMISH, WALLOON))
    first, last = (dice.pick(words.split()) for words in parts)
    if first.lower() == last:
        return place_name(dice, seaboard)
    return f"{first}’s {last}" if parts is SETTLERS else first + last
