"""Import paths from version 1 that outside programs and queued jobs still use."""
