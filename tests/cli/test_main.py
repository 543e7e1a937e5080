import json
import subprocess
import sys

import pytest

from levelwise import profile_text


def test_json_is_the_functions_result_and_nothing_else(command, cases, write):
    done = command("profile", write("a.txt", cases["names"]), "--level", "b1", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == profile_text(cases["names"], level="B1").model_dump()


def test_the_profile_shows_text_coverage_and_words_above(run):
    done = run("profile", "-", "--level", "A2", stdin="They [bold]abandon[/] \x1b[2J it.")
    assert "They [bold]abandon[/]  [2J it." in done.stdout
    assert "B1 " + "█" * 40 + " 100.0%" in done.stdout
    assert "Words above A2: 2\nB1 bold, abandon" in done.stdout


def test_a_foreign_text_is_profiled_with_a_warning(run):
    done = run("profile", "-", stdin="Les enfants jouent dans le jardin.")
    assert (done.returncode, "does not read as English" in done.stderr) == (0, True)


def test_a_terminal_gets_a_colour_for_each_level(command):
    env = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    done = command("profile", "-", "--level", "A2", stdin="They abandon it.", env=env)
    assert "\x1b[32mThey\x1b[0m \x1b[1;4;34mabandon\x1b[0m" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["profile", "-"], "Standard input is empty"),
        (["questions", "absent.txt"], "There is no file absent.txt"),
        (["sentences", "--level", "A2"], "Give either keywords or --from"),
        (["sentences", "dog", "--level", "A9"], "'A9' is not a level"),
        (["sentences", "dog", "--level", "A2", "--length", "short"], "'short' is not a length"),
        (["models", "download", "gpt"], "There is no model 'gpt'"),
        (["models", "remove"], "No model was named"),
        (["models", "bundle", "-o", "."], "Cannot write .: it is a folder"),
    ],
)
def test_bad_input_is_status_2_with_a_message(run, arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_bad_row_stops_a_keyword_file_before_any_writing(run, write):
    done = run("sentences", "--from", write("a.txt", "dog\nc@t\n"), "--level", "A2")
    assert (done.returncode, done.stdout) == (2, "")
    assert "a.txt, row 2: The keyword 'c@t'" in done.stderr


@pytest.mark.parametrize(
    ("name", "options"),
    [("story-easier.docx", ["--also", "easier"]), ("story-key.docx", ["--key", "file"])],
)
def test_a_file_beside_the_output_does_not_overwrite_the_text(run, write, name, options):
    text = write(name, "The teacher's only copy.")
    done = run("worksheet", text, "--level", "A2", "-o", text.with_name("story.docx"), *options)
    assert (done.returncode, f"{name} is also the input" in done.stderr) == (2, True)


def test_import_help_and_profile_load_no_pytorch():
    program = (
        "import sys, levelwise, levelwise.cli.main; levelwise.profile_text('Hello there.');"
        "print(sorted({'torch', 'transformers'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
