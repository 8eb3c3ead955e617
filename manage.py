#!/usr/bin/env python3
from sandbox.console import main

if __name__ == "__main__":
    main()
