"""MLflow runs, what each step records there, and the reuse of finished work."""
