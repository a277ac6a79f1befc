"""What every feature uses: errors, rate limits, JSON endpoints, pages and the runtime's context."""
