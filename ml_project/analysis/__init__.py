"""The papers' analyses and the label audit. None of them decides a code or a gate."""
