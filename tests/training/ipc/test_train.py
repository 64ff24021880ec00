import json
from io import BytesIO
from random import Random

import pytest
from sentence_transformers import SentenceTransformer
from transformers import BertConfig, BertModel, BertTokenizer, set_seed
from typer.testing import CliRunner

from priorlight.cli.main import app
from priorlight.enrich import ipc
from priorlight.enrich.ipc.model import IpcModel
from priorlight.enrich.ipc.scheme import Scheme, subclass_of
from priorlight.enrich.ipc.vocabulary import count_string
from priorlight.errors import InputError
from priorlight.patent import Passage, Patent
from priorlight.settings import settings
from priorlight.training.ipc.corpus import Corpus
from priorlight.training.ipc.train import train_ipc

WORDS = {
    "H01M10": "batterie anode cathode électrolyte lithium séparateur cellule charge",
    "B60C11": "pneumatique bande roulement rainure lamelle carcasse gomme flanc",
    "A63B53": "golf tête manche frappe semelle balle poignée parcours",
}
TITLES = {group: words.split()[0] for group, words in WORDS.items()} | {"A01L1": "fer à cheval (clous F16B0015000000)"}


def documents(count):
    chance = Random(0)
    return [
        Patent(f"d-{group}-{n}", abstract=[Passage(" ".join(chance.sample(words.split(), 5)))], ipc=[f"{group}/00"])
        for group, words in WORDS.items()
        for n in range(count)
    ]


def best_group(model, text):
    [(_, groups)] = model.chances([count_string(text)])
    return max(groups, key=groups.get)


def train(folder, *options):
    records = ({"id": p.id, "abstract": p.abstract[0].text, "ipc": p.ipc} for p in documents(16))
    (folder / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    done = CliRunner().invoke(app, ["train", "ipc", f"{folder}/in.jsonl", "--output", f"{folder}/out", *options])
    assert done.exit_code == 0, done.exception
    return folder / "out"


def test_the_command_learns_any_language_and_keeps_the_scheme(tmp_path):
    rows = ({"code": f"{group}/00", "title": title} for group, title in TITLES.items())
    (tmp_path / "titles.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "more.jsonl").write_text(json.dumps({"abstract": "fer cheval", "cpc": ["A01L1/02", "Y02E60/10"]}))
    output = train(tmp_path, "--titles", f"{tmp_path}/titles.jsonl", "--abstracts", f"{tmp_path}/more.jsonl")
    assert [best_group(IpcModel.load(output), words) for words in WORDS.values()] == list(WORDS)
    assert Scheme.load(output).titles["A01L1"] == "fer à cheval"


def test_shards_of_input_sorted_by_class_learn_every_class():
    corpus = Corpus(BytesIO())
    corpus.read(documents(30))
    model = train_ipc(corpus, Scheme(TITLES, TITLES), shard=30, size=200)
    assert [best_group(model, words) for words in WORDS.values()] == list(WORDS)


def test_too_few_documents_are_refused():
    corpus = Corpus(BytesIO())
    corpus.read([*documents(1), Patent("no codes")])
    with pytest.raises(InputError, match="the input has 3"):
        train_ipc(corpus, Scheme(TITLES, TITLES))


def test_a_fine_tuned_transformer_revises_the_scores(tmp_path, monkeypatch, request):
    set_seed(0)
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *" ".join(WORDS.values()).split(), "cells", "of", "for"]
    config = BertConfig(
        vocab_size=len(tokens), hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16
    )
    BertModel(config).save_pretrained(base := tmp_path / "tiny")
    BertTokenizer(vocab={token: number for number, token in enumerate(tokens)}).save_pretrained(base)
    output = train(tmp_path, "--transformer", str(base))
    before, after = (SentenceTransformer(str(folder)).encode("golf") for folder in (base, output))
    assert (before != after).any()

    text = "A lithium battery with a cathode."
    fast, version = ipc.classify(text, 5), ipc.version()
    monkeypatch.setenv("PRIORLIGHT_IPC_TRANSFORMER", str(output))
    for cached in (settings, ipc.version):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    revised = ipc.classify(text, 5)
    parents = {one.code: one.score for one in revised.subclass}
    assert revised != fast
    assert ipc.version() != version
    assert all(one.score <= parents[subclass_of(one.code)] for one in revised.group)
