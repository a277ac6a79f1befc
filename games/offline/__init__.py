"""Play without a network: the deals and pages that a browser keeps, and uploading its games."""
