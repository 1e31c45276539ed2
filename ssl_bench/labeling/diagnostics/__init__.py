"""Checks for conditions that invalidate the accuracy estimate."""
