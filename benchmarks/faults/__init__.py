"""The fault campaign: people play while faults are injected, and no answered move may be lost."""
