"""Names that strain a layout."""

LONG_NAMES = [
    "Wolfeschlegelsteinhausenberger",
    "Maria de los Ángeles Fernández",
    "Great-Grandmother Wilhelmina 👵",
    "Bartholomew <b>Higgins</b> III",
    "Venkatanarasimharajuvaripeta V",
    "Anna-Magdalena Köstritz-Nguyen",
]
WORLD_NAMES = [
    "Wolfeschlegelsteinhausenberger",
    "Maximiliana von Hohenzollern",
    "Αλέξανδρος Παπαδημητρίου 🕵️",
    "عبد الرحمن بن عبد العزيز",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "山田太郎左衛門尉景光の長い名前",
]
