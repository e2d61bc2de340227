"""Photos of scoresheets: keeping them small, finding the sheet in one, and reading its digits."""

import os

# Before NumPy loads. More threads gain a tenth on an idle laptop, and take several times as long on a busy one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
