"""Prints the OpenAPI document without starting a service: `python -m priorlight.search_api.openapi`."""

import json

from priorlight.search_api.app import described_app

if __name__ == "__main__":
    print(json.dumps(described_app().openapi()))
