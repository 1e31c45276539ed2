"""Datasets: the catalogue, file readers, preprocessing and corruptions."""
