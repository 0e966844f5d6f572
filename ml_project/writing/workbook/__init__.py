"""The sheet that a registrar works in."""
