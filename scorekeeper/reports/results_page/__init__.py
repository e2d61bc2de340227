"""The results as one web page, which reads without scripts and loads nothing."""
