"""The seven steps from reports to a promoted student."""
