"""The text that an encoder learns from without labels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from priorlight.enrich.claims import is_cancelled
from priorlight.errors import InputError
from priorlight.patent import Patent

_SHORTEST_PARAGRAPH = 150
"""Characters. Shorter paragraphs are mostly headings and captions."""
_MOST_PARAGRAPHS = 100
"""Drawn from each description, so that a few huge patents do not fill the memory and the statistics."""
_PARAGRAPHS_A_CHUNK = 2
_ENDINGS = "s,.;:"
_HIDDEN_SHARE = 0.25
_CLASSMATE_SHARE = 0.1
"""Of a batch. Pairs from two documents are noisier than pairs from one."""


@dataclass(slots=True, frozen=True)
class Document:
    statements: list[str]
    """The title with the abstract, and each live claim."""
    paragraphs: list[str]
    classes: list[str]

    @classmethod
    def of(cls, patent: Patent, chance: Random) -> Document:
        summary = " ".join(passage.text for passage in [*patent.titles, *patent.abstract])
        claims = [claim.text for claim in patent.claims if not is_cancelled(claim.text)]
        prose = [p.text for p in patent.description if p.kind == "text" and len(p.text) >= _SHORTEST_PARAGRAPH]
        paragraphs = chance.sample(prose, min(len(prose), _MOST_PARAGRAPHS))
        return cls([text for text in [summary, *claims] if text], paragraphs, sorted({*patent.ipc, *patent.cpc}))

    @property
    def texts(self) -> list[str]:
        return [*self.statements, *self.paragraphs]

    def query(self, chance: Random) -> str:
        return chance.choice(self.statements or self.paragraphs)

    def chunk(self, chance: Random) -> str:
        texts = self.paragraphs or self.statements
        return "\n".join(chance.sample(texts, min(len(texts), _PARAGRAPHS_A_CHUNK)))


class Pairs:
    """Draws a claim with a chunk of its own document, or a lone abstract with a chunk from its subgroup."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._members: dict[str, list[Document]] = defaultdict(list)
        for document in documents:
            for symbol in document.classes:
                self._members[symbol].append(document)
        self._whole = [document for document in documents if len(document.texts) > 1]
        self._lone = [document for document in documents if len(document.texts) == 1 and self._shared(document)]
        if len(self._whole) + len(self._lone) < 2:
            raise InputError("Training needs at least two documents that have several passages or share a class.")

    def draw(self, count: int, chance: Random) -> tuple[list[str], list[str]]:
        """Up to `count` queries, each from another document, and the chunk that goes with each."""
        wanted = max(round(count * _CLASSMATE_SHARE), count - len(self._whole))
        lone = chance.sample(self._lone, min(wanted, len(self._lone)))
        whole = chance.sample(self._whole, min(count - len(lone), len(self._whole)))
        partners = [*whole, *(self._classmate(document, chance) for document in lone)]
        queries = [document.query(chance) for document in [*whole, *lone]]
        chunks = [partner.chunk(chance) for partner in partners]
        return queries, [_reworded(chunk, query, chance) for chunk, query in zip(chunks, queries, strict=True)]

    def _shared(self, document: Document) -> list[str]:
        return [symbol for symbol in document.classes if len(self._members[symbol]) > 1]

    def _classmate(self, document: Document, chance: Random) -> Document:
        """Of a few from each of its subgroups, the one whose classes are most like its own."""
        own = set(document.classes)
        groups = (self._members[symbol] for symbol in self._shared(document))
        drawn = [one for group in groups for one in chance.sample(group, min(len(group), 3)) if one is not document]
        return max(drawn, key=lambda one: len(own.intersection(one.classes)) / len(own.union(one.classes)))


def _reworded(chunk: str, query: str, chance: Random) -> str:
    """The chunk without some of the query's words, as prior art by another author would lack them."""
    words = sorted({word.rstrip(_ENDINGS) for word in query.split()})
    hidden = set(chance.sample(words, int(len(words) * _HIDDEN_SHARE)))
    return " ".join([word for word in chunk.split() if word.rstrip(_ENDINGS) not in hidden])
