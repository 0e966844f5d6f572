"""Which of a file's columns are ours, whatever they are called."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ml_project.errors import InputError
from ml_project.reading.log import ReadLog
from ml_project.reading.records.sections import SECTIONS
from ml_project.tasks.catalogue import task_named

IGNORE = "ignore"
_LONGEST_NAME = 200
_MOST_LISTED = 50
_MOST_NUMBERED = 20
_RANK_OF_MAPPED = -1  # before our own name, whose rank is 0
_NAME = re.compile(r"[A-Za-z_]{1,60}(?:[ ./-][A-Za-z_]{1,30}){0,3}(?:[ _]?\d{1,2}| ?#)?")
# A NAACCR tumour record names up to five pathology reports. The first slot has no suffix here.
SLOTS = ("", "_2", "_3", "_4", "_5")

# Where a file has two names of one column, ours wins, and after it the earlier one.
_USUAL_NAMES = {
    "report_id": "pathReportNumber1 pathReportNumber reportNumber reportNo accessionNumber accession"
    " recordDocumentId documentId noteId orderProcId",
    "patient_id": "patientDisplayId patientNumber personId",
    "registry_patient_id": "patientIdNumber",
    "mrn": "medicalRecordNumber patientMrn patMrnId",
    "patient_scope": "",
    "model_digest": "",
    "model_confidence": "siteConfidence subsiteConfidence histologyConfidence siteAccepted histologyAccepted",
    "tumor_id": "tumorRecordNumber tumourId tumorNumber tumourNumber",
    "registry": "registryId seerRegistry",
    "facility": "pathReportingFacId1 pathReportingFacId facilityId lab labId laboratory clia",
    "date": "pathDateSpecCollect1 pathDateSpecCollect collectionDate specimenDate reportDate noteDate noteDatetime",
    "year": "",
    "diagnosis_date": "dateOfDiagnosis dxDate yearOfDiagnosis diagnosisYear dxYear",
    "surgery_date": "rxDateSurgery rxDateMostDefinSurg dateOfSurgery",
    "result_status": "reportStatus status",
    "result_time": "resultDatetime resultDate issued signedOutDate",
    "message_time": "dateEpathMessage",
    "line_number": "line lineNo lineNum lineNbr lineSeq noteLine seq seqNo seqNum",
    "section_name": "section",
    "text": "textPathFullText reportText fullText pathText pathReportText pathologyText pathologyReport noteText",
    "final_diagnosis": "textPathFormalDx finalDx finalPathologicDiagnosis pathologicDiagnosis"
    " pathologicalDiagnosis pathDiagnosis finalDiagnosisText diagnosisText diagnosis",
    "addenda": "textPathSuppReportsAddenda addendum addendumText supplementalReport",
    "other_text": "synopticReport",
    "comments": "textPathComments",
    "microscopic": "textPathMicroscopicDesc microscopicDescription",
    "specimen": "textPathNatureOfSpecimens natureOfSpecimen",
    "staging": "textStagingParams",
    "clinical_history": "textPathClinicalHistory clinicalInformation clinicalDiagnosis preoperativeDiagnosis"
    " preOpDiagnosis clinicalHx clinicalData clinicalInfo",
    "gross": "textPathGrossPathology grossDescription grossPathology macroscopicDescription",
}
for _slot in SLOTS[1:]:
    _USUAL_NAMES[f"report_id{_slot}"] = f"pathReportNumber{_slot}"
    _USUAL_NAMES[f"facility{_slot}"] = f"pathReportingFacId{_slot}"
    _USUAL_NAMES[f"date{_slot}"] = f"pathDateSpecCollect{_slot}"

# A column with such a plain name may be a registrar's note that gives the answer away: it must be mapped.
_ONLY_WHEN_MAPPED = ("comments", "specimen", "staging")
# Columns that the readers add to every record.
_RESERVED = ("file", "row", "problem", "withdrawn_sections", "report_state", IGNORE)


def _key(name: str) -> str:
    return re.sub(r"[^\w\0]|_", "", name.casefold())


_SECTION_OF_NAME = {
    _key(name): section
    for section in SECTIONS
    for name in (section, *_USUAL_NAMES[section].split())
    if name not in _ONLY_WHEN_MAPPED
}


@lru_cache(maxsize=4096)
def section_named(name: str) -> str:
    """The section that a lab means by a name such as "Clinical History"."""
    return _SECTION_OF_NAME.get(_key(name), "other_text")


def looks_like_names(cells: Sequence[str]) -> bool:
    """Whether a row may be shown. Without a header row the first row is a patient's data, with numbers and prose."""
    return bool(cells) and all(_NAME.fullmatch(cell.strip()) for cell in cells)


