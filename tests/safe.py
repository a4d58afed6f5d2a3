"""The game of docs/adding-a-game.md: importing this module runs that page's code."""

from tests.manual import blocks

SOURCE = "\n\n".join(blocks("docs/adding-a-game.md", "python"))
exec(compile(SOURCE, "docs/adding-a-game.md", "exec"))
