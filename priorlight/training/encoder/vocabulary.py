"""Builds the static encoder's vocabulary of whole words."""

import re
import string
from collections import Counter
from collections.abc import Iterable

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from priorlight.enrich.embeddings.static import Vocabulary
from priorlight.enrich.keywords.variants import variant_key
from priorlight.enrich.resources import data_lines

_WORD = re.compile(r"[^\W\d_]+")
_MOST_WORDS = 70_000
_LONGEST_WORD = 24
_SHORT = 3
"""Rare words of this length are mostly initials, and as pieces they would turn up inside unrelated words."""
_FEWEST_DOCUMENTS = {"word": 2, "short word": 4, "piece": 10, "short piece": 1000}
_PAST_TENSE = re.compile(r"(\w{3,})ed")
_RARER_ROOT = 10
"""A root this many times rarer than its past tense is a misprint, as `spee` is beside `speed`."""


def build_vocabulary(documents: Iterable[str]) -> tuple[Vocabulary, list[str]]:
    """The vocabulary, and the commonest word of each row. Row 0 takes digits, letters and legal wording.

    Common words are also pieces, so that `lightemitting` is read as `light` and `emitting`.
    """
    normalizer = normalizers.BertNormalizer()
    counts = _document_counts(documents, normalizer)
    words = [word for word, count in counts.most_common(_MOST_WORDS) if _often(word, count, "word")]
    ignored = [word for _, line in data_lines("encoder-ignored.txt") for word in line.split()]
    row_of = {_root(word, counts): 0 for word in ignored}
    heads, rows = [""], {"[UNK]": 0}
    for character in string.ascii_lowercase + string.digits:
        rows[character] = rows[f"##{character}"] = 0
    for word in words:
        rows[word] = row_of.setdefault(_root(word, counts), len(heads))
        if rows[word] == len(heads):
            heads.append(word)
        if _often(word, counts[word], "piece"):
            rows[f"##{word}"] = rows[word]
    tokenizer = Tokenizer(models.WordPiece({token: number for number, token in enumerate(rows)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return Vocabulary(tokenizer, np.array(list(rows.values()), np.int32)), heads


def _document_counts(documents: Iterable[str], normalizer: normalizers.Normalizer) -> Counter[str]:
    """How many documents hold each word, in alphabetical order so that ties always fall the same way."""
    written = Counter(word for document in documents for word in set(_WORD.findall(document.lower())))
    counts: Counter[str] = Counter()
    for spelling in sorted(written):
        # The normalizer drops accents, and makes a word of each Chinese character.
        for word in normalizer.normalize_str(spelling).split():
            if len(word) <= _LONGEST_WORD and (len(word) > 1 or not word.isascii()):
                counts[word] += written[spelling]
    return counts


def _often(word: str, count: int, use: str) -> bool:
    return count >= _FEWEST_DOCUMENTS[f"short {use}" if len(word) <= _SHORT else use]


def _root(word: str, counts: Counter[str]) -> str:
    """Equal for a word's plural, British spelling and past tense. `-ing` stays: a `bearing` is no `bear`."""
    key = variant_key(word)
    if past := _PAST_TENSE.fullmatch(key):
        stem = past[1]
        for root in (f"{stem}e", stem, re.sub(r"(\w)\1$", r"\1", stem), re.sub(r"i$", "y", stem)):
            if counts[root] * _RARER_ROOT >= max(counts[word], 1):
                return root
    return key
