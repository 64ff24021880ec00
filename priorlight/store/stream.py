"""Writes a text field as the tokens that the engine indexes.

A space starts the next position, and `|` stacks a token on the same one. Markers start with `_`, which no word can
hold, so neither a document nor a query can forge one.
"""

from priorlight.patent import Passage
from priorlight.query.fields import parts_of
from priorlight.query.layout import Layout, Site
from priorlight.query.words import STOP_WORDS
from priorlight.store.value_tokens import value_tokens

MARKER = "_"
COUNTED = "_"
"""On each word that is not a stop word."""
CASED = "_c"
"""Starts the spelling, with its capitals, that is stacked on a word which has any."""
SENTENCE = "_s"
"""Has a position of its own before each sentence, and at the end of the field."""
PARAGRAPH = "_p"
"""On the `SENTENCE` that starts a passage or ends the field."""
SITE_START, SITE_END, SITE_WHOLE = "_<", "_>", "_="
"""On the first and last word of a quantity, or on its only one."""


def token_field(home: str) -> str:
    return f"tokens.{home}"


def part_token(part: str) -> str:
    """On the marker that starts a passage of a section, an independent claim, or a sentence with a role."""
    return f"_:{part}"


def _stack_site(tokens: list[str], site: Site) -> None:
    tokens[site.first] += f"|{SITE_WHOLE if site.first == site.last and len(site.values) == 1 else SITE_START}"
    for position, value in enumerate(site.values, site.first):
        joint = "|" if position <= site.last else " "  # a position of its own, where the sentence runs out of words
        tokens[min(position, site.last)] += joint + "|".join(value_tokens(value))
    if site.first < site.last or len(site.values) > 1:
        tokens[site.last] += f"|{SITE_END}"


def token_stream(home: str, passages: list[Passage]) -> str:
    """The text of one stored field."""
    layout = Layout(passages)
    counted = f"|{COUNTED}"
    tokens = [word if word in STOP_WORDS else word + counted for word in layout.words.folded]
    for number, cased in layout.words.cased.items():
        tokens[number] += f"|{CASED}{cased}"
    for site in layout.sites:
        _stack_site(tokens, site)
    markers = [SENTENCE] * layout.first_sentences[-1]
    for sentence, part in zip(layout.first_sentences, parts_of(home, passages), strict=False):
        markers[sentence] += f"|{PARAGRAPH}|{part_token(part)}" if part else f"|{PARAGRAPH}"
    for sentence, role in layout.roles.items():
        markers[sentence] += f"|{part_token(role)}"
    stream = []
    for marker, first, end in zip(markers, layout.first_words, layout.first_words[1:], strict=False):
        stream.append(marker)
        stream += tokens[first:end]
    return " ".join([*stream, f"{SENTENCE}|{PARAGRAPH}"])
