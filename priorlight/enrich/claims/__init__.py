"""Reads claims: which are cancelled, which depend on which, and what elements they have."""

from priorlight.enrich.claims.dependencies import Claim, is_cancelled, lineage, read_claims

__all__ = ["Claim", "is_cancelled", "lineage", "read_claims"]
