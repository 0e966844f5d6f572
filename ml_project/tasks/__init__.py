"""What is coded: each task, its codes and classes, and the facts of ICD-O-3."""
