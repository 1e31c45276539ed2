"""Write a table back with predicted labels and added columns."""
