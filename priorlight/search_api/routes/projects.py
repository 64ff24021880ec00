"""Search projects and their sets."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import StreamingResponse

from priorlight.search.export import Format, search_report
from priorlight.search.projects import History, Project, Projects, SearchSet
from priorlight.search_api.context import Context
from priorlight.search_api.downloads import FILE, download
from priorlight.search_api.keys import Caller
from priorlight.search_api.selection import Name, Reading, Remark, Request, example

router = APIRouter(prefix="/v1/projects", tags=["projects"])


async def _own(context: Context, caller: Caller) -> Projects:
    return Projects(context.store, caller.name)


OwnProjects = Annotated[Projects, Depends(_own)]


class ProjectRequest(Request):
    model_config = example(name="cathodes", description="Validity search for coated cathodes")

    name: Name
    description: Remark = ""


class SetRequest(Reading):
    model_config = example(query="battery AND thickness WITH 10-50 nm")

    query: str
    """It may name the project's earlier sets: `#1 AND #2`."""
    note: Remark = ""
    """Goes into the search report."""


@router.post("", status_code=201)
def create_project(request: ProjectRequest, projects: OwnProjects) -> Project:
    """Start a project. Only the key that made it sees it."""
    return projects.create(request.name, request.description)


@router.get("")
def list_projects(projects: OwnProjects) -> list[Project]:
    """Your projects, by name."""
    return projects.all()


@router.get("/{name}")
def get_project(name: str, projects: OwnProjects) -> History:
    """A project with all its sets."""
    return projects.history(name)


@router.delete("/{name}")
def delete_project(name: str, projects: OwnProjects) -> dict[str, str]:
    """Remove a project with its sets."""
    projects.delete(name)
    return {"deleted": name}


@router.post("/{name}/sets", status_code=201)
def add_set(name: str, request: SetRequest, projects: OwnProjects) -> SearchSet:
    """Run a query and give it the next number. For its hits, search for `#number` with `project`."""
    return projects.add(name, request.query, request.options, request.note)


@router.get("/{name}/report", **FILE)
def download_report(name: str, projects: OwnProjects, format: Format = "xlsx") -> StreamingResponse:
    """The search history, as a file."""
    return download(search_report(projects.history(name), format), "search-report", format)
