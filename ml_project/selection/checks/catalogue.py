"""Every check, in the order that the coder runs them. A field is given the reason of the first that stops it."""

from ml_project.selection.checks import codes, text

CHECKS = [
    text.empty,
    text.too_short,
    text.unknown_words,
    text.not_pathology,
    text.no_cancer,
    codes.may_have_a_side,
    codes.paired_organ,
    codes.no_support,
    codes.rare_class,
    codes.invalid_combination,
]
