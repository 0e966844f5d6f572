"""The second reader's checks of the part of the organ."""

import numpy as np

from ml_project.kernels.language.layout import Status
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.comparison import Comparison
from ml_project.selection.statements.diagnosis import Statements
from ml_project.tasks.anatomy import ONLY_SUBSITES
from ml_project.tasks.terms import PLACES


def _subsites(among: Comparison) -> np.ndarray:
    return among.of_kind(*PLACES) & among.whose(among.terms.names_subsite) & among.names("site") & ~among.denied


def _needs_no_name(proposed: Proposed) -> np.ndarray:
    return proposed.where("subsite", lambda code: code.endswith("9") or code in ONLY_SUBSITES)


@reader_check("the report names no subsite", needs=("site", "subsite"))
def subsite_not_named(proposed: Proposed, stated: Statements) -> Stopped:
    return {"subsite": ~stated.everything.mentions.any(_subsites(stated.everything)) & ~_needs_no_name(proposed)}


@reader_check("the report names another subsite, or not this one", needs=("site", "subsite"))
def another_subsite(proposed: Proposed, stated: Statements) -> Stopped:
    findings = stated.findings
    mentions = stated.mentions
    everything = stated.everything
    named = _subsites(findings) & (mentions.status != Status.RECALLED)
    of_tumor = named & ((stated.beside_a_primary & ~mentions.extent) | (findings.of_origin & stated.remarks))
    in_diagnosis = mentions.any(of_tumor)
    agrees = mentions.any(of_tumor & findings.names("subsite")) & ~mentions.any(of_tumor & ~findings.allows("subsite"))
    # Where the diagnosis gives none, a registrar takes it from the rest of the report.
    anywhere = _subsites(everything)
    this_one = everything.mentions.any(anywhere & stated.outside_other_specimens & everything.names("subsite"))
    another = everything.mentions.any(anywhere & ~stated.clear_specimens & ~everything.allows("subsite"))
    fits = np.where(in_diagnosis, agrees, (this_one | _needs_no_name(proposed)) & ~another)
    return {"subsite": ~fits}