class _Reading(NamedTuple):
    """Which of our columns a name stands for. Where a header has several names for it, the lowest rank wins."""

    ours: str
    rank: int


class ColumnMap:
    """Finds our columns in a header, ignoring case, spaces and punctuation."""

    def __init__(self, mapped: dict[str, str], tasks: Sequence[str], needs_text: bool, log: ReadLog) -> None:
        self._log = log
        self.needs_text = needs_text
        for task in tasks:
            if task in _RESERVED or task in _USUAL_NAMES:
                raise InputError(f"A task cannot be named {task}. Map its column to another name.")
        self.labels = tuple(dict.fromkeys(column for task in tasks for column in task_named(task).columns))
        other_names = _USUAL_NAMES | {label: task_named(label).other_names for label in self.labels}
        self._ranked: dict[str, _Reading] = {}
        for ours in other_names:
            own = [] if ours in _ONLY_WHEN_MAPPED else [ours]
            for rank, name in enumerate(own + other_names[ours].split()):
                self._ranked[_key(name)] = _Reading(ours, rank)
        targets = {_key(name): ours for name, (ours, _) in self._ranked.items()}
        # A long text goes on in "Final Diagnosis 2". "Diagnosis 2" is more often a billing code.
        for name in _SECTION_OF_NAME.keys() - {"diagnosis"}:
            self._ranked |= {f"{name}{number}": self._ranked[name] for number in range(1, _MOST_NUMBERED + 1)}
        targets |= {_key(ours): ours for ours in other_names}
        for theirs, ours in mapped.items():
            # Any other target is a label of a task that this run does not ask for.
            self._ranked[_key(theirs)] = _Reading(targets.get(_key(ours), IGNORE), _RANK_OF_MAPPED)
        self._ours = lru_cache(maxsize=4096)(self._look_up)
        self.match = lru_cache(maxsize=256)(self._match)

    def _look_up(self, name: str) -> str:
        reading = self._ranked.get(_key(name))
        return reading.ours if reading else IGNORE

    def knows(self, name: str) -> bool:
        return len(name) < _LONGEST_NAME and self._ours(name) != IGNORE

    def _match(self, header: tuple[str, ...]) -> dict[str, list[int]]:
        """Each of our columns with its positions in the header. Only text can have more than one."""
        found: dict[str, list[tuple[int, int]]] = {}
        for position, name in enumerate(header):
            if self.knows(name):
                ours, rank = self._ranked[_key(name)]
                found.setdefault(ours, []).append((rank, position))
        if "text" in found and "final_diagnosis" in found:
            _, position = min(found["final_diagnosis"])
            if self._is_summary(header[position]):
                del found["final_diagnosis"]
        positions = {}
        for ours, candidates in found.items():
            best = min(candidates)[0]
            positions[ours] = [position for rank, position in candidates if rank == best]
            if len(positions[ours]) > 1 and ours not in SECTIONS:
                raise InputError(f"{ours} is given more than once. Remove or rename all but one")
        self._log_columns(header, positions)
        return positions

    def _log_columns(self, header: tuple[str, ...], positions: dict[str, list[int]]) -> None:
        used = {position: ours for ours, places in positions.items() for position in places}
        for position, name in enumerate(header):
            if name.strip():
                shown = name.strip() if position in used or looks_like_names([name]) else f"column {position + 1}"
                self._log.column(" ".join(shown.split()), used.get(position))

    def _is_summary(self, name: str) -> bool:
        """Beside the whole text, a column called just "Diagnosis" is a clerk's summary, unless it was mapped."""
        return _key(name) == "diagnosis" and self._ranked["diagnosis"].rank != _RANK_OF_MAPPED

    def is_header(self, cells: Sequence[str]) -> bool:
        """Whether a row names what this source is read for: text, or else a label."""
        wanted = SECTIONS if self.needs_text else self.labels
        return any(self.knows(cell) and self._ours(cell) in wanted for cell in cells)

    def of_table(self, header: tuple[str, ...]) -> dict[str, list[int]]:
        """The positions of our columns in a table whose header is not in doubt."""
        if not self.is_header(header):
            raise self.no_header(header)
        return self.match(header)

    def no_header(self, found: Sequence[str]) -> InputError:
        names = [name.strip() for name in found if looks_like_names([name])][:_MOST_LISTED]
        listed = f"Its columns are {', '.join(names)}" if names else "It has no header row, or is in another `encoding`"
        if self.needs_text:
            return InputError(
                f"no column holds report text. {listed}. Name that column `text` in the header row, "
                "or map it in the config, as in `columns: {PATH_TXT: text, CASE_ID: report_id}`"
            )
        return InputError(
            f"no column holds labels ({', '.join(self.labels)}). {listed}. Name them so in the header row, "
            "or map them in the config, as in `columns: {TOPO: site}`"
        )
