import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.rule("K12.3")

SALT_ROAD = Path(__file__).with_name("salt-road.txt")


def kingdoms(*arguments, python=()):
    command = [sys.executable, *python, "-m", "kingdoms", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_prints_the_setting_as_one_json_document():
    done = kingdoms("settings", "check", SALT_ROAD, "--json")

    read = json.loads(done.stdout)
    assert (done.returncode, done.stderr, read["genre"], read["warnings"]) == (0, "", None, [])
    assert read["crossroads"][2] == {"question": "Sell the mules to Dr. Roux?", "description": ""}
    assert read["questions"][1] == {
        "text": "Our captain is ___",
        "answers": ["elected", "born to it"],
    }


def test_a_warning_names_its_line_and_is_no_failure(tmp_path):
    file = tmp_path / "slipped.txt"
    file.write_bytes(SALT_ROAD.read_bytes().replace(b"THREATS", b"THREAIS"))

    done = kingdoms("settings", "check", file)

    assert done.returncode == 0
    assert "3 threats" in done.stdout
    assert "Line 12: This is read as the heading THREATS." in done.stdout


@pytest.mark.parametrize(("name", "why"), [("list.txt", "not a setting"), ("gone.txt", "No such")])
def test_a_file_that_cannot_be_read_is_one_line_of_error(tmp_path, name, why):
    (tmp_path / "list.txt").write_text("Eggs\nMilk\n")

    done = kingdoms("settings", "check", tmp_path / name, "--json")

    assert (done.returncode != 0, done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert why in done.stderr


def test_help_lists_the_command_without_loading_the_game():
    done = kingdoms("--help", python=["-X", "importtime"])

    assert "Work with settings" in done.stdout
    assert "pydantic" not in done.stderr
