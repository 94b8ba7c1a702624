"""The help lists every command by task, its examples work, and a shared flag has one wording."""

import argparse
import re
from pathlib import Path

import pytest

from letterloom.cli.main import all_commands

ROOT = all_commands()
GROUPS = {"": ROOT} | {name: one for name, one in ROOT.commands.items() if one.commands}


def listed(help):
    return re.findall(r"^    (\w+)  ", help.partition("\ncommands:")[2], re.MULTILINE)


@pytest.mark.parametrize("name", GROUPS)
def test_every_command_is_listed_once(cli, name):
    assert sorted(listed(cli(f"{name} --help").out)) == sorted(GROUPS[name].commands)


def test_playing_and_solving_come_first_and_the_editors_commands_stand_apart(cli):
    help = cli("--help").out
    assert listed(help)[:3] == ["box", "square", "serve"]
    assert re.search(r"daily site\n    publish .*\n    proof ", help)
    assert listed(cli("box --help").out)[:2] == ["solve", "hint"]
    assert listed(cli("square --help").out)[:2] == ["play", "solve"]


def test_the_first_examples_are_those_of_the_readme_which_its_test_runs(cli):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    examples = re.findall(r"^  (letterloom .*)", cli("--help").out, re.MULTILINE)
    assert examples
    assert set(examples) <= set(re.findall(r"^letterloom .*", readme, re.MULTILINE))


@pytest.mark.parametrize("flag", ["--seed", "--title", "--allow-blocked"])
def test_both_games_describe_a_flag_alike(flag):
    def described(game):
        parser = argparse.ArgumentParser()
        command = "solve" if flag == "--allow-blocked" else "generate"
        for add in ROOT.commands[game].commands[command].arguments:
            add(parser)
        return parser._option_string_actions[flag].help

    assert described("box") == described("square")
