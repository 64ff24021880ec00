"""How well the elements of claims' plain text agree with the XML's `claim-text` boundaries."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

from priorlight.enrich.claims import read_claims
from priorlight.enrich.claims.boundaries import element_starts
from priorlight.ingest.files import read
from priorlight.patent import Patent


@dataclass
class Tally:
    claims: int = 0
    right: int = 0
    given: int = 0
    wanted: int = 0

    def add(self, given: set[int], wanted: set[int]) -> None:
        self.claims += 1
        self.right += len(given & wanted)
        self.given += len(given)
        self.wanted += len(wanted)

    def __str__(self) -> str:
        f1 = 2 * self.right / (self.given + self.wanted)
        return f"{self.claims:>7} {self.right / self.given:>9.3f} {self.right / self.wanted:>6.3f} {f1:>6.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", type=int, default=6)
    options = parser.parse_args()
    every, divided, independent, openings, peer = (Tally() for _ in range(5))
    for patent in read(options.data / "week" / f"ipa230105-part{options.part}.zip"):
        for claim in read_claims(patent.claims) if isinstance(patent, Patent) else ():
            if claim.cancelled:
                continue
            text = claim.passage.text.replace("\n", " ").replace("\t", " ")  # no trace of the markup
            given, wanted = set(element_starts(text)), set(claim.passage.breaks)
            every.add(given, wanted)
            openings.add(given | {0}, wanted | {0})
            peer.add({found.end() for found in re.finditer(r"[;:] (?:and |or )?", text)}, wanted)
            if wanted:
                divided.add(given, wanted)
            if claim.independent:
                independent.add(given, wanted)
    print(f"{'boundaries':<44} {'claims':>7} {'precision':>9} {'recall':>6} {'F1':>6}")
    for name, tally in {
        "inside every live claim": every,
        "  peer: after each semicolon and colon": peer,
        "inside independent claims": independent,
        "inside claims that the XML divides": divided,
        "every claim-text, with each claim's opening": openings,
    }.items():
        print(f"{name:<44} {tally}")


if __name__ == "__main__":
    main()
