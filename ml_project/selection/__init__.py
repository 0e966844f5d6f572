"""Which codes are accepted: proposals, checks and calibration."""
