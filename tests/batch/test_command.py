"""`levelwise batch`."""

import json
import subprocess
import time

import pytest
from conftest import SCRIPTED


def results(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.mark.models
def test_a_killed_batch_resumes_with_one_result_a_request(command, write, tmp_path):
    lines = [
        json.dumps(
            {
                "id": f"r{n}",
                "text": f"The harbour opened in {1900 + n}.",
                "answers": [str(1900 + n)],
                "difficulty": "easy",
            }
        )
        for n in range(20)
    ]
    lines[1:4] = ["{", '{"id": "r2", "txt": "Hi."}', "\n[]"]
    source, out = write("in.jsonl", "\ufeff" + "\r\n".join(lines)), tmp_path / "out.jsonl"
    arguments = ["batch", "questions", source, "-o", out]
    with subprocess.Popen([*SCRIPTED, *arguments]) as process:
        while process.poll() is None and not (out.exists() and out.stat().st_size):
            time.sleep(0.01)
        process.kill()
    out.write_bytes(out.read_bytes() + b'{"id": "half')
    done = command(*arguments, scripted=True)
    found = results(out)
    assert [own["id"] for own in found] == ["r0", 2, "r2", 5, *(f"r{n}" for n in range(4, 20))]
    assert ["error" in own for own in found] == [False] + [True] * 3 + [False] * 16
    assert [own["questions"][0]["answer"] for own in found[4:]] == list(map(str, range(1904, 1920)))
    assert (done.returncode, "17 whole, 0 short, 3 refused" in done.stderr) == (3, True)
    assert (command(*arguments, scripted=True).returncode, results(out)) == (3, found)
