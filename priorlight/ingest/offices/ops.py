"""Cuts a response of the EPO's Open Patent Services into its documents, which are in the vocabulary of ST.36."""

from collections.abc import Iterator

from lxml import etree

from priorlight.errors import InputError
from priorlight.ingest.offices.trees import tree
from priorlight.ingest.raw import RawDocument, text_document
from priorlight.patent import Rejection

ROOT = "ops:world-patent-data"
DOCUMENTS = ("exchange-document", "fulltext-document")


def split(xml: str, source: str) -> Iterator[RawDocument | Rejection]:
    try:
        root = tree(xml.replace("<IMAGE>", ""))  # Older abstracts mark their figure so, with no end tag.
    except InputError as error:
        yield Rejection(source, str(error))
        return
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    etree.cleanup_namespaces(root)
    documents = list(root.iter(*DOCUMENTS))
    if not documents:
        yield Rejection(source, "This OPS response only lists numbers. Ask OPS for biblio, claims or description.")
    for number, document in enumerate(documents, 1):
        place = f"{source}, document {number}"
        if document.get("status") == "not found":
            yield Rejection(place, f"OPS did not find {document.get('country', '')}{document.get('doc-number', '')}.")
        else:
            yield text_document(place, "xml", etree.tostring(document, encoding="unicode", with_tail=False))
