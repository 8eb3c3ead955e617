"""`python -m sandbox`, by which a server starts its game worker however it was installed."""

from contextlib import suppress

with suppress(KeyboardInterrupt):  # Ctrl-C reaches a worker that is still loading, too
    from sandbox.console import main

    main()
