"""From what a user calls a model to an Inspect model, and what identifies it."""

import re
from pathlib import Path
from typing import Any

from inspect_ai.model import Model, get_model

from roledrift.engines.model import LocalModel, OpenModel
from roledrift.errors import UserError
from roledrift.harness.provider import KEY, Provider
from roledrift.hashing import digest

# Hugging Face publishers that share their name with an Inspect provider.
_OPEN_WEIGHTS = re.compile(r"google/\w*gemma|openai/gpt-oss")
_MARKUP = re.compile(r"\[/?(bold|blue)]")
_NOT_IN_IDENTITY = {"max_connections", "adaptive_connections", "max_retries", "timeout", "attempt_timeout", "cache"}


def resolve_model(name: str | Model, **engine_options: Any) -> Model:
    """An Inspect provider's model if the name starts with one; otherwise one of our engines."""
    if isinstance(name, Model):
        return name
    name = name.removeprefix("hf/")  # Inspect's own provider for these ignores seeds, which pairing needs
    options = {key: value for key, value in engine_options.items() if value}
    if (
        "/" in name
        and "servers" not in options
        and not (name.startswith(f"{KEY}/") or Path(name).is_dir() or _OPEN_WEIGHTS.match(name))
    ):
        try:
            return get_model(name, memoize=False)  # a remembered one would keep an old address or key
        except ValueError as error:
            if "not recognized" not in str(error):
                raise UserError(f"model '{name}': {error}") from error
        except Exception as error:  # each provider has its own way to say that a key or a package is missing
            raise UserError(f"model '{name}': {_MARKUP.sub('', str(error)).strip()}") from error
    return get_model(f"{KEY}/{name.removeprefix(f'{KEY}/')}", memoize=False, **options)


def with_adapter(model: Model, folder: str) -> Model:
    """The same model with a LoRA adapter merged in, as a second copy."""
    base = open_model_of(model)
    if not isinstance(base, LocalModel):
        raise UserError("an adapter can be a condition only where the model runs on this machine")
    adapted = resolve_model(folder, **model.model_args)
    if (found := open_model_of(adapted)) is None or found.checkpoint.base_revision != base.checkpoint.revision:
        raise UserError(f"{folder} is not an adapter for {base.checkpoint.title}; name its base with --model")
    return adapted


def open_model_of(model: Model) -> OpenModel | None:
    return model.api.opened if isinstance(model.api, Provider) else None


def model_title(model: Model) -> str:
    """The name without a revision or a folder's place."""
    return opened.checkpoint.title if (opened := open_model_of(model)) else str(model)


def describe_model(model: Model) -> dict[str, Any]:
    """A server's address and settings can hold a key, so only their hash is kept."""
    if opened := open_model_of(model):
        chat = opened.checkpoint.chat
        template = {"system_messages": chat.system_support, "thinking": chat.thinking}
        return {"name": opened.checkpoint.title, **opened.identity, **template}
    config = model.config.model_dump(mode="json", exclude_none=True, exclude=_NOT_IN_IDENTITY)
    return {
        "name": str(model),
        "revision": None,
        "settings": digest(model.api.base_url, config, repr(model.model_args)),
    }
