"""Fills in what only the index knows: which guessed forms occur, similar words, and where listed numbers lead."""

from dataclasses import replace

from priorlight.query.fields import homes
from priorlight.query.tree import Node, Numbers, Phrase, Text, rewrite, walk
from priorlight.store.compile import any_value, either, expansions, in_field
from priorlight.store.engine import Engine, Json
from priorlight.store.operands import Operands
from priorlight.store.vocabulary import Vocabulary

type _Guess = tuple[Phrase, tuple[str, ...]]
"""A form, and the stored fields in which to look for it."""

_LINKS = {"family": "family", "cited_by": "cites"}


class Lookups:
    def __init__(self, engine: Engine, index: str) -> None:
        self._engine = engine
        self._index = index
        self.vocabulary = Vocabulary(engine, index)
        self.not_found: list[str] = []
        """The listed numbers, as typed, that name no document of the index."""

    def resolve(self, tree: Node) -> Node:
        """The tree with no guesses or edits left, and ready to compile with `vocabulary`."""
        self.vocabulary.load(dict(expansions(tree)))
        texts = [leaf for leaf in walk(tree) if isinstance(leaf, Text)]
        occurring = self._occurring(
            list({(form, tuple(homes(text.fields))) for text in texts for form in text.guesses})
        )

        def resolved(leaf: Node) -> Node:
            if isinstance(leaf, Text):
                stored = tuple(homes(leaf.fields))
                forms = [form for form in leaf.guesses if (form, stored) in occurring]
                forms += [(word,) for word in self.vocabulary.similar(leaf, stored)] if leaf.edits else []
                return replace(leaf, forms=tuple(dict.fromkeys((*leaf.forms, *forms))), guesses=(), edits=0)
            return self._followed(leaf) if isinstance(leaf, Numbers) and leaf.field != "cites" else leaf

        return rewrite(tree, resolved)

    def _anywhere(self, form: Phrase, stored: tuple[str, ...]) -> Json:
        return either(one for home in stored for one in in_field(home, Operands(home, self.vocabulary).phrase(form)))

    def _occurring(self, guesses: list[_Guess]) -> set[_Guess]:
        if not guesses:
            return set()
        counts = {"guesses": {"filters": {"filters": [self._anywhere(*guess) for guess in guesses]}}}
        answer = self._engine.search(self._index, {"size": 0, "track_total_hits": False, "aggs": counts})
        buckets = answer["aggregations"]["guesses"]["buckets"]
        return {guess for guess, bucket in zip(guesses, buckets, strict=True) if bucket["doc_count"]}

    def _followed(self, listed: Numbers) -> Numbers:
        field, link = "application" if listed.field == "application" else "number", _LINKS.get(listed.field)
        keys = {number.key for number in listed.numbers}
        fetch = {"_source": False, "stored_fields": "_none_", "docvalue_fields": [field, "kind", link or field]}
        documents: dict[str, list[Json]] = {}
        for hit in self._engine.scan(self._index, {"query": any_value(field, keys)} | fetch, page=10_000):
            documents.setdefault(hit["fields"][field][0], []).append(hit["fields"])
        found, linked = set(), set(keys) if link == "family" else set()
        for number in listed.numbers:
            for document in documents.get(number.key, ()):
                if number.is_kind(document.get("kind", [""])[0]):
                    found.add(number.typed)
                    linked.update(document.get(link, ()) if link else ())
        self.not_found += dict.fromkeys(number.typed for number in listed.numbers if number.typed not in found)
        return replace(listed, linked=frozenset(linked))
