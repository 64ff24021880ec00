"""The part of a request that says which documents it is about."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from priorlight.query.tree import Dialect, Options, Sets
from priorlight.search.prepare import Prepared, prepare
from priorlight.search.projects import Projects
from priorlight.search_api.keys import Principal
from priorlight.store.store import Store


def _fits_a_path(name: str) -> str:
    if "/" in name or name != name.strip() or not name.strip(".") or not name.isprintable():
        raise ValueError("A name has no slash or control character, no space at either end, and more than dots.")
    return name


type Name = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(_fits_a_path)]
"""Of a project or an alert."""
type Remark = Annotated[str, Field(max_length=10_000)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Reading(Request):
    dialect: Dialect = "default"
    """`ppubs` follows the rules of USPTO Patent Public Search."""
    approximate: bool = False
    """Widens values marked `about`, and reads `room temperature` as 20 to 25 °C."""

    @property
    def options(self) -> Options:
        return Options(self.dialect, self.approximate)


class InProject(Reading):
    project: Name | None = None
    """The project whose sets `#1` or `L1` name."""

    def sets(self, store: Store, caller: Principal) -> Sets | None:
        return Projects(store, caller.name).sets(self.project) if self.project else None


class Selection(InProject):
    query: str

    def prepared(self, store: Store, caller: Principal) -> Prepared:
        return prepare(store, self.query, self.options, self.sets(store, caller))


def example(**body: JsonValue) -> ConfigDict:
    """The `model_config` that gives a request its example in the OpenAPI document."""
    return ConfigDict(json_schema_extra={"examples": [body]})
