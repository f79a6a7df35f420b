"""accelerate launch train.py --dataset FOLDER --output_dir RUN"""

import sys

from ektvqa.training import main

if __name__ == "__main__":
    sys.exit(main())
