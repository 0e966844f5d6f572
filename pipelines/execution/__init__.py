"""Where members, folds and tuning trials run."""
