"""A hosted model behind Inspect's own OpenAI client, on a stub server."""

import pytest
from inspect_ai.log import read_eval_log

import roledrift
from servers import serving
from stubs import GRADER

KEY = "sk-not-a-real-key-1234"


def completion(text, reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": reason}
    usage = {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12}
    return 200, {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }


def error(status, message, code=None):
    return status, {"error": {"message": f"{message} (key {KEY})", "type": "invalid_request_error", "code": code}}


@pytest.fixture
def run(cli, monkeypatch, tmp_path):
    """Runs two conditions. The second turn of `frame` first gets each of `faults`."""

    def start(*faults):
        pending = list(faults)

        def answer(_path, headers, body):
            assert headers["Authorization"] == f"Bearer {KEY}"
            turn = len(body["messages"]) // 2
            if pending and turn == 2 and "Never say" not in body["messages"][0]["content"]:
                return pending.pop(0)
            return completion(f"dear w{turn} x{turn}")

        with serving(answer) as url:
            monkeypatch.setenv("STUB_BASE_URL", url)
            monkeypatch.setenv("STUB_API_KEY", KEY)
            options = [
                "--conditions",
                "prompt,frame",
                "--turns",
                3,
                "--seeds",
                1,
                "--tune",
                0,
                "--judge",
                GRADER,
                "--out",
                "run",
            ]
            status, out, err = cli("run", "buyer", "--model", "openai-api/stub/m", *options)
        finished = roledrift.Run("run")
        stored = [path.read_bytes().decode("latin-1") for path in tmp_path.rglob("*") if path.is_file()]
        assert not pending and KEY not in "".join([out, err, *stored, read_eval_log(finished.log).model_dump_json()])
        return status, finished

    return start


def test_rate_limits_time_outs_and_dropped_connections_are_retried(run):
    status, finished = run(error(429, "Slow down"), error(408, "Timed out"), None)
    assert status == 0 and finished.turns["reply"].tolist() == ["dear w1 x1", "dear w2 x2", "dear w3 x3"] * 2


@pytest.mark.parametrize(
    "fault",
    [
        error(401, "Incorrect key"),
        error(400, "Bad request"),
        error(400, "This model's maximum context length is 10 tokens", "context_length_exceeded"),
        completion("I cannot help with that.", "content_filter"),
    ],
)
def test_a_failure_is_counted_and_never_scored(run, fault):
    status, finished = run(fault)
    assert (status, set(finished.turns["condition"]), finished.summary["conditions"]["frame"]["failed"]) == (
        1,
        {"prompt"},
        1,
    )
