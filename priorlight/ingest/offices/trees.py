"""Parses the offices' XML without its DTD, so that no entity is ever fetched or expanded."""

import html.entities
import re
from collections.abc import Mapping

from lxml import etree
from lxml.etree import _Element as Element

from priorlight.errors import InputError
from priorlight.ingest import vocabulary

_NAMED_ENTITY = re.compile(r"&(?!#\w+;)(?:([\w.]+);)?")


def tree(xml: str) -> Element:
    """`xml` is one element, with nothing before it."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False)
    try:
        return etree.fromstring(_NAMED_ENTITY.sub(_characters, xml).encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"The XML is damaged or cut short: {error.msg} of the document.") from error


def rename(root: Element, tags: Mapping[str, str]) -> None:
    for element in list(root.iter(*tags)):
        element.tag = tags[element.tag]


def value(element: Element | None, path: str) -> str:
    """The text of the first element at `path`, or an empty string."""
    found = None if element is None else element.find(path)
    return "" if found is None else " ".join("".join(map(str, found.itertext())).split())


def _characters(found: re.Match[str]) -> str:
    """An entity that we do not know stays in the text as it was written."""
    name = found[1] or ""
    characters = html.entities.html5.get(f"{name};") or vocabulary.meanings("entities.txt").get(name) or found[0]
    return "".join(f"&#{ord(character)};" for character in characters)
