"""Results files: from bytes to records, from records to observations, and back out."""
