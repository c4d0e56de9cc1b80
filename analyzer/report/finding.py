"""One paragraph of a report's opening answer."""

from dataclasses import dataclass
from typing import Literal

MANY_UNFINISHED = 0.05

Tone = Literal["good", "bad", "unsure", "plain"]


@dataclass(frozen=True)
class Finding:
    lead: str
    text: str
    tone: Tone = "plain"
    detail: str = ""  # small print


def lowered(text: str) -> str:
    """The text as it stands in the middle of a sentence. `TI4` keeps its capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def raised(text: str) -> str:
    return text[:1].upper() + text[1:]
