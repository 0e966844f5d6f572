"""Errors that a user can act on."""


class InputError(Exception):
    """Bad input. The message names the cause and the fix, and never quotes report text or an id."""


class FaultError(Exception):
    """A fault of the machines, not of the input. The message is ours, and safe to show."""
