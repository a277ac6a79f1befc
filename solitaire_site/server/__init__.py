"""Starting and stopping a web process. Only this folder uses Daphne's internals."""
