"""An operator's tools: health checks, metrics, backups, clean-up and verification."""
