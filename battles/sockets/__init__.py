"""What every socket shares, and the running of live games. docs/sockets.md explains it."""
