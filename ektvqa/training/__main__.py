"""`accelerate launch -m ektvqa.training` is `train.py` for those who have no checkout."""

import sys

from . import main

if __name__ == "__main__":
    sys.exit(main())
