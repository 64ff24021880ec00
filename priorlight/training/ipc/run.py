"""Trains the fast IPC model from files, and writes its folder."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile

from priorlight.enrich.ipc.scheme import MODEL, Scheme
from priorlight.enrich.resources import model_path
from priorlight.patent import Patent
from priorlight.training.ipc.corpus import Corpus
from priorlight.training.ipc.scheme import read_scheme
from priorlight.training.ipc.train import Abstract, train_ipc
from priorlight.training.rows import read_rows


def train_folder(patents: Iterable[Patent], titles: Path | None, abstracts: Path | None, output: Path) -> None:
    scheme = read_scheme(titles) if titles else Scheme.load(model_path(MODEL))
    extra = list(read_rows(abstracts, Abstract)) if abstracts else []
    # The spool lies beside the output, since the temporary folder is often memory.
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=output.parent) as spool:
        corpus = Corpus(spool)
        corpus.read(patents)
        model = train_ipc(corpus, scheme, extra)
    output.mkdir(exist_ok=True)
    scheme.save(output)
    model.save(output)
