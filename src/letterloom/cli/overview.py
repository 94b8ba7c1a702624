"""The help of a group of commands, which lists them by what the reader came to do."""

from letterloom.cli.options import Command

_HEADINGS = {
    "letterloom": {
        "To play, solve and make puzzles": "box square serve",
        "To send or print them": "share booklet app",
        "To edit a daily site": "publish proof column messages",
        "To study a word list": "words survey",
    },
    "letterloom box": {
        "To play and solve": "solve hint check review play",
        "To make puzzles": "make generate rate draw",
        "To study a box": "list count words tradeoff",
    },
    "letterloom square": {
        "To play and solve": "play solve",
        "To make puzzles": "generate check export",
        "To study a word list": "find count",
    },
}


def command_list(name: str, group: Command) -> str:
    """The commands of the group that is called `name`. Those with no heading come last."""
    sections = {heading: names.split() for heading, names in _HEADINGS.get(name, {}).items()}
    placed = {command for commands in sections.values() for command in commands}
    if others := [command for command in group.commands if command not in placed]:
        sections["Other" if sections else ""] = others
    width = max(map(len, group.commands)) + 2
    lines = ["commands:"]
    for heading, commands in sections.items():
        if heading:
            lines.append(f"  {heading}")
        lines += [f"    {one:{width}}{group.commands[one].summary}" for one in commands]
    return "\n".join(lines)
