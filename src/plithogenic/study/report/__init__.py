"""The report: its analyses, and how their sections are put together and shown."""
