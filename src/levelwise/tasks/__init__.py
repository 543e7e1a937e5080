"""The tasks on a worksheet. Each kind is one module in `kinds/`."""
