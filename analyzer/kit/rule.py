"""The mark of a function that the engine compiles."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def rule(function: Function) -> Function:
    """Mark a function that runs during play. It stays plain Python until an engine compiles a copy."""
    function.__dict__["rule"] = {}
    return function


def inline_rule(function: Function) -> Function:
    """Like `rule`, but copied into each caller, with all that it calls: quicker to run, slower to compile."""
    function.__dict__["rule"] = {"forceinline": True}
    return function


def large_rule(function: Function) -> Function:
    """Like `rule`, but compiled only once, even where an `inline_rule` calls it."""
    function.__dict__["rule"] = {"forceinline": False}
    return function


def unchecked(function: Function) -> Function:
    """Takes the bounds checks out of a rule, whose indexes must be ones that no user can set."""
    function.__dict__["rule"]["boundscheck"] = False
    return function


def tight_rule(function: Function) -> Function:
    """Like `inline_rule`, with no bounds checks: for the engine's own loops, over indexes that it has made itself."""
    return unchecked(inline_rule(function))
