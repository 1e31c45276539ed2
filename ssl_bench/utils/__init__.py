"""What every layer needs: array types, memoization, validation, compilation and file writes."""

import time

IMPORT_TIME = time.time()  # a source file edited after this may differ from the code in memory
