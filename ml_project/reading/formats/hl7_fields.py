"""The numbers that HL7 v2 gives the fields that are read. `fields[OBX.STATUS]` is OBX-11."""


class MSH:
    SENDING_FACILITY = 4
    TIME = 7
    MESSAGE_TYPE = 9
    PROCESSING_ID = 11
    CONTINUATION_POINTER = 14
    CHARACTER_SET = 18


class PID:
    IDENTIFIERS = 3
    ALTERNATE_IDENTIFIERS = 4
    SOCIAL_SECURITY_NUMBER = 19


class ORC:
    ORDER_CONTROL = 1
    PLACER_NUMBER = 2
    FILLER_NUMBER = 3


class OBR:
    PLACER_NUMBER = 2
    FILLER_NUMBER = 3
    COLLECTED = 7
    RECEIVED = 14
    RESULT_TIME = 22
    STATUS = 25
    PARENT_RESULT = 26
    PARENT = 29


class OBX:
    VALUE_TYPE = 2
    IDENTIFIER = 3
    VALUE = 5
    UNITS = 6
    STATUS = 11


class SPM:
    COLLECTED = 17


class NTE:
    COMMENT = 3
