"""One log format for all of our processes: readable on a terminal, and JSON Lines elsewhere."""

import logging
import sys

import structlog


def configure_logging() -> None:
    plain = structlog.dev.ConsoleRenderer(
        exception_formatter=structlog.dev.plain_traceback
    )  # no locals: they hold queries
    rendering: list[structlog.typing.Processor] = (
        [plain] if sys.stderr.isatty() else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    stamps: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.processors.TimeStamper("iso"),
    ]
    formatter = structlog.stdlib.ProcessorFormatter(
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *rendering], foreign_pre_chain=stamps
    )
    (handler := logging.StreamHandler()).setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("elastic_transport").setLevel(logging.ERROR)  # it logs each retry of a fault that we report
