"""From the teacher's soft labels to students, and their scores on folds that they never saw."""
