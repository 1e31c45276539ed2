"""Classical semi-supervised classifiers, and a harness that compares them fairly."""

import lazy_loader

__version__ = "0.3.0"

# The names of __init__.pyi load on first use, so `ssl-bench --help` needs no numerical library.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
