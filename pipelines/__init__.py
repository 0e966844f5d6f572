"""Entry points, tracking, execution, reports and the command line."""
