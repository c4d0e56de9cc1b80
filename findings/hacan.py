"""The claims about the Emirates of Hacan mod."""

from findings.claims import Claim

CLAIMS: tuple[Claim, ...] = ()
