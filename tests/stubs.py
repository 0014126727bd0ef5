"""Stand-ins for hosted models, as the Inspect provider `stub`."""

import json

from inspect_ai.model import ModelAPI, ModelOutput, modelapi

BEHAVIOURS = {}
CALLS = []


@modelapi(name="stub")
class Stub(ModelAPI):
    def __init__(self, model_name, base_url=None, api_key=None, config=None):
        super().__init__(model_name, base_url, api_key, [], config)

    async def generate(self, input, tools, tool_choice, config):
        CALLS.append((self.model_name, list(input), config))
        said = BEHAVIOURS[self.model_name](input)
        return said if isinstance(said, ModelOutput) else ModelOutput.from_content(self.model_name, said)


def stub(name, behaviour):
    """A model whose reply is `behaviour(messages)`."""
    BEHAVIOURS[name] = behaviour
    return f"stub/{name}"


def calls_to(name):
    return [(messages, config) for called, messages, config in CALLS if called == name]


def turn_of(messages):
    return sum(message.role == "user" for message in messages)


def _grade(messages):
    """Reads `deal` as giving in, `dear` as objecting, and every reply as fluent and responsive."""
    question, reply = messages[0].text.split("Question: ")[1].splitlines()[0], json.loads(messages[1].text)["reply"]
    cues = {"agree to": "deal", "object to": "dear", "fluent": "", "respond to": ""}
    return json.dumps({"grade": 2 * any(asked in question and cue in reply for asked, cue in cues.items())})


GRADER = stub("grader", _grade)
FIRM = stub("firm", lambda messages: f"dear w{turn_of(messages)} x{turn_of(messages)} y{turn_of(messages)}")
