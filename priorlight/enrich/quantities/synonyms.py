"""The keys under which what a quantity is of is indexed and sought."""

import re
import unicodedata
from functools import lru_cache

from priorlight.enrich.quantities.rows import items, rows
from priorlight.enrich.wordforms import singular

_WORD = re.compile(r"[^\W_]+(?:\.[^\W_]\b)*")
_EMPTY = frozenset({"of", "the", "a", "an", "content"})


class Synonyms:
    def __init__(self) -> None:
        self.symbols: dict[str, list[str]] = {}
        self._words: dict[str, list[str]] = {}
        for _, (word, symbols, others) in rows("quantity-synonyms.txt", "word", "symbols", "other words"):
            keys = word.lower().split()
            self.symbols |= dict.fromkeys(items(symbols), keys)
            self._words |= dict.fromkeys(items(others.lower()), keys)
        self._typed_symbols = {symbol.lower(): keys for symbol, keys in self.symbols.items()}
        self.keys = lru_cache(maxsize=16384)(self._keys)

    def _keys(self, phrase: str) -> frozenset[str]:
        words = _WORD.findall(unicodedata.normalize("NFKC", phrase))
        # Alone and in lower case, "mg" is a searcher's Mg. In "CO" and "in air", the case means something.
        symbols = self._typed_symbols if len(words) == 1 and words[0].islower() else self.symbols
        keys = (key for word in words for key in symbols.get(word) or self._words.get(word.lower()) or [word.lower()])
        return frozenset(singular(key) for key in keys if key not in _EMPTY)
