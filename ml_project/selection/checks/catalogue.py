"""Every check, in the order that the coder runs them. A field is given the reason of the first that stops it."""

from ml_project.selection.checks import codes, diagnosis, grade, morphology, side, site, text

CHECKS = [
    text.other_script,
    text.empty,
    text.too_short,
    text.too_long,
    text.unknown_words,
    text.not_pathology,
    text.no_cancer,
    diagnosis.amended,
    diagnosis.addendum_not_understood,
    diagnosis.no_tumor,
    diagnosis.several_primaries,
    site.metastasis,
    site.another_site,
    site.site_not_named,
    site.earlier_cancer,
    site.another_subsite,
    morphology.another_histology,
    morphology.histology_not_named,
    morphology.another_behavior,
    side.side_at_unknown_primary,
    side.midline,
    side.another_side,
    grade.another_grade,
    codes.may_have_a_side,
    codes.paired_organ,
    codes.no_support,
    codes.rare_class,
    codes.invalid_combination,
]
