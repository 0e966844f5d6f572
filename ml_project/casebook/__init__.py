"""A registry's reports, the codes that models and registrars gave them, and the watch on their accuracy."""
