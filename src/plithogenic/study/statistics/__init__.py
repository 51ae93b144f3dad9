"""The statistics, as functions of numbers and of observations. None of them prints."""
