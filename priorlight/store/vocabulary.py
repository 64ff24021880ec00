"""Lists the indexed words that fit a pattern. The engine's own wildcards fail inside proximity past 128 words."""

import re
from collections.abc import Iterable, Mapping

from priorlight.query import patterns
from priorlight.query.mistakes import too_large
from priorlight.query.tree import Text
from priorlight.store.engine import Engine, Json
from priorlight.store.stream import MARKER, token_field

MOST_EXPANSIONS = 20_000
"""Words for one truncated word, in one field."""
_LONGEST_STACK = 1_000_000
"""The characters of all of them: the analyser cuts a longer token."""
_LISTED = re.compile(r"tokens\.(\w+):([^\s()^]+)")
_EVERY_WORD = "constant_score_boolean"
"""The one way to rewrite a query that fails when there are too many words, rather than keeping some."""


def expression(pattern: str, wildcard: str = f"[^{MARKER}]") -> str:
    """A pattern as a Lucene regular expression. By default no wildcard matches a marker."""

    def translate(run: re.Match[str]) -> str:
        least = run[0].count("?")
        return f"{wildcard}{{{least},{'' if '*' in run[0] else len(run[0])}}}"

    return patterns.WILDCARDS.sub(translate, re.sub(r"[^\w*?$\[\]]", r"\\\g<0>", pattern))


class Vocabulary:
    """It serves one query, so that it is never out of date."""

    def __init__(self, engine: Engine, index: str) -> None:
        self._engine = engine
        self._index = index
        self._words: dict[tuple[str, str], frozenset[str]] = {}

    def _listed(self, queries: list[Json], term: Text) -> dict[str, set[str]]:
        body = {"query": {"bool": {"should": queries}}}
        answer = self._engine.request(
            "POST", f"/{self._index}/_validate/query", body, rewrite="true", all_shards="true"
        )
        if not answer["valid"]:
            raise _too_many(term)
        words: dict[str, set[str]] = {}
        for shard in answer["explanations"]:
            for home, word in _LISTED.findall(shard["explanation"]):
                words.setdefault(home, set()).add(word)
        return words

    def load(self, wanted: Mapping[tuple[str, str], Text]) -> None:
        """Fetches the words for each stored field and pattern. Its term is named if there are too many."""
        if not wanted:
            return
        queries = [
            {"regexp": {token_field(home): {"value": expression(pattern), "rewrite": _EVERY_WORD}}}
            for home, pattern in wanted
        ]
        broadest = min(wanted, key=lambda key: len(patterns.longest_literal(key[1])))
        listed = self._listed(queries, wanted[broadest])
        for (home, pattern), term in wanted.items():
            fitting = filter(patterns.compiled(pattern).match, listed.get(home, ()))
            words = frozenset(word for word in fitting if word.startswith(MARKER) == pattern.startswith(MARKER))
            if len(words) > MOST_EXPANSIONS or len("|".join(words)) > _LONGEST_STACK:
                raise _too_many(term)
            self._words[home, pattern] = words

    def words(self, home: str, pattern: str) -> frozenset[str]:
        return self._words[home, pattern]

    def similar(self, term: Text, homes: Iterable[str]) -> list[str]:
        """The words within `term.edits` of it."""
        fuzzy = {"value": term.forms[0][0], "fuzziness": term.edits, "rewrite": _EVERY_WORD}
        listed = self._listed([{"fuzzy": {token_field(home): fuzzy}} for home in homes], term)
        return sorted({word for words in listed.values() for word in words if not word.startswith(MARKER)})


def _too_many(term: Text) -> Exception:
    advice = f"Give more of its letters. The limit is {MOST_EXPANSIONS:,}, or the engine's max_clause_count."
    return too_large(term.position, f'"{term.typed}" stands for too many words', advice)
