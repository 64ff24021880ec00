"""The faults that users are told about. The API and the command line turn each into a status."""


class PriorlightError(Exception):
    """A fault whose message says what is wrong, where, and what to do."""


class InputError(PriorlightError):
    """The request or file is wrong. `position` counts characters of a query, from 0."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position


class TooLargeError(InputError):
    """The input is past a stated limit."""


class NotFoundError(PriorlightError):
    """The named patent, job or project does not exist."""


class ConflictError(PriorlightError):
    """The request is well formed, but the thing it names is in the wrong state."""


class UnavailableError(PriorlightError):
    """A part that the request needs is down, or gave only some of the answer."""


class MissingExtraError(PriorlightError):
    """The feature needs the `neural` extra."""

    def __init__(self, feature: str) -> None:
        super().__init__(f'{feature} needs the neural extra. In the project folder, run: pip install ".[neural]"')
