#!/usr/bin/env python
from swd6.cli import main

if __name__ == "__main__":
    main()
